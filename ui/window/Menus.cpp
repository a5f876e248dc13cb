#include "window/Menus.h"

#include "app/Strings.h"
#include "dialogs/PreferencesDialog.h"
#include "support/Numbers.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"
#include "window/StructureMenus.h"
#include "window/ToolMenus.h"

#include <QActionGroup>
#include <QMenu>

namespace brushback {
namespace {

MenuItem always(std::string_view menu, std::string_view label, std::string_view shortcuts = {},
                std::string_view icon = {})
{
    return {menu, label, {}, shortcuts, icon, Needs::Nothing};
}

QChar axisName(const Vec3& direction)
{
    return QChar{'x' + majorAxis(direction)};
}

void addFileMenu(Actions& actions, MainWindow& window)
{
    auto& files = window.files();
    actions.add(always("File", "New", "Ctrl+N"), [&] { files.newLevel(dialects().front()); });
    for (const auto& dialect : dialects()) {
        actions.add(always("File/New in Format", dialect.title), [&] { files.newLevel(dialect); });
    }
    actions.add(always("File", "Open…", "Ctrl+O"), [&] { files.chooseAndOpen(); });
    auto& recent = actions.menu("File/Open Recent");
    recent.setObjectName("recentFiles");
    QObject::connect(&recent, &QMenu::aboutToShow, &files, [&] { files.fillRecentMenu(recent); });
    actions.add(always("File", "Open Sample Level"), [&] { files.openSample(); });
    actions.menu("File").addSeparator();
    actions.add(always("File", "Save", "Ctrl+S"), [&] { files.save(); });
    actions.add(always("File", "Save As…", "Ctrl+Shift+S"), [&] { files.saveAs(); });
    actions.add(
        always("File", "Revert"), [&] { window.workspace().run("reload"); },
        QObject::tr("Go back to what the file holds, as a step that can be undone."));
    actions.menu("File").addSeparator();
    actions.add(always("File", "Preferences…", "Ctrl+,"),
                [&] { PreferencesDialog{window.workspace(), &window}.exec(); });
    actions.add(always("File", "Quit", "Ctrl+Q"), [&] { window.close(); });
}

/// Commands whose arguments depend on how the active pane looks at the level.
void addViewRelativeEdits(Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    const auto camera = [&window] { return window.views().activePane().camera(); };
    const auto rotate = [&workspace, camera](double degrees) {
        const auto out = camera().isFlat() ? -camera().forward() : unitVector(2);
        workspace.run(QString{"rotate %1 %2"}.arg(axisName(out)).arg(degrees * out[majorAxis(out)]));
    };
    actions.menu("Edit").addSeparator();
    actions.add(always("Edit", "Create New Box", "Ctrl+Shift+B", "box"), [&workspace, camera] {
        const Box box{Vec3{0}, Vec3{std::max(64.0, workspace.grid().size)}};
        const auto [low, high] = box.moved(Spot{workspace, camera()}.offsetFor(box));
        workspace.run("box " + fromUtf8(formatNumbers({low.x, low.y, low.z, high.x, high.y, high.z})));
    });
    actions.add({"Edit", "Rotate Clockwise", {}, {}, "rotate"}, [rotate] { rotate(-90); });
    actions.add({"Edit", "Rotate Anticlockwise"}, [rotate] { rotate(90); });
    actions.add({"Edit", "Flip Horizontally", {}, "Ctrl+F", "flip"},
                [&workspace, camera] { workspace.run(QString{"flip %1"}.arg(axisName(camera().right()))); });
    actions.add({"Edit", "Flip Vertically", {}, "Ctrl+Alt+F"}, [&workspace, camera] {
        workspace.run(QString{"flip %1"}.arg(axisName(camera().isFlat() ? camera().up() : unitVector(2))));
    });
}

void addGridMenu(Actions& actions, Workspace& workspace)
{
    // The grid may change in the middle of a drag, so these do not go through Actions::add(), which would cancel it.
    auto& menu = actions.menu("View/Grid");
    menu.addAction(QObject::tr("Coarser"), [&] { workspace.setGridSize(workspace.grid().size * 2); })
        ->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    menu.addAction(QObject::tr("Finer"), Qt::Key_Minus, [&] { workspace.setGridSize(workspace.grid().size / 2); });
    menu.addSeparator();
    for (int power = 0; power < 9; ++power) {
        menu.addAction(QString::number(1 << power), QKeySequence{Qt::Key_1 + power},
                       [&workspace, power] { workspace.setGridSize(1 << power); });
    }
}

void addViewMenu(Actions& actions, MainWindow& window)
{
    auto& views = window.views();
    auto* layouts = new QActionGroup{&window};
    for (const auto& [count, item] : {std::pair{1, always("View", "One Pane", "Ctrl+1", "panes-1")},
                                      std::pair{2, always("View", "Two Panes", "Ctrl+2", "panes-2")},
                                      std::pair{4, always("View", "Four Panes", "Ctrl+4", "panes-4")}}) {
        auto* action = layouts->addAction(actions.add(item, [&views, panes = count] { views.setPaneCount(panes); }));
        action->setCheckable(true);
        action->setChecked(views.paneCount() == count);
        action->setPriority(QAction::LowPriority);
    }
    actions.menu("View").addSeparator();
    actions.add(always("View", "Next View in Pane", "Space"), [&] { views.cycleActivePane(); });
    actions.add(always("View", "Frame Selection", "Ctrl+U"), [&] { views.frameSelection(); });
    addGridMenu(actions, window.workspace());
    actions.menu("View").addSeparator();
}

} // namespace

void buildMenus(Actions& actions, MainWindow& window)
{
    addFileMenu(actions, window);
    for (const auto* menu : {"Edit", "Select", "Tools", "Structure", "Prefab", "View"}) {
        actions.menu(menu);
    }
    actions.addCommands();
    addToolItems(actions, window.workspace());
    addStructureItems(actions, window);
    actions.menu("View").addSeparator();
    addViewRelativeEdits(actions, window);
    addViewMenu(actions, window);
    actions.addToolBar(
        {"box", "duplicate", "delete", "", "rotate", "flip", "", "undo", "redo", "", "panes-1", "panes-2", "panes-4"});
}

} // namespace brushback
