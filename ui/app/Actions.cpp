#include "app/Actions.h"

#include "app/Preferences.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "app/Typing.h"
#include "app/Workspace.h"
#include "commands/Command.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace brushback {
namespace {

bool isTravel(Needs needs)
{
    return needs == Needs::UndoStep || needs == Needs::RedoStep;
}

/// Marks the first letter that no other menu has taken.
QString withMnemonic(QString title, const QMenuBar& bar)
{
    const auto free = std::ranges::find_if(std::as_const(title), [&](QChar letter) {
        return std::ranges::none_of(bar.actions(), [&](const QAction* menu) {
            return menu->text().contains(QString{'&'} + letter, Qt::CaseInsensitive);
        });
    });
    return title.insert(free - title.cbegin(), '&');
}

QString whyDisabled(Needs needs)
{
    return needs == Needs::UndoStep   ? Actions::tr("There is nothing to undo.")
           : needs == Needs::RedoStep ? Actions::tr("There is nothing to redo.")
                                      : Actions::tr("Select something first.");
}

void describe(const Actions::Entry& entry, const QString& label)
{
    auto& action = *entry.action;
    const auto shortcut = action.shortcut().toString(QKeySequence::NativeText);
    QStringList lines{shortcut.isEmpty() ? label : label + " (" + shortcut + ")", entry.hint,
                      action.isEnabled() || entry.needs == Needs::Nothing ? QString{} : whyDisabled(entry.needs)};
    lines.removeAll(QString{});
    action.setText(asMenuText(label));
    action.setToolTip(asToolTip(lines.join('\n')));
}

} // namespace

Actions::Actions(Workspace& workspace, QMainWindow& window) : m_workspace{workspace}, m_window{window}
{
    preferences::migrateShortcuts();
    connect(&workspace, &Workspace::historyUpdated, this, &Actions::refresh);
    connect(&workspace, &Workspace::selectionUpdated, this, &Actions::refresh);
    connect(&workspace, &Workspace::overlaysUpdated, this, &Actions::refresh);
    connect(&workspace, &Workspace::visibilityUpdated, this, &Actions::refresh);
}

QMenu& Actions::menu(std::string_view path)
{
    if (const auto found = m_menus.find(path); found != m_menus.end()) {
        return *found->second;
    }
    const auto slash = path.rfind('/');
    auto* made = slash == std::string_view::npos
                     ? m_window.menuBar()->addMenu(withMnemonic(fromUtf8(path), *m_window.menuBar()))
                     : menu(path.substr(0, slash)).addMenu(fromUtf8(path.substr(slash + 1)));
    made->setToolTipsVisible(true);
    m_menus.emplace(path, made);
    return *made;
}

const Actions::Entry& Actions::addEntry(const MenuItem& item, const QString& hint)
{
    const auto& entry = m_entries.emplace_back(
        Entry{fromUtf8(item.id), new QAction{&m_window}, item.needs, fromUtf8(item.menu), fromUtf8(item.label), hint,
              item.icon,
              item.shortcuts.empty() ? QList<QKeySequence>{} : QKeySequence::listFromString(fromUtf8(item.shortcuts))});
    entry.action->setObjectName(entry.label);
    entry.action->setShortcuts(preferences::shortcuts(entry.id, entry.standardKeys));
    return entry;
}

QAction* Actions::addLive(const MenuItem& item, const std::function<void()>& run, const QString& hint)
{
    const auto& entry = addEntry(item, hint);
    auto* action = entry.action;
    action->setStatusTip(hint);
    action->setIconText(entry.label);
    // A held key must not become a pile of steps, but it may run through them.
    action->setAutoRepeat(isTravel(item.needs));
    describe(entry, entry.label);
    if (!item.icon.empty()) {
        action->setIcon(themedIcon(item.icon));
    }
    connect(action, &QAction::triggered, this, run);
    menu(item.menu).addAction(action);
    m_window.addAction(action);
    return action;
}

QAction* Actions::add(const MenuItem& item, const std::function<void()>& run, const QString& hint)
{
    return addLive(
        item,
        [this, run, needs = item.needs] {
            // In the middle of a drag, undo takes back the drag and no more.
            if (isTravel(needs) && m_workspace.cancelGesture()) {
                return;
            }
            if (finishTyping()) {
                m_workspace.attempt(run);
            }
        },
        hint);
}

QAction* Actions::addToggle(const MenuItem& item, const std::function<bool()>& isOn,
                            const std::function<void(bool)>& set, const QString& hint)
{
    auto* action = add(
        item,
        [this, isOn, set] {
            set(!isOn());
            refresh();
        },
        hint);
    action->setCheckable(true);
    m_toggles.emplace_back(action, isOn);
    return action;
}

void Actions::addHeldKey(const HeldKey& key)
{
    addEntry(always(key.id, {}, key.label, QKeySequence{key.standard}.toString().toStdString()), {});
}

QStringList Actions::rebind(const Entry& entry, const QList<QKeySequence>& keys)
{
    QStringList losers;
    for (const auto& each : m_entries) {
        auto own = &each == &entry ? keys : each.action->shortcuts();
        if (&each != &entry && own.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            losers.append(each.label);
        }
        if (own != each.action->shortcuts()) {
            each.action->setShortcuts(own);
            describe(each, each.label);
            preferences::setShortcuts(each.id, own == each.standardKeys ? std::nullopt : std::optional{own});
        }
    }
    refresh();
    return losers;
}

void Actions::addCommands()
{
    for (const auto& row : commandTable()) {
        if (!row.menuItem) {
            continue;
        }
        if (row.menuItem->startsGroup) {
            menu(row.menuItem->menu).addSeparator();
        }
        add(*row.menuItem, [this, &row] { m_workspace.run(row); }, fromUtf8(row.summary));
    }
}

void Actions::addToolBar(std::initializer_list<std::string_view> icons)
{
    auto* bar = m_window.addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});

    for (const auto icon : icons) {
        if (icon.empty()) {
            bar->addSeparator();
        } else {
            auto* action = std::ranges::find(m_entries, icon, &Entry::icon)->action;
            action->setIconText(action->iconText().remove(" Horizontally").remove(" Clockwise"));
            // Added as an action, it would have the window laid out anew whenever it is renamed or enabled.
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            button->setIconSize(bar->iconSize());
            button->setToolButtonStyle(action->isCheckable() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
            button->setFixedSize(button->sizeHint());
            bar->addWidget(button);
        }
    }
    refresh();
}

void Actions::refresh()
{
    const auto& document = m_workspace.document();
    for (const auto& [action, isOn] : m_toggles) {
        action->setChecked(isOn());
    }
    for (const auto& entry : m_entries) {
        if (entry.needs == Needs::Nothing) {
            continue;
        }
        auto label = entry.label;
        bool isEnabled =
            !document.selection().isEmpty() || (entry.needs == Needs::Faces && !document.selection().faces().empty());
        if (isTravel(entry.needs)) {
            const auto step =
                entry.needs == Needs::UndoStep ? document.history().undoStep() : document.history().redoStep();
            isEnabled = step || (entry.needs == Needs::UndoStep && m_workspace.gesture() != nullptr);
            label += step ? ' ' + fromUtf8(step->name) : QString{};
        }
        if (isEnabled != entry.action->isEnabled() ||
            (isTravel(entry.needs) && asMenuText(label) != entry.action->text())) {
            entry.action->setEnabled(isEnabled);
            describe(entry, label);
        }
    }
}

} // namespace brushback
