#pragma once

#include "commands/MenuItem.h"

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <map>

class QAction;
class QMainWindow;
class QMenu;

namespace brushback {

class Workspace;

inline MenuItem always(std::string_view id, std::string_view menu, std::string_view label,
                       std::string_view shortcuts = {}, std::string_view icon = {})
{
    return {id, menu, label, shortcuts, icon, Needs::Nothing};
}

struct HeldKey {
    const char* id;
    const char* label;
    Qt::Key standard;
};

/// Everything that a key or a menu can do. It builds the menus and the toolbar, and keeps their items enabled, named
/// and bound as the document and the user require.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString id;
        QAction* action;
        Needs needs;
        /// Empty for a key that is held, and so has no menu item.
        QString menu;
        /// No two have the same.
        QString label;
        QString hint;
        std::string_view icon;
        QList<QKeySequence> standardKeys;
    };

    Actions(Workspace& workspace, QMainWindow& window);

    /// Made if there is none yet. A slash leads into a submenu.
    QMenu& menu(std::string_view path);
    /// Before `run`, any gesture is cancelled and any value being typed is stored. A failure is shown to the user.
    QAction* add(const MenuItem& item, const std::function<void()>& run, const QString& hint = {});
    /// For what may change in the middle of a gesture.
    QAction* addLive(const MenuItem& item, const std::function<void()>& run, const QString& hint = {});
    /// With a check mark that `isOn` decides.
    QAction* addToggle(const MenuItem& item, const std::function<bool()>& isOn, const std::function<void(bool)>& set,
                       const QString& hint = {});
    /// Only so that it can be rebound: whoever watches the key asks the preferences for it.
    void addHeldKey(const HeldKey& key);
    /// Every menu item of the command table.
    void addCommands();
    void addToolBar(std::initializer_list<std::string_view> icons);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Remembers the keys, and takes them from any other entry. Returns the labels of those.
    QStringList rebind(const Entry& entry, const QList<QKeySequence>& keys);
    void refresh();

private:
    const Entry& addEntry(const MenuItem& item, const QString& hint);

    Workspace& m_workspace;
    QMainWindow& m_window;
    std::map<std::string, QMenu*, std::less<>> m_menus;
    std::vector<Entry> m_entries;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_toggles;
};

} // namespace brushback
