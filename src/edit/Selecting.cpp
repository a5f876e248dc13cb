#include "edit/Selecting.h"

#include "formats/MapWriter.h"
#include "scene/Ordering.h"
#include "support/Failure.h"
#include "support/Parallel.h"
#include "support/Text.h"

#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {
namespace {

/// The editable groups, entities and shapes that stand directly in `group`, or for NodeId::None in any layer.
NodeIds topObjects(const Level& level, NodeId group)
{
    const auto& tree = level.tree();
    NodeIds objects;
    for (NodeIds holders{group}; !holders.empty();) {
        const auto holder = holders.back();
        holders.pop_back();
        const bool isOpen = holder == NodeId::None || isEditable(level, holder);
        for (const auto child : tree.children(holder)) {
            if (isLayerOrWorld(tree.kind(child))) {
                holders.push_back(child);
            } else if (isOpen && !isShielded(level, child)) {
                objects.push_back(child);
            }
        }
    }
    return objects;
}

/// Takes out what is hidden or locked, with all below it and above it.
void removeShielded(const Level& level, NodeIds& nodes)
{
    const auto& tree = level.tree();
    const auto& state = level.viewState();
    auto shielded = state.hidden.with(state.locked.nodes()).existingIn(level.scene()).nodes();
    std::ranges::copy_if(tree.layers(), std::back_inserter(shielded),
                         [&](NodeId layer) { return isShielded(level, layer); });
    std::erase_if(shielded, [&](NodeId id) { return !std::ranges::binary_search(nodes, id); });
    if (!state.filters.empty()) {
        std::ranges::copy_if(nodes, std::back_inserter(shielded), [&](NodeId id) { return isFiltered(level, id); });
    }
    if (shielded.empty()) {
        return;
    }
    auto unwanted = tree.withDescendants(shielded);
    for (auto id : shielded) {
        while ((id = level.scene().parent(id)) != NodeId::None) {
            unwanted.push_back(id);
        }
    }
    nodes = Selection{std::move(nodes)}.without(unwanted).nodes();
}

template <typename Test>
NodeIds selectableWhere(const Level& level, Test test)
{
    auto nodes = level.tree().withDescendants(topObjects(level, openGroupOf(level)));
    parallelFor(nodes.size(), 1024, [&](std::size_t index) {
        nodes[index] = test(nodes[index]) && isEditable(level, nodes[index]) ? nodes[index] : NodeId::None;
    });
    std::erase(nodes, NodeId::None);
    return nodes;
}

} // namespace

bool isSelectable(const Level& level, NodeId id)
{
    const auto& scene = level.scene();
    const auto kind = scene.kind(id);
    return !isLayerOrWorld(kind) && isEditable(level, id) &&
           (openGroupOf(level) == NodeId::None || isWithin(scene, scene.parent(id), openGroupOf(level)));
}

NodeId clickTarget(const Level& level, NodeId id)
{
    auto target = id;
    for (; id != NodeId::None && id != level.viewState().openGroup; id = level.scene().parent(id)) {
        target = level.scene().kind(id) == NodeKind::Group ? id : target;
    }
    return target;
}

NodeIds clickTargets(const Level& level, const NodeIds& nodes)
{
    NodeIds targets;
    for (const auto id : nodes) {
        if (isSelectable(level, id)) {
            targets.push_back(clickTarget(level, id));
        }
    }
    return targets;
}

bool isWithinSelection(const Level& level, NodeId id)
{
    while (id != NodeId::None && !level.selection().contains(id)) {
        id = level.scene().parent(id);
    }
    return id != NodeId::None;
}

NodeIds selectedRoots(const Level& level)
{
    if (level.selection().isEmpty()) {
        throw Failure{"nothing is selected"};
    }
    const auto& tree = level.tree();
    const auto& scene = level.scene();
    NodeIds roots;
    struct Parent {
        bool isEditable = false;
        std::size_t selectedChildren = 0;
    };
    tsl::robin_map<NodeId, Parent> parents;
    for (const auto id : level.selection().nodes()) {
        const auto where = scene.placement(id);
        auto [entry, isNew] = parents.try_emplace(where.parent);
        auto& parent = entry.value();
        parent.isEditable = isNew ? where.parent == NodeId::None || isEditable(level, where.parent) : parent.isEditable;
        if ((!parent.isEditable && where.kind != NodeKind::Layer) || isShielded(level, id)) {
            continue;
        }
        roots.push_back(id);
        if (++parent.selectedChildren == tree.childCount(where.parent) && where.parent != NodeId::None &&
            scene.kind(where.parent) == NodeKind::Entity) {
            roots.push_back(where.parent);
        }
    }
    if (roots.empty()) {
        throw Failure{"all that is selected is hidden or locked"};
    }
    return roots;
}

