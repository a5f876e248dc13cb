#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace brushback {

class Actions;
class Workspace;

/// Finds any menu item or command by a few letters. A command that has arguments is typed out here.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const Actions& actions, Workspace& workspace, QWidget* parent);

    /// What the user has chosen, to be called once the dialog has gone. Empty if nothing.
    const std::function<void()>& choice() const { return m_choice; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void addRow(const QString& name, const QString& detail, const QString& hint, std::function<void()> choose);
    void choose();

    const Actions& m_actions;
    Workspace& m_workspace;
    QLineEdit* m_input;
    QTreeWidget* m_list;
    std::vector<std::function<void()>> m_rows;
    std::function<void()> m_choice;
};

} // namespace brushback
