#pragma once

#include "editing/commands/Command.h"

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;

namespace brushback {

class Workspace;

/// Builds the menus and the toolbar, and keeps their items enabled and named as the document requires.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(Workspace& workspace, QMainWindow& window);

    /// Made if there is none yet. A slash leads into a submenu.
    QMenu& menu(std::string_view path);
    /// Any gesture is cancelled before `run`, and a failure is shown to the user.
    QAction* add(const MenuItem& item, const std::function<void()>& run, const QString& hint = {});
    /// Every menu item of the command table.
    void addCommands();
    void addToolBar(std::initializer_list<std::string_view> icons);

private:
    struct Entry {
        QAction* action;
        Needs needs;
        QString label;
        std::string_view icon;
    };

    void refresh();

    Workspace& m_workspace;
    QMainWindow& m_window;
    std::map<std::string, QMenu*, std::less<>> m_menus;
    std::vector<Entry> m_entries;
};

} // namespace brushback
