#include "edit/Structure.h"

#include "edit/Creating.h"
#include "edit/Selecting.h"
#include "formats/MapFormatter.h"
#include "scene/LayerOrder.h"
#include "scene/Ordering.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// The editable selected nodes that lie in no other selected one, by their order.
NodeIds topmostSelected(const Level& level, bool takesWholeEntities)
{
    const auto& scene = level.scene();
    auto roots = selectedRoots(level);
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

NodeIds selectedObjectsToMove(const Level& level)
{
    auto nodes = topmostSelected(level, true);
    std::erase_if(nodes, [&](NodeId id) { return isLayerOrWorld(level.scene().kind(id)); });
    return nodes;
}

/// Deletes the groups and entities that this leaves empty.
void moveInto(Draft& draft, const NodeIds& nodes, NodeId parent)
{
    NodeIds formerParents;
    for (const auto id : nodes) {
        formerParents.push_back(draft.scene().parent(id));
        setParent(draft.scene(), id, parent);
    }
    deleteEmptied(draft, std::move(formerParents));
    requireShallow(draft.tree(), nodes);
}

/// The group, layer or world that a node stands in, or its entity does. A further worldspawn counts as the world.
NodeId containerOf(Draft& draft, NodeId id)
{
    const auto& scene = draft.scene();
    auto above = scene.parent(id);
    above = above != NodeId::None && scene.kind(above) == NodeKind::Entity ? scene.parent(above) : above;
    return above == NodeId::None || scene.kind(above) == NodeKind::World ? ensureWorld(draft) : above;
}

NodeId addContainer(Draft& draft, NodeKind kind, std::string_view name, NodeId parent)
{
    if (name.empty()) {
        throw Failure{"a {} needs a name", nameOf(kind)};
    }
    const KeyValue title{std::string{keys::name}, std::string{name}};
    requireWritable(title);
    const Entity container{{{"classname", "func_group"},
                            {std::string{keys::type}, std::string{kind == NodeKind::Layer ? keys::layer : keys::group}},
                            title,
                            {std::string{keys::id}, formatNumber(freeContainerId(draft.tree()))}}};
    const auto id = draft.newId();
    draft.scene().addEntity(id, kind, parent, container);
    setParent(draft.scene(), id, parent);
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

void requireFit(const Level& level, NodeId id, NodeId parent)
{
    const auto& scene = level.scene();
    const auto kind = scene.kind(id);
    const auto parentKind = scene.kind(parent);
    if (isWithin(scene, parent, id)) {
        throw Failure{"an object cannot be moved into itself or into what it holds"};
    }
    const bool takesShapes =
        !isShape(parentKind) && !(level.tree().isPointEntity(parent) && scene.value(parent, "origin"));
    const bool fits = isShape(kind)             ? takesShapes
                      : kind == NodeKind::World ? false
                      : kind == NodeKind::Layer ? parent == scene.info().world
                                                : isContainer(parentKind) || parent == scene.info().world;
    if (!fits) {
        throw Failure{"a {} cannot go into that {}", nameOf(kind), nameOf(parentKind)};
    }
}

} // namespace

void groupSelection(Draft& draft, std::string_view name)
{
    const auto members = selectedObjectsToMove(draft);
    if (members.empty()) {
        throw Failure{"a layer cannot be grouped"};
    }
    const auto group = addGroup(draft, name, containerOf(draft, members.front()));
    moveInto(draft, members, group);
    draft.selectNodes({group});
}

void ungroupSelection(Draft& draft)
{
    auto& scene = draft.scene();
    auto groups = topmostSelected(draft, false);
    std::erase_if(groups, [&](NodeId id) { return scene.kind(id) != NodeKind::Group; });
    if (groups.empty()) {
        throw Failure{"no group is selected"};
    }
    NodeIds freed;
    for (const auto group : groups) {
        const auto home = containerOf(draft, group);
        for (const auto member : draft.tree().children(group)) {
            setParent(scene, freed.emplace_back(member), home);
        }
        scene.erase(group);
        deleteEmptied(draft, {home});
    }
    draft.selectNodes(std::move(freed));
}

void useLayer(Draft& draft, std::string_view name)
{
    const auto members = draft.selection().isEmpty() ? NodeIds{} : selectedObjectsToMove(draft);
    const auto layers = sortedLayers(draft.tree());
    const auto found = std::ranges::find(layers, name, [&](NodeId id) { return draft.scene().value(id, keys::name); });
    const auto layer = found != layers.end() ? *found : addContainer(draft, NodeKind::Layer, name, ensureWorld(draft));
    if (found == layers.end()) {
        auto entity = draft.scene().entity(layer);
        double sortIndex = 0;
        for (const auto other : layers) {
            sortIndex = std::max(
                sortIndex, parseNumber(draft.scene().value(other, keys::layerSortIndex).value_or("")).value_or(0) + 1);
        }
        entity.set(keys::layerSortIndex, formatNumber(sortIndex));
        draft.scene().setEntity(layer, entity);
    }
    moveInto(draft, members, layer);
    activateLayer(draft, layer);
    draft.selectNodes(found == layers.end() ? NodeIds{layer} : draft.selection().existingIn(draft.scene()).nodes());
}

void activateLayer(Draft& draft, NodeId layer)
{
    auto& scene = draft.scene();
    if (!scene.contains(layer) || (scene.kind(layer) != NodeKind::Layer && layer != scene.info().world)) {
        throw Failure{"{} is not the id of a layer or of the world", number(layer)};
    }
    const auto worldId = ensureWorld(draft);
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

void tieSelection(Draft& draft, std::string_view classname)
{
    auto shapes = affectedNodes(draft);
    std::erase_if(shapes, [&](NodeId id) { return !isShape(draft.scene().kind(id)); });
    if (shapes.empty()) {
        throw Failure{"no brush is selected"};
    }
    const auto entity = newEntity(draft, classname);
    const auto parent = containerOf(draft, shapes.front());
    const auto id = draft.newId();
    draft.scene().addEntity(id, NodeKind::Entity, parent, entity);
    setParent(draft.scene(), id, parent);
    moveInto(draft, shapes, id);
    draft.selectNodes({id});
}

void untieSelection(Draft& draft)
{
    auto& scene = draft.scene();
    auto shapes = affectedNodes(draft);
    std::erase_if(shapes, [&](NodeId id) {
        return !isShape(scene.kind(id)) || scene.kind(scene.parent(id)) != NodeKind::Entity;
    });
    if (shapes.empty()) {
        throw Failure{"no brush of an entity is selected"};
    }
    NodeIds entities;
    for (const auto id : shapes) {
        entities.push_back(scene.parent(id));
        setParent(scene, id, containerOf(draft, id));
    }
    deleteEmptied(draft, std::move(entities));
    draft.selectNodes(std::move(shapes));
}

void reparentSelection(Draft& draft, NodeId parent, std::optional<NodeId> before)
{
    auto& scene = draft.scene();
    if (!scene.contains(parent)) {
        throw Failure{"there is no object with the id {}", number(parent)};
    }
    if (before && (!scene.contains(*before) || scene.parent(*before) != parent)) {
        throw Failure{"{} is not a child of {}", number(*before), number(parent)};
    }
    // Brushes that are selected as such go by themselves, even if their entity has no others.
    NodeIds nodes;
    for (const auto id : topmostSelected(draft, false)) {
        std::ranges::copy(draft.selection().contains(id) ? NodeIds{id} : draft.tree().sortedChildren(id),
                          std::back_inserter(nodes));
    }
    for (const auto id : nodes) {
        requireFit(draft, id, parent);
    }
    auto siblings = withInserted(draft.tree().sortedChildren(parent), nodes, before);
    // The list of layers goes by their sort indices, which need not be the order of the file.
    const auto layers = sortedLayers(draft.tree());
    auto movedLayers = layers;
    std::erase_if(movedLayers, [moved = Selection{nodes}](NodeId id) { return !moved.contains(id); });
    moveInto(draft, nodes, parent);
    putChildrenInOrder(scene, std::move(siblings), [&] { return draft.newId(); });
    if (!movedLayers.empty()) {
        numberLayers(scene, withInserted(layers, movedLayers, before));
    }
    draft.selectNodes(draft.selection().existingIn(scene).nodes());
}

NodeId homeForNewObjects(Draft& draft)
{
    ensureWorld(draft);
    const auto home = openGroupOf(draft) != NodeId::None ? openGroupOf(draft) : activeLayerOf(draft.tree());
    if (!isEditable(draft, home)) {
        throw Failure{"new objects would go into \"{}\", which is {}",
                      printable(draft.scene().value(home, keys::name).value_or("Default Layer")),
                      isVisible(draft, home) ? "locked" : "hidden"};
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

void renumberRepeatedIds(Draft& draft)
{
    auto repeating = draft.tree().containers();
    std::erase_if(repeating, [&](NodeId id) { return !draft.tree().repeatsId(id); });
    for (auto fileId = freeContainerId(draft.tree()); const auto id : repeating) {
        auto container = draft.scene().entity(id);
        container.set(keys::id, formatNumber(fileId++));
        draft.scene().setEntity(id, container);
        for (const auto child : draft.tree().children(id)) {
            setParent(draft.scene(), child, id);
        }
    }
}

NodeId addGroup(Draft& draft, std::string_view name, NodeId parent)
{
    return addContainer(draft, NodeKind::Group, name, parent);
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