NodeIds affectedNodes(const Level& level)
{
    auto nodes = level.tree().withDescendants(selectedRoots(level));
    removeShielded(level, nodes);
    return nodes;
}

NodeIds selectedBrushes(const Level& level)
{
    auto nodes = affectedNodes(level);
    std::erase_if(nodes, [&](NodeId id) { return level.scene().kind(id) != NodeKind::Brush; });
    return nodes;
}

void selectAll(Level& level)
{
    level.select(Selection{topObjects(level, openGroupOf(level))});
}

void invertSelection(Level& level)
{
    level.select(Selection{unselectedObjects(level, openGroupOf(level))});
}

NodeIds unselectedObjects(const Level& level, NodeId group)
{
    const auto& scene = level.scene();
    NodeIds withSelectedParts;
    for (auto id : level.selection().nodes()) {
        while ((id = scene.parent(id)) != NodeId::None &&
               (withSelectedParts.empty() || withSelectedParts.back() != id)) {
            withSelectedParts.push_back(id);
        }
    }
    const Selection partlySelected{std::move(withSelectedParts)};
    NodeIds inverse;
    for (auto pending = topObjects(level, group); !pending.empty();) {
        const auto id = pending.back();
        pending.pop_back();
        if (isWithinSelection(level, id) || isShielded(level, id)) {
            continue;
        }
        if (partlySelected.contains(id)) {
            std::ranges::copy(level.tree().children(id), std::back_inserter(pending));
        } else {
            inverse.push_back(id);
        }
    }
    return inverse;
}

void selectIds(Level& level, const NodeIds& ids)
{
    for (const auto id : ids) {
        if (!level.scene().contains(id)) {
            throw Failure{"there is no object with the id {}", number(id)};
        }
    }
    level.select(Selection{ids});
}

void selectByClassname(Level& level, std::string_view classname)
{
    const auto& scene = level.scene();
    if (const auto world = scene.info().world; equalsIgnoringCase(classname, "worldspawn") && world != NodeId::None) {
        level.select(Selection{{world}});
        return;
    }
    level.select(Selection{selectableWhere(
        level, [&](NodeId id) { return !isShape(scene.kind(id)) && scene.value(id, "classname") == classname; })});
}

NodeIds shapesWithTexture(const Level& level, std::string_view texture)
{
    const auto& scene = level.scene();
    return selectableWhere(level, [&](NodeId id) {
        bool hasIt = false;
        if (isShape(scene.kind(id))) {
            const auto shape = scene.unplacedShape(id);
            forEachTexture(shape, [&](const std::string& name) { hasIt = hasIt || equalsIgnoringCase(name, texture); });
        }
        return hasIt;
    });
}

void selectByTexture(Level& level, std::string_view texture)
{
    level.select(Selection{shapesWithTexture(level, texture)});
}

void selectByLine(Level& level, const Scene& saved, std::size_t line)
{
    const auto found = nodeOnLine(Hierarchy{saved}, line);
    if (found == NodeId::None) {
        throw Failure{"no object stands on line {}", line};
    }
    if (!level.scene().contains(found)) {
        throw Failure{"the object on line {} has been deleted", line};
    }
    level.select(Selection{{found}});
}

void selectSiblings(Level& level)
{
    NodeIds parents;
    std::ranges::transform(level.selection().nodes(), std::back_inserter(parents),
                           [&](NodeId id) { return level.scene().parent(id); });
    const Selection distinctParents{std::move(parents)};
    NodeIds siblings;
    for (const auto parent : distinctParents.nodes()) {
        std::ranges::copy_if(level.tree().children(parent), std::back_inserter(siblings),
                             [&](NodeId id) { return isSelectable(level, id); });
    }
    level.select(Selection{std::move(siblings)});
}

} // namespace brushback
