#pragma once

#include <QDialog>

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace brushback {

class Actions;

/// Lists every action with its keys, and rebinds them at once.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(Actions& actions, QWidget* parent);

private:
    void refresh();
    /// std::nullopt goes back to the standard.
    void bind(const std::optional<QList<QKeySequence>>& keys);

    Actions& m_actions;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_newKey;
    QLabel* m_note;
};

} // namespace brushback
