#include "editing/operations/Selecting.h"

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
NodeIds topObjects(const Document& document, NodeId group)
{
    const auto& tree = document.tree();
    NodeIds objects;
    for (NodeIds holders{group}; !holders.empty();) {
        const auto holder = holders.back();
        holders.pop_back();
        const bool isOpen = holder == NodeId::None || isEditable(document, holder);
        for (const auto child : tree.children(holder)) {
            if (isLayerOrWorld(tree.kind(child))) {
                holders.push_back(child);
            } else if (isOpen && !isShielded(document, child)) {
                objects.push_back(child);
            }
        }
    }
    return objects;
}

/// Takes out what is hidden or locked, with all below it and above it.
void removeShielded(const Document& document, NodeIds& nodes)
{
    const auto& tree = document.tree();
    const auto& state = document.viewState();
    auto shielded = state.hidden.with(state.locked.nodes()).existingIn(document.scene()).nodes();
    std::ranges::copy_if(tree.layers(), std::back_inserter(shielded),
                         [&](NodeId layer) { return isShielded(document, layer); });
    std::erase_if(shielded, [&](NodeId id) { return !std::ranges::binary_search(nodes, id); });
    if (!state.filters.empty()) {
        std::ranges::copy_if(nodes, std::back_inserter(shielded), [&](NodeId id) { return isFiltered(document, id); });
    }
    if (shielded.empty()) {
        return;
    }
    auto unwanted = tree.withDescendants(shielded);
    for (auto id : shielded) {
        while ((id = document.scene().parent(id)) != NodeId::None) {
            unwanted.push_back(id);
        }
    }
    nodes = Selection{std::move(nodes)}.without(unwanted).nodes();
}

template <typename Test>
NodeIds selectableWhere(const Document& document, Test test)
{
    auto nodes = document.tree().withDescendants(topObjects(document, openGroupOf(document)));
    parallelFor(nodes.size(), 1024, [&](std::size_t index) {
        nodes[index] = test(nodes[index]) && isEditable(document, nodes[index]) ? nodes[index] : NodeId::None;
    });
    std::erase(nodes, NodeId::None);
    return nodes;
}

} // namespace

bool isSelectable(const Document& document, NodeId id)
{
    const auto& scene = document.scene();
    const auto kind = scene.kind(id);
    return !isLayerOrWorld(kind) && isEditable(document, id) &&
           (openGroupOf(document) == NodeId::None || isWithin(scene, scene.parent(id), openGroupOf(document)));
}

NodeId clickTarget(const Document& document, NodeId id)
{
    auto target = id;
    for (; id != NodeId::None && id != document.viewState().openGroup; id = document.scene().parent(id)) {
        target = document.scene().kind(id) == NodeKind::Group ? id : target;
    }
    return target;
}

NodeIds clickTargets(const Document& document, const NodeIds& nodes)
{
    NodeIds targets;
    for (const auto id : nodes) {
        if (isSelectable(document, id)) {
            targets.push_back(clickTarget(document, id));
        }
    }
    return targets;
}

bool isWithinSelection(const Document& document, NodeId id)
{
    while (id != NodeId::None && !document.selection().contains(id)) {
        id = document.scene().parent(id);
    }
    return id != NodeId::None;
}

NodeIds selectedRoots(const Document& document)
{
    if (document.selection().isEmpty()) {
        throw Failure{"nothing is selected"};
    }
    const auto& tree = document.tree();
    const auto& scene = document.scene();
    NodeIds roots;
    struct Parent {
        bool isEditable = false;
        std::size_t selectedChildren = 0;
    };
    tsl::robin_map<NodeId, Parent> parents;
    for (const auto id : document.selection().nodes()) {
        const auto where = scene.placement(id);
        auto [entry, isNew] = parents.try_emplace(where.parent);
        auto& parent = entry.value();
        parent.isEditable =
            isNew ? where.parent == NodeId::None || isEditable(document, where.parent) : parent.isEditable;
        if ((!parent.isEditable && where.kind != NodeKind::Layer) || isShielded(document, id)) {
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

NodeIds affectedNodes(const Document& document)
{
    auto nodes = document.tree().withDescendants(selectedRoots(document));
    removeShielded(document, nodes);
    return nodes;
}

NodeIds selectedBrushes(const Document& document)
{
    auto nodes = affectedNodes(document);
    std::erase_if(nodes, [&](NodeId id) { return document.scene().kind(id) != NodeKind::Brush; });
    return nodes;
}

void selectAll(Document& document)
{
    document.select(Selection{topObjects(document, openGroupOf(document))});
}

void invertSelection(Document& document)
{
    document.select(Selection{unselectedObjects(document, openGroupOf(document))});
}

NodeIds unselectedObjects(const Document& document, NodeId group)
{
    const auto& scene = document.scene();
    NodeIds withSelectedParts;
    for (auto id : document.selection().nodes()) {
        while ((id = scene.parent(id)) != NodeId::None &&
               (withSelectedParts.empty() || withSelectedParts.back() != id)) {
            withSelectedParts.push_back(id);
        }
    }
    const Selection partlySelected{std::move(withSelectedParts)};
    NodeIds inverse;
    for (auto pending = topObjects(document, group); !pending.empty();) {
        const auto id = pending.back();
        pending.pop_back();
        if (isWithinSelection(document, id) || isShielded(document, id)) {
            continue;
        }
        if (partlySelected.contains(id)) {
            std::ranges::copy(document.tree().children(id), std::back_inserter(pending));
        } else {
            inverse.push_back(id);
        }
    }
    return inverse;
}

void selectIds(Document& document, const NodeIds& ids)
{
    for (const auto id : ids) {
        if (!document.scene().contains(id)) {
            throw Failure{"there is no object with the id {}", number(id)};
        }
    }
    document.select(Selection{ids});
}

void selectByClassname(Document& document, std::string_view classname)
{
    const auto& scene = document.scene();
    if (const auto world = scene.info().world; equalsIgnoringCase(classname, "worldspawn") && world != NodeId::None) {
        document.select(Selection{{world}});
        return;
    }
    document.select(Selection{selectableWhere(
        document, [&](NodeId id) { return !isShape(scene.kind(id)) && scene.value(id, "classname") == classname; })});
}

NodeIds shapesWithTexture(const Document& document, std::string_view texture)
{
    const auto& scene = document.scene();
    return selectableWhere(document, [&](NodeId id) {
        bool hasIt = false;
        if (isShape(scene.kind(id))) {
            const auto shape = scene.unplacedShape(id);
            forEachTexture(shape, [&](const std::string& name) { hasIt = hasIt || equalsIgnoringCase(name, texture); });
        }
        return hasIt;
    });
}

void selectByLine(Document& document, std::size_t line)
{
    const auto found = nodeOnLine(Hierarchy{document.file().savedScene()}, line);
    if (found == NodeId::None) {
        throw Failure{"no object stands on line {}", line};
    }
    if (!document.scene().contains(found)) {
        throw Failure{"the object on line {} has been deleted", line};
    }
    document.select(Selection{{found}});
}

void selectSiblings(Document& document)
{
    NodeIds parents;
    std::ranges::transform(document.selection().nodes(), std::back_inserter(parents),
                           [&](NodeId id) { return document.scene().parent(id); });
    const Selection distinctParents{std::move(parents)};
    NodeIds siblings;
    for (const auto parent : distinctParents.nodes()) {
        std::ranges::copy_if(document.tree().children(parent), std::back_inserter(siblings),
                             [&](NodeId id) { return isSelectable(document, id); });
    }
    document.select(Selection{std::move(siblings)});
}

} // namespace brushback
