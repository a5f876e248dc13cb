#include "window/Menus.h"

#include "app/Preferences.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "dialogs/CommandPalette.h"
#include "dialogs/KeysDialog.h"
#include "dialogs/PreferencesDialog.h"
#include "edit/Edits.h"
#include "edit/Visibility.h"
#include "game/GameProfile.h"
#include "support/Numbers.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/Clipboard.h"
#include "window/GameMenus.h"
#include "window/MainWindow.h"
#include "window/StructureMenus.h"
#include "window/ToolMenus.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>

#include <algorithm>

namespace brushback {
namespace {

void addFileMenu(Actions& actions, MainWindow& window)
{
    auto& files = window.files();
    actions.add(always("new", "File", "New", "Ctrl+N"), [&] { files.newLevel(emptyLevel(dialects().front())); });
    auto& games = actions.menu("File/New for Game");
    QObject::connect(&games, &QMenu::aboutToShow, &files, [&] {
        games.clear();
        for (const auto& game : gameProfiles()) {
            games.addAction(asMenuText(fromUtf8(game.name)), [&window, game] {
                window.workspace().attempt([&] { window.files().newLevel(emptyLevel(game)); });
            });
        }
    });
    for (const auto& dialect : dialects()) {
        actions.add(always(fmt::format("new-{}", dialect.name), "File/New in Format", dialect.title),
                    [&] { files.newLevel(emptyLevel(dialect)); });
    }
    actions.add(always("open", "File", "Open…", "Ctrl+O"), [&] { files.chooseAndOpen(); });
    auto& recent = actions.menu("File/Open Recent");
    recent.setObjectName("recentFiles");
    QObject::connect(&recent, &QMenu::aboutToShow, &files, [&] { files.fillRecentMenu(recent); });
    actions.add(always("open-sample-level", "File", "Open Sample Level"), [&] { files.openSample(); });
    actions.menu("File").addSeparator();
    actions.add(always("save", "File", "Save", "Ctrl+S"), [&] { files.save(); });
    actions.add(always("save-as", "File", "Save As…", "Ctrl+Shift+S"), [&] { files.saveAs(); });
    actions.add(
        always("revert", "File", "Revert"),
        [&] { window.workspace().perform([](MapDocument& document) { document.file().revert(); }); },
        tr("Go back to what the file holds, as a step that can be undone."));
    actions.menu("File").addSeparator();
    actions.add(always("preferences", "File", "Preferences…", "Ctrl+,"),
                [&] { PreferencesDialog{window.workspace(), &window}.exec(); });

    actions.add(always("quit", "File", "Quit", "Ctrl+Q"), [&] { window.close(); });
}

/// Edits whose arguments depend on how the active pane looks at the level.
void addViewRelativeEdits(Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    const auto camera = [&window] { return window.views().activePane().camera(); };
    const auto rotate = [&workspace, camera](double degrees) {
        const auto out = camera().isFlat() ? -camera().forward() : unitVector(2);
        workspace.apply(edits::rotate(majorAxis(out), degrees * out[majorAxis(out)]));
    };
    actions.menu("Edit").addSeparator();
    actions.add(always("create-new-box", "Edit", "Create New Box", "Ctrl+Shift+B", "box"), [&workspace, camera] {
        const Box box{Vec3{0}, Vec3{std::max(64.0, workspace.grid().size)}};
        workspace.apply(edits::box(box.moved(Spot{workspace, camera()}.offsetFor(box))));
    });
    actions.add({"rotate-clockwise", "Edit", "Rotate Clockwise", {}, "rotate"}, [rotate] { rotate(-90); });
    actions.add({"rotate-anticlockwise", "Edit", "Rotate Anticlockwise"}, [rotate] { rotate(90); });
    actions.add({"flip-horizontally", "Edit", "Flip Horizontally", "Ctrl+F", "flip"},
                [&workspace, camera] { workspace.apply(edits::flip(majorAxis(camera().right()))); });
    actions.add({"flip-vertically", "Edit", "Flip Vertically", "Ctrl+Alt+F"}, [&workspace, camera] {
        workspace.apply(edits::flip(camera().isFlat() ? majorAxis(camera().up()) : 2));
    });
}

void addGridMenu(Actions& actions, Workspace& workspace)
{
    actions.addLive(always("coarser", "View/Grid", "Coarser", "+; ="),
                    [&] { workspace.setGridSize(workspace.grid().size * 2); });
    actions.addLive(always("finer", "View/Grid", "Finer", "-"),
                    [&] { workspace.setGridSize(workspace.grid().size / 2); });
    actions.menu("View/Grid").addSeparator();
    for (int power = 0; power < 9; ++power) {
        actions.addLive(always(fmt::format("grid-{}", 1 << power), "View/Grid", fmt::format("Grid {}", 1 << power),
                               std::to_string(power + 1)),
                        [&workspace, power] { workspace.setGridSize(1 << power); });
    }
}

void addFilterMenu(Actions& actions, Workspace& workspace)
{
    for (int index = 0;
         const auto& item :
         {always("clip-brushes", "View/Show", "Clip Brushes"), always("triggers", "View/Show", "Triggers"),
          always("sky-brushes", "View/Show", "Sky Brushes"), always("point-entities", "View/Show", "Point Entities"),
          always("detail-brushes", "View/Show", "Detail Brushes")}) {
        const auto filter = static_cast<Filter>(index++);
        actions.addToggle(
            item, [&workspace, filter] { return !workspace.level().viewState().filters.contains(filter); },
            [&workspace, filter](bool isShown) { setFilter(workspace.document(), filter, !isShown); });
    }
}

void addViewMenu(Actions& actions, MainWindow& window)
{
    auto& views = window.views();

    for (const auto& [count, item] : {std::pair{1, always("one-pane", "View", "One Pane", "Ctrl+1", "panes-1")},
                                      std::pair{2, always("two-panes", "View", "Two Panes", "Ctrl+2", "panes-2")},
                                      std::pair{4, always("four-panes", "View", "Four Panes", "Ctrl+4", "panes-4")}}) {
        actions.addToggle(
            item, [&views, panes = count] { return views.paneCount() == panes; },
            [&views, panes = count](bool) { views.setPaneCount(panes); });
    }
    actions.menu("View").addSeparator();
    actions.add(always("next-view-in-pane", "View", "Next View in Pane", "Space"), [&] { views.cycleActivePane(); });
    actions.add(always("frame-selection", "View", "Frame Selection", "Ctrl+U"), [&] { views.frameSelection(); });
    addGridMenu(actions, window.workspace());
    addFilterMenu(actions, window.workspace());
    actions.addToggle(
        always("light-theme", "View", "Light Theme"), [] { return isLightTheme(); },
        [](bool isOn) {
            preferences::setLight(isOn);
            applyTheme();
        });
    actions.add(always("command-palette", "View", "Command Palette…", "Ctrl+Shift+P"), [&] {
        CommandPalette palette{actions, window.workspace(), &window};
        if (palette.exec() == QDialog::Accepted) {
            palette.choice()();
        }
    });
    std::ranges::for_each(Navigator::flyKeys, [&](const auto& key) { actions.addHeldKey(key); });
    actions.menu("View").addSeparator();
}

void addHelpMenu(Actions& actions, MainWindow& window)
{
    actions.add(
        always("controls", "Help", "Controls…", "F1"), [&] { KeysDialog{actions, &window}.exec(); },
        QObject::tr("List every control, and change keys."));
    actions.add(always("console-commands", "Help", "Console Commands"), [&] {
        window.findChild<QAction*>("Console")->trigger();
        window.workspace().run("help");
    });
    actions.add(always("about-brushback", "Help", "About Brushback"), [&] {
        QMessageBox::about(
            &window, {},
            QObject::tr("Brushback %1\n\nA level editor in which every undo step is a snapshot of the whole level.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace

void buildMenus(Actions& actions, MainWindow& window)
{
    addFileMenu(actions, window);
    for (const auto* menu : {"Edit", "Select", "Tools", "Structure", "Prefab", "Game", "View"}) {
        actions.menu(menu);
    }
    actions.addCommands();
    addClipboardItems(actions, window);
    addGameItems(actions, window);
    addStructureItems(actions, window);
    actions.menu("View").addSeparator();
    addViewRelativeEdits(actions, window);
    addViewMenu(actions, window);
    addHelpMenu(actions, window);
    actions.addToolBar(
        {"box", "duplicate", "delete", "", "rotate", "flip", "", "undo", "redo", "", "panes-1", "panes-2", "panes-4"});
    addToolItems(actions, window);
    actions.refresh();
}

} // namespace brushback
