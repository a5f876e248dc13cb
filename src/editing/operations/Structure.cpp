#include "editing/operations/Structure.h"

#include "editing/operations/Creating.h"
#include "editing/operations/Selecting.h"
#include "formats/MapFormatter.h"
#include "scene/LayerOrder.h"
#include "scene/Ordering.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// The editable selected nodes that lie in no other selected one, by their order.
NodeIds topmostSelected(const Document& document, bool takesWholeEntities)
{
    const auto& scene = document.scene();
    auto roots = selectedRoots(document);
    for (auto& id : roots) {
        const auto where = scene.placement(id);
        id = takesWholeEntities && isShape(where.kind) && scene.kind(where.parent) == NodeKind::Entity ? where.parent
                                                                                                       : id;
    }
    const Selection all{std::move(roots)};
    NodeIds topmost;
    std::ranges::copy_if(all.nodes(), std::back_inserter(topmost), [&](NodeId id) {
        auto above = scene.parent(id);
        while (above != NodeId::None && !all.contains(above)) {
            above = scene.parent(above);
        }
        return above == NodeId::None;
    });
    std::ranges::stable_sort(topmost, {}, [&](NodeId id) { return scene.placement(id).order; });
    return topmost;
}

NodeIds selectedObjectsToMove(const Document& document)
{
    auto nodes = topmostSelected(document, true);
    std::erase_if(nodes, [&](NodeId id) { return isLayerOrWorld(document.scene().kind(id)); });
    return nodes;
}

/// Deletes the groups and entities that this leaves empty.
void moveInto(UndoBlock& block, const NodeIds& nodes, NodeId parent)
{
    NodeIds formerParents;
    for (const auto id : nodes) {
        formerParents.push_back(block.scene().parent(id));
        setParent(block.scene(), id, parent);
    }
    deleteEmptied(block, std::move(formerParents));
    requireShallow(block.tree(), nodes);
}

/// The group, layer or world that a node stands in, or its entity does. A further worldspawn counts as the world.
NodeId containerOf(UndoBlock& block, NodeId id)
{
    const auto& scene = block.scene();
    auto above = scene.parent(id);
    above = above != NodeId::None && scene.kind(above) == NodeKind::Entity ? scene.parent(above) : above;
    return above == NodeId::None || scene.kind(above) == NodeKind::World ? ensureWorld(block) : above;
}

NodeId addContainer(UndoBlock& block, NodeKind kind, std::string_view name, NodeId parent)
{
    if (name.empty()) {
        throw Failure{"a {} needs a name", nameOf(kind)};
    }
    const KeyValue title{std::string{keys::name}, std::string{name}};
    requireWritable(title);
    const Entity container{{{"classname", "func_group"},
                            {std::string{keys::type}, std::string{kind == NodeKind::Layer ? keys::layer : keys::group}},
                            title,
                            {std::string{keys::id}, formatNumber(freeContainerId(block.tree()))}}};
    const auto id = block.newId();
    block.scene().addEntity(id, kind, parent, container);
    setParent(block.scene(), id, parent);
    return id;
}

void numberLayers(Scene& scene, const NodeIds& layers)
{
    for (int index = 0; const auto id : layers) {
        auto layer = scene.entity(id);
        layer.set(keys::layerSortIndex, std::to_string(index++));
        scene.setEntity(id, layer);
    }
}

/// `siblings`, with `nodes` before one of them, or else last.
NodeIds withInserted(NodeIds siblings, const NodeIds& nodes, std::optional<NodeId> before)
{
    const Selection moved{nodes};
    const auto stays = [&](NodeId id) { return !moved.contains(id); };
    const auto place = std::count_if(siblings.begin(), std::ranges::find(siblings, before), stays);
    std::erase_if(siblings, std::not_fn(stays));
    siblings.insert(siblings.begin() + place, nodes.begin(), nodes.end());
    return siblings;
}

void requireFit(const Document& document, NodeId id, NodeId parent)
{
    const auto& scene = document.scene();
    const auto kind = scene.kind(id);
    const auto parentKind = scene.kind(parent);
    if (isWithin(scene, parent, id)) {
        throw Failure{"an object cannot be moved into itself or into what it holds"};
    }
    const bool takesShapes =
        !isShape(parentKind) && !(document.tree().isPointEntity(parent) && scene.value(parent, "origin"));
    const bool fits = isShape(kind)             ? takesShapes
                      : kind == NodeKind::World ? false
                      : kind == NodeKind::Layer ? parent == scene.info().world
                                                : isContainer(parentKind) || parent == scene.info().world;
    if (!fits) {
        throw Failure{"a {} cannot go into that {}", nameOf(kind), nameOf(parentKind)};
    }
}

} // namespace

