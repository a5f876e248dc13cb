#include "window/StructureMenus.h"

#include "app/Strings.h"
#include "copies/CopyingEdits.h"
#include "copies/Prefabs.h"
#include "dialogs/Messages.h"
#include "edit/Edits.h"
#include "scene/Bounds.h"
#include "scene/LayerOrder.h"
#include "storage/Opening.h"
#include "support/Numbers.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

#include <algorithm>

namespace brushback {
namespace {

void askForLayer(MainWindow& window)
{
    if (const auto name = QInputDialog::getText(&window, tr("New Layer"), tr("Name:")).trimmed(); !name.isEmpty()) {
        window.workspace().apply(edits::layer(toBytes(name)));
    }
}

void askForPrefab(MainWindow& window, const Spot& spot)
{
    const auto file = window.files().chooseFile(tr("Place Prefab"), FileController::mapFilter());
    if (!file.empty()) {
        window.workspace().attempt([&] {
            const Hierarchy prefab{readMapFile(file).scene};
            const auto bounds = boundsOf(prefab, prefab.children(NodeId::None));
            const auto offset = bounds.isEmpty() ? Vec3{0} : spot.offsetFor(bounds);
            window.workspace().apply(edits::prefabPlace(file, offset));
        });
    }
}

void askToApply(MainWindow& window)
{
    const auto& level = window.workspace().level();
    const auto instances = selectedInstances(level);
    if (instances.size() != 1 ||
        confirm(&window, tr("Overwrite %1 with this instance?").arg(fromPath(prefabFileOf(level, instances.front()))),
                tr("The other instances follow. Undo takes back the change to this level, but not the change to that "
                   "file."),
                tr("Apply"))) {
        window.workspace().apply(edits::prefabApply());
    }
}

/// Classes by the word that their names start with.
void addClasses(QMenu& menu, Workspace& workspace, EntityClass::Kind kind, const Spot& spot)
{
    const auto definitions = workspace.level().tree().definitions();
    std::map<QString, QMenu*> families;
    for (const auto& [name, definition] : definitions->classes) {
        if (definition.kind == kind && name != "worldspawn") {
            const auto family = fromBytes(name).section('_', 0, 0);
            auto*& submenu = families[family];
            submenu = submenu != nullptr ? submenu : menu.addMenu(asMenuText(family));
            submenu->addAction(asMenuText(fromBytes(name)), [&workspace, definitions, spot, chosen = &definition] {
                placeEntity(workspace, *chosen, spot);
            });
        }
    }
}

void addLayers(QMenu& menu, MainWindow& window)
{
    auto& workspace = window.workspace();
    const auto& tree = workspace.level().tree();
    const auto add = [&](const QString& name, NodeId layer) {
        menu.addAction(asMenuText(name), [&workspace, layer] { workspace.apply(edits::reparent(layer)); });
    };
    add(tr("Default Layer"), tree.scene().info().world);
    for (const auto layer : sortedLayers(tree)) {
        add(fromBytes(tree.scene().value(layer, keys::name).value_or("")), layer);
    }
}

} // namespace

void addStructureItems(Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    const auto middle = [&] { return Spot{workspace, window.views().activePane().camera()}; };
    auto& menu = actions.menu("Structure");
    auto* group = actions.add(
        {"group", "Structure", "Group", "Ctrl+G"}, [&] { workspace.apply(edits::group("Group")); },
        tr("Put the selection into a new group."));
    menu.insertAction(menu.actions().front(), group);
    menu.addSeparator();
    actions.add(
        always("new-layer", "Structure", "New Layer…", "Ctrl+Shift+N"), [&] { askForLayer(window); },
        tr("Any selection moves into it."));

    actions.add({"apply-to-file", "Prefab", "Apply to File…"}, [&] { askToApply(window); });
    actions.menu("Prefab").addSeparator();
    actions.add({"save-selection-as-prefab", "Prefab", "Save Selection as Prefab…"}, [&] {
        if (const auto file = window.files().chooseNewMap(tr("Save Prefab")); !file.empty()) {
            workspace.perform([&](const Level& level) { savePrefab(level, file); });
        }
    });
    actions.add(always("place-prefab", "Prefab", "Place Prefab…"),
                [&window, middle] { askForPrefab(window, middle()); });
}

void showContextMenu(MainWindow& window, const QPoint& globalPoint, const std::optional<Spot>& spot)
{
    auto& workspace = window.workspace();
    const bool hasSelection = !workspace.level().selection().isEmpty();
    const auto addNamed = [&](QMenu& menu, std::initializer_list<const char*> names) {
        std::ranges::for_each(names, [&](const char* name) { menu.addAction(window.findChild<QAction*>(name)); });
        menu.addSeparator();
    };
    QMenu menu{&window};
    if (spot) {
        addClasses(*menu.addMenu(tr("Create Entity Here")), workspace, EntityClass::Kind::Point, *spot);
        menu.addAction(tr("Place Prefab Here…"), [&] { askForPrefab(window, *spot); });
        menu.addSeparator();
    }
    auto* tie = menu.addMenu(tr("Tie to Entity"));
    addClasses(*tie, workspace, EntityClass::Kind::Brush, Spot{workspace, {}});
    tie->setEnabled(hasSelection);
    addNamed(menu, {"Untie from Entity"});
    addNamed(menu, {"Group", "Ungroup", "Open Group"});
    auto* layers = menu.addMenu(tr("Move to Layer"));
    addLayers(*layers, window);
    layers->setEnabled(hasSelection);
    addNamed(menu, {"New Layer…"});
    addNamed(menu, {"Hide", "Isolate", "Delete"});
    menu.exec(globalPoint);
}

} // namespace brushback
