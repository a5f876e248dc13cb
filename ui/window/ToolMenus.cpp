#include "window/ToolMenus.h"

#include "edit/Edits.h"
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
        {"hollow", "Tools", "Hollow", "Ctrl+Shift+K"}, [&] { workspace.apply(edits::hollow(workspace.grid().size)); },
        tr("Make walls one grid step thick."));
    actions.add(
        {"snap-to-grid", "Tools", "Snap to Grid"}, [&] { workspace.apply(edits::snap(workspace.grid().size)); },
        tr("Move the selection's corners and origins to the grid."));
    actions.menu("Tools").addSeparator();

    auto* bar = new QToolBar{tr("Mouse Tools")};
    bar->setObjectName("mouseTools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    for (int index = 0; const auto& item : {always("no-tool", "Tools", "No Tool", {}, "tool-select"),
                                            always("clip-tool", "Tools", "Clip Tool", "C", "tool-clip"),
                                            always("vertex-tool", "Tools", "Vertex Tool", "V", "tool-vertices"),
                                            always("edge-tool", "Tools", "Edge Tool", "E", "tool-edges"),
                                            always("face-tool", "Tools", "Face Tool", "F", "tool-faces"),
                                            always("rotate-tool", "Tools", "Rotate Tool", "R", "tool-rotate"),
                                            always("scale-tool", "Tools", "Scale Tool", "T", "tool-scale")}) {
        const auto kind = static_cast<ToolKind>(index++);
        bar->addAction(actions.addToggle(
            item, [&toolbox, kind] { return toolbox.kind() == kind; },
            [&toolbox, kind](bool isOn) { toolbox.use(isOn ? kind : ToolKind::None); }, hintFor(kind)));
    }
    actions.menu("Tools").addSeparator();
    auto& clip = toolbox.clip;
    keepToClipping(actions.add(
                       always("cut-along-clip-points", "Tools", "Cut Along Clip Points", "Return; Enter"),
                       [&] { clip.cut(); }, tr("For the clip tool.")),
                   window);
    keepToClipping(actions.add(
                       always("keep-other-side", "Tools", "Keep Other Side", "Ctrl+Return; Ctrl+Enter"),
                       [&] { clip.setSide(static_cast<KeptSide>((number(clip.side()) + 1) % 3)); },
                       tr("For the clip tool.")),
                   window);
    actions.menu("Tools").addSeparator();
    bar->addSeparator();
    bar->addAction(actions.addToggle(
        always("texture-lock", "Tools", "Texture Lock", {}, "texture-lock"),
        [&] { return workspace.document().settings().locksTextures; },
        [&](bool isOn) { workspace.document().settings().locksTextures = isOn; },
        tr("Textures go along when brushes move, turn or stretch.")));
    bar->addSeparator();
    bar->addWidget(new ToolOptions{workspace});
    window.addToolBarBreak();
    window.addToolBar(bar);
}

} // namespace brushback