void groupSelection(UndoBlock& block, std::string_view name)
{
    const auto members = selectedObjectsToMove(block.document());
    if (members.empty()) {
        throw Failure{"a layer cannot be grouped"};
    }
    const auto group = addGroup(block, name, containerOf(block, members.front()));
    moveInto(block, members, group);
    block.select({group});
}

void ungroupSelection(UndoBlock& block)
{
    auto& scene = block.scene();
    auto groups = topmostSelected(block.document(), false);
    std::erase_if(groups, [&](NodeId id) { return scene.kind(id) != NodeKind::Group; });
    if (groups.empty()) {
        throw Failure{"no group is selected"};
    }
    NodeIds freed;
    for (const auto group : groups) {
        const auto home = containerOf(block, group);
        for (const auto member : block.tree().children(group)) {
            setParent(scene, freed.emplace_back(member), home);
        }
        scene.erase(group);
        deleteEmptied(block, {home});
    }
    block.select(std::move(freed));
}

void useLayer(UndoBlock& block, std::string_view name)
{
    const auto members = block.selection().isEmpty() ? NodeIds{} : selectedObjectsToMove(block.document());
    const auto layers = sortedLayers(block.tree());
    const auto found = std::ranges::find(layers, name, [&](NodeId id) { return block.scene().value(id, keys::name); });
    const auto layer = found != layers.end() ? *found : addContainer(block, NodeKind::Layer, name, ensureWorld(block));
    if (found == layers.end()) {
        auto entity = block.scene().entity(layer);
        double sortIndex = 0;
        for (const auto other : layers) {
            sortIndex = std::max(
                sortIndex, parseNumber(block.scene().value(other, keys::layerSortIndex).value_or("")).value_or(0) + 1);
        }
        entity.set(keys::layerSortIndex, formatNumber(sortIndex));
        block.scene().setEntity(layer, entity);
    }
    moveInto(block, members, layer);
    activateLayer(block, layer);
    block.select(found == layers.end() ? NodeIds{layer} : block.selection().existingIn(block.scene()).nodes());
}

void activateLayer(UndoBlock& block, NodeId layer)
{
    auto& scene = block.scene();
    if (!scene.contains(layer) || (scene.kind(layer) != NodeKind::Layer && layer != scene.info().world)) {
        throw Failure{"{} is not the id of a layer or of the world", number(layer)};
    }
    const auto worldId = ensureWorld(block);
    auto world = scene.entity(worldId);
    layer == worldId ? world.unset(keys::activeLayer) : world.set(keys::activeLayer, *scene.value(layer, keys::id));
    scene.setEntity(worldId, world);
}

NodeId activeLayerOf(const Hierarchy& tree)
{
    const auto& scene = tree.scene();
    const auto world = scene.info().world;
    if (const auto active = world == NodeId::None ? std::nullopt : scene.value(world, keys::activeLayer)) {
        for (const auto layer : tree.layers()) {
            if (scene.value(layer, keys::id) == active) {
                return layer;
            }
        }
    }
    return world;
}

void tieSelection(UndoBlock& block, std::string_view classname)
{
    auto shapes = affectedNodes(block.document());
    std::erase_if(shapes, [&](NodeId id) { return !isShape(block.scene().kind(id)); });
    if (shapes.empty()) {
        throw Failure{"no brush is selected"};
    }
    const auto entity = newEntity(block.document(), classname);
    const auto parent = containerOf(block, shapes.front());
    const auto id = block.newId();
    block.scene().addEntity(id, NodeKind::Entity, parent, entity);
    setParent(block.scene(), id, parent);
    moveInto(block, shapes, id);
    block.select({id});
}

void untieSelection(UndoBlock& block)
{
    auto& scene = block.scene();
    auto shapes = affectedNodes(block.document());
    std::erase_if(shapes, [&](NodeId id) {
        return !isShape(scene.kind(id)) || scene.kind(scene.parent(id)) != NodeKind::Entity;
    });
    if (shapes.empty()) {
        throw Failure{"no brush of an entity is selected"};
    }
    NodeIds entities;
    for (const auto id : shapes) {
        entities.push_back(scene.parent(id));
        setParent(scene, id, containerOf(block, id));
    }
    deleteEmptied(block, std::move(entities));
    block.select(std::move(shapes));
}

