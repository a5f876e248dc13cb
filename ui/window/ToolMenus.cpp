#include "window/ToolMenus.h"

#include "tools/Toolbox.h"
#include "viewport/ViewLayout.h"
#include "window/MainWindow.h"
#include "window/ToolOptions.h"

#include <QMenu>
#include <QToolBar>

namespace brushback {
namespace {

/// Return must stay free for everything else.
void keepToClipping(QAction* action, MainWindow& window)
{
    window.removeAction(action);
    window.views().addAction(action);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setEnabled(false);
    auto& toolbox = window.workspace().toolbox();
    QObject::connect(&toolbox, &Toolbox::toolChanged, action,
                     [&toolbox, action] { action->setEnabled(toolbox.kind() == ToolKind::Clip); });
}

} // namespace

void addToolItems(Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    auto& toolbox = workspace.toolbox();
    actions.add(
        {"Tools", "Hollow", {}, "Ctrl+Shift+K"},
        [&] { workspace.run(QString{"hollow %1"}.arg(workspace.grid().size)); }, tr("Make walls one grid step thick."));
    actions.add(
        {"Tools", "Snap to Grid"}, [&] { workspace.run(QString{"snap %1"}.arg(workspace.grid().size)); },
        tr("Move the selection's corners and origins to the grid."));
    actions.menu("Tools").addSeparator();

    auto* bar = new QToolBar{tr("Mouse Tools")};
    bar->setObjectName("mouseTools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    for (int index = 0;
         const auto& item :
         {always("Tools", "No Tool", {}, "tool-select"), always("Tools", "Clip Tool", "C", "tool-clip"),
          always("Tools", "Vertex Tool", "V", "tool-vertices"), always("Tools", "Edge Tool", "E", "tool-edges"),
          always("Tools", "Face Tool", "F", "tool-faces"), always("Tools", "Rotate Tool", "R", "tool-rotate"),
          always("Tools", "Scale Tool", "T", "tool-scale")}) {
        const auto kind = static_cast<ToolKind>(index++);
        bar->addAction(actions.addToggle(
            item, [&toolbox, kind] { return toolbox.kind() == kind; },
            [&toolbox, kind](bool isOn) { toolbox.use(isOn ? kind : ToolKind::None); }, hintFor(kind)));
    }
    actions.menu("Tools").addSeparator();
    auto& clip = toolbox.clip;
    keepToClipping(
        actions.add(
            always("Tools", "Cut Along Clip Points", "Return; Enter"), [&] { clip.cut(); }, tr("For the clip tool.")),
        window);
    keepToClipping(actions.add(
                       always("Tools", "Keep Other Side", "Ctrl+Return; Ctrl+Enter"),
                       [&] { clip.setSide(static_cast<KeptSide>((number(clip.side()) + 1) % 3)); },
                       tr("For the clip tool.")),
                   window);
    actions.menu("Tools").addSeparator();
    bar->addSeparator();
    bar->addAction(actions.addToggle(
        always("Tools", "Texture Lock", {}, "texture-lock"),
        [&] { return workspace.document().settings().locksTextures; },
        [&](bool isOn) { workspace.run(isOn ? "texturelock on" : "texturelock off"); },
        tr("Textures go along when brushes move, turn or stretch.")));
    bar->addSeparator();
    bar->addWidget(new ToolOptions{workspace});
    window.addToolBarBreak();
    window.addToolBar(bar);
}

} // namespace brushback
