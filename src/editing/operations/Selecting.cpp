#include "editing/operations/Selecting.h"

#include "formats/MapWriter.h"
#include "support/Failure.h"
#include "support/Parallel.h"
#include "support/Text.h"

#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {
namespace {

/// The layer that holds `id`, or the world, which is the default layer.
NodeId layerOf(const Scene& scene, NodeId id)
{
    for (auto where = scene.placement(id); where.kind != NodeKind::Layer && where.parent != NodeId::None;
         where = scene.placement(id)) {
        id = where.parent;
    }
    return id;
}

bool layerHas(const Scene& scene, NodeId layer, std::string_view flag)
{
    return scene.value(layer, flag) == "1";
}

bool isOpenLayer(const Scene& scene, NodeId layer)
{
    return !layerHas(scene, layer, keys::layerHidden) && !layerHas(scene, layer, keys::layerLocked);
}

/// The groups, entities and shapes that stand directly in a layer that can be edited.
NodeIds topObjects(const Document& document)
{
    const auto& tree = document.tree();
    const auto& scene = document.scene();
    NodeIds objects;
    for (NodeIds layers{NodeId::None}; !layers.empty();) {
        const auto layer = layers.back();
        layers.pop_back();
        const bool isOpen = layer == NodeId::None || isOpenLayer(scene, layer);
        for (const auto child : tree.children(layer)) {
            if (const auto kind = scene.kind(child); kind == NodeKind::World || kind == NodeKind::Layer) {
                layers.push_back(child);
            } else if (isOpen) {
                objects.push_back(child);
            }
        }
    }
    return objects;
}

template <typename Test>
void selectWhere(Document& document, Test test)
{
    auto nodes = document.tree().withDescendants(topObjects(document));
    parallelFor(nodes.size(), 1024,
                [&](std::size_t index) { nodes[index] = test(nodes[index]) ? nodes[index] : NodeId::None; });
    std::erase(nodes, NodeId::None);
    document.select(Selection{std::move(nodes)});
}

} // namespace

bool isSelectable(const Document& document, NodeId id)
{
    const auto& scene = document.scene();
    const auto kind = scene.kind(id);
    return kind != NodeKind::World && kind != NodeKind::Layer && isOpenLayer(scene, layerOf(scene, id));
}

bool isVisible(const Document& document, NodeId id)
{
    return !layerHas(document.scene(), layerOf(document.scene(), id), keys::layerHidden);
}

NodeId clickTarget(const Document& document, NodeId id)
{
    auto target = id;
    for (; id != NodeId::None; id = document.scene().parent(id)) {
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
    auto roots = document.selection().nodes();
    tsl::robin_map<NodeId, std::size_t> selectedChildren;
    for (const auto id : document.selection().nodes()) {
        const auto parent = document.scene().parent(id);
        if (++selectedChildren[parent] == tree.childCount(parent) && parent != NodeId::None &&
            document.scene().kind(parent) == NodeKind::Entity) {
            roots.push_back(parent);
        }
    }
    return roots;
}

NodeIds affectedNodes(const Document& document)
{
    return document.tree().withDescendants(selectedRoots(document));
}

NodeIds selectedBrushes(const Document& document)
{
    auto nodes = affectedNodes(document);
    std::erase_if(nodes, [&](NodeId id) { return document.scene().kind(id) != NodeKind::Brush; });
    return nodes;
}

void selectAll(Document& document)
{
    document.select(Selection{topObjects(document)});
}

void invertSelection(Document& document)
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
    for (auto pending = topObjects(document); !pending.empty();) {
        const auto id = pending.back();
        pending.pop_back();
        if (isWithinSelection(document, id)) {
            continue;
        }
        if (partlySelected.contains(id)) {
            std::ranges::copy(document.tree().children(id), std::back_inserter(pending));
        } else {
            inverse.push_back(id);
        }
    }
    document.select(Selection{std::move(inverse)});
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
    if (const auto world = scene.info().world; classname == "worldspawn" && world != NodeId::None) {
        document.select(Selection{{world}});
        return;
    }
    selectWhere(document,
                [&](NodeId id) { return !isShape(scene.kind(id)) && scene.value(id, "classname") == classname; });
}

void selectByTexture(Document& document, std::string_view texture)
{
    const auto& scene = document.scene();
    const auto hasTexture = [&](const auto& surface) { return equalsIgnoringCase(surface.texture, texture); };
    selectWhere(document, [&](NodeId id) {
        if (!isShape(scene.kind(id))) {
            return false;
        }
        const auto shape = scene.unplacedShape(id);
        const auto* brush = std::get_if<Brush>(&shape);
        return brush != nullptr ? std::ranges::any_of(brush->faces, hasTexture) : hasTexture(std::get<Patch>(shape));
    });
}

void selectByLine(Document& document, std::size_t line)
{
    const auto lines = linesOfNodes(Hierarchy{document.file().savedScene()});
    const auto found = std::find_if(lines.rbegin(), lines.rend(),
                                    [&](const NodeLines& each) { return each.first <= line && line <= each.last; });
    if (found == lines.rend()) {
        throw Failure{"no object stands on line {}", line};
    }
    if (!document.scene().contains(found->node)) {
        throw Failure{"the object on line {} has been deleted", line};
    }
    document.select(Selection{{found->node}});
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
