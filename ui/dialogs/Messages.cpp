#include "dialogs/Messages.h"

#include <QPushButton>

namespace brushback {
namespace {

class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon icon, const QString& text, const QString& details, StandardButtons buttons)
        : QMessageBox{icon, {}, text + "\n\n" + details, buttons, parent}
    {
        setTextFormat(Qt::PlainText);
    }
};

} // namespace

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, const QString& details,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred)
{
    PlainMessage message{parent, QMessageBox::Question, text, details, buttons};
    message.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(message.exec());
}

bool confirm(QWidget* parent, const QString& text, const QString& details, const QString& action)
{
    PlainMessage message{parent, QMessageBox::Warning, text, details, QMessageBox::Ok | QMessageBox::Cancel};
    message.button(QMessageBox::Ok)->setText(action);
    message.setDefaultButton(QMessageBox::Cancel);
    return message.exec() == QMessageBox::Ok;
}

void showError(QWidget* parent, const QString& text, const QString& cause)
{
    PlainMessage{parent, QMessageBox::Critical, text, cause, QMessageBox::Ok}.exec();
}

} // namespace brushback
