#pragma once

#include <QMessageBox>

namespace brushback {

// These show their text as it is, never as markup.

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, const QString& details,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred);
/// Cancel is the default.
bool confirm(QWidget* parent, const QString& text, const QString& details, const QString& action);
void showError(QWidget* parent, const QString& text, const QString& cause);

} // namespace brushback