void reparentSelection(UndoBlock& block, NodeId parent, std::optional<NodeId> before)
{
    auto& scene = block.scene();
    if (!scene.contains(parent)) {
        throw Failure{"there is no object with the id {}", number(parent)};
    }
    if (before && (!scene.contains(*before) || scene.parent(*before) != parent)) {
        throw Failure{"{} is not a child of {}", number(*before), number(parent)};
    }
    // Brushes that are selected as such go by themselves, even if their entity has no others.
    const auto& document = block.document();
    NodeIds nodes;
    for (const auto id : topmostSelected(document, false)) {
        std::ranges::copy(document.selection().contains(id) ? NodeIds{id} : block.tree().sortedChildren(id),
                          std::back_inserter(nodes));
    }
    for (const auto id : nodes) {
        requireFit(document, id, parent);
    }
    auto siblings = withInserted(block.tree().sortedChildren(parent), nodes, before);
    // The list of layers goes by their sort indices, which need not be the order of the file.
    const auto layers = sortedLayers(block.tree());
    auto movedLayers = layers;
    std::erase_if(movedLayers, [moved = Selection{nodes}](NodeId id) { return !moved.contains(id); });
    moveInto(block, nodes, parent);
    putChildrenInOrder(scene, std::move(siblings), [&] { return block.newId(); });
    if (!movedLayers.empty()) {
        numberLayers(scene, withInserted(layers, movedLayers, before));
    }
    block.select(block.selection().existingIn(scene).nodes());
}

NodeId homeForNewObjects(UndoBlock& block)
{
    ensureWorld(block);
    const auto& document = block.document();
    const auto home = openGroupOf(document) != NodeId::None ? openGroupOf(document) : activeLayerOf(block.tree());
    if (!isEditable(document, home)) {
        throw Failure{"new objects would go into \"{}\", which is {}",
                      printable(document.scene().value(home, keys::name).value_or("Default Layer")),
                      isVisible(document, home) ? "locked" : "hidden"};
    }
    return home;
}

void setParent(Scene& scene, NodeId id, NodeId parent)
{
    auto where = scene.placement(id);
    where.parent = parent;
    scene.setPlacement(id, where);
    if (isShape(where.kind)) {
        return;
    }
    auto entity = scene.entity(id);
    for (const auto& [kind, key] : {std::pair{NodeKind::Layer, keys::layer}, std::pair{NodeKind::Group, keys::group}}) {
        if (parent != NodeId::None && scene.kind(parent) == kind) {
            entity.set(key, *scene.value(parent, keys::id));
        } else {
            entity.unset(key);
        }
    }
    scene.setEntity(id, entity);
}

double freeContainerId(const Hierarchy& tree)
{
    double largest = 0;
    const auto passOver = [&](NodeId node, std::string_view key) {
        const double id = parseNumber(tree.scene().value(node, key).value_or("")).value_or(0);
        largest = id < 1e15 ? std::max(largest, std::floor(id)) : largest;
    };
    std::ranges::for_each(tree.containers(), [&](NodeId container) { passOver(container, keys::id); });
    for (const auto stray : tree.strays()) {
        std::ranges::for_each(std::array{keys::id, keys::group, keys::layer},
                              [&](std::string_view key) { passOver(stray, key); });
    }
    return largest + 1;
}

void renumberRepeatedIds(UndoBlock& block)
{
    auto repeating = block.tree().containers();
    std::erase_if(repeating, [&](NodeId id) { return !block.tree().repeatsId(id); });
    for (auto fileId = freeContainerId(block.tree()); const auto id : repeating) {
        auto container = block.scene().entity(id);
        container.set(keys::id, formatNumber(fileId++));
        block.scene().setEntity(id, container);
        for (const auto child : block.tree().children(id)) {
            setParent(block.scene(), child, id);
        }
    }
}

NodeId addGroup(UndoBlock& block, std::string_view name, NodeId parent)
{
    return addContainer(block, NodeKind::Group, name, parent);
}

void requireShallow(const Hierarchy& tree, const NodeIds& nodes)
{
    const auto& scene = tree.scene();
    auto suspects = tree.withDescendants(nodes);
    std::ranges::transform(nodes, std::back_inserter(suspects), [&](NodeId id) { return scene.parent(id); });
    const Selection distinct{std::move(suspects)};
    for (auto id : distinct.nodes()) {
        for (std::size_t depth = 1; id != NodeId::None && scene.kind(id) == NodeKind::Group;
             id = scene.parent(id), ++depth) {
            if (depth > deepestGroupNesting) {
                throw Failure{"groups nest {} deep at most", deepestGroupNesting};
            }
        }
    }
}

} // namespace brushback
