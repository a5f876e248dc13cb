#include "editing/operations/Creating.h"

#include "editing/operations/Selecting.h"
#include "formats/MapFormatter.h"
#include "geometry/Polyhedron.h"
#include "support/Failure.h"
#include "support/Numbers.h"

#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {
namespace {

/// Where new objects go.
NodeId homeForNewObjects(UndoBlock& block)
{
    const auto world = ensureWorld(block);
    for (const auto& [flag, state] : {std::pair{keys::layerHidden, "hidden"}, std::pair{keys::layerLocked, "locked"}}) {
        if (block.scene().value(world, flag) == "1") {
            throw Failure{"the default layer is {}: unset {} on the world to add to it", state, flag};
        }
    }
    return world;
}

/// Returns their parents.
NodeIds eraseAll(Scene& scene, const NodeIds& nodes)
{
    NodeIds parents;
    for (const auto id : nodes) {
        parents.push_back(scene.parent(id));
        scene.erase(id);
    }
    return parents;
}

/// One more than the largest `_tb_id`.
double freeContainerId(const Hierarchy& tree)
{
    double largest = 0;
    for (const auto container : tree.containers()) {
        largest = std::max(largest, parseNumber(*tree.scene().value(container, keys::id)).value_or(0));
    }
    return largest + 1;
}

/// The nodes that stand for the selection in a copy or a deletion. A world or a layer stands for what is in it.
NodeIds selectedObjects(const UndoBlock& block)
{
    auto nodes = affectedNodes(block.document());
    std::erase_if(nodes, [&](NodeId id) {
        const auto kind = block.document().scene().kind(id);
        return kind == NodeKind::World || kind == NodeKind::Layer;
    });
    return nodes;
}

/// Gives copied groups ids of their own in the file, and points what was copied with them at those.
void renumberGroups(UndoBlock& block, const NodeIds& copies)
{
    auto& scene = block.scene();
    const auto isGroup = [&](NodeId id) { return id != NodeId::None && scene.kind(id) == NodeKind::Group; };
    if (std::ranges::none_of(copies, isGroup)) {
        return;
    }
    auto fileId = freeContainerId(block.tree());
    for (const auto id : copies) {
        if (isGroup(id)) {
            auto group = scene.entity(id);
            group.set(keys::id, formatNumber(fileId++));
            group.unset(keys::linkId);
            group.unset(keys::transformation);
            scene.setEntity(id, group);
        }
    }
    for (const auto id : copies) {
        if (!isShape(scene.kind(id)) && isGroup(scene.parent(id))) {
            auto entity = scene.entity(id);
            entity.set(keys::group, *scene.value(scene.parent(id), keys::id));
            scene.setEntity(id, entity);
        }
    }
}

} // namespace

void createBox(UndoBlock& block, const Box& bounds)
{
    requireInsideWorld(bounds);
    const auto box = makeBox(bounds, newFaceStyle(block.document()));
    if (!buildPolyhedron(box).isSolid()) {
        throw Failure{"a box needs a size on every axis"};
    }
    const auto parent = homeForNewObjects(block);
    const auto id = block.newId();
    block.scene().addShape(id, parent, box);
    block.select({id});
}

void createEntity(UndoBlock& block, std::string_view classname, const Vec3& origin)
{
    requireInsideWorld({origin, origin});
    if (classname.empty() || classname == "worldspawn") {
        throw Failure{"an entity needs a classname other than worldspawn"};
    }
    Entity entity{{{"classname", std::string{classname}}}};
    requireWritable(entity.keys.front());
    entity.setVector("origin", origin);
    const auto parent = homeForNewObjects(block);
    const auto id = block.newId();
    block.scene().addEntity(id, NodeKind::Entity, parent, entity);
    block.select({id});
}

void duplicateSelection(UndoBlock& block)
{
    auto originals = selectedObjects(block);
    auto& scene = block.scene();
    const auto orderOf = [&](NodeId id) { return scene.placement(id).order; };
    if (!std::ranges::is_sorted(originals, {}, orderOf)) {
        std::ranges::stable_sort(originals, {}, orderOf);
    }
    tsl::robin_map<NodeId, NodeId> copyOf;
    for (const auto id : originals) {
        copyOf.emplace(id, block.newId());
    }
    NodeIds copies;
    NodeIds selected;
    for (const auto id : originals) {
        const auto copy = copies.emplace_back(copyOf.at(id));
        auto where = scene.placement(id);
        const auto copiedParent = copyOf.find(where.parent);
        if (block.selection().contains(id) ||
            (copiedParent == copyOf.end() && isWithinSelection(block.document(), id))) {
            selected.push_back(copy);
        }
        where.parent = copiedParent == copyOf.end() ? where.parent : copiedParent->second;
        where.order = number(copy);
        scene.setPlacement(copy, where);
        scene.setRecord(copy, Part::Body, scene.record(id, Part::Body));
    }
    renumberGroups(block, copies);
    block.select(std::move(selected));
}

void deleteSelection(UndoBlock& block)
{
    auto& scene = block.scene();
    if (std::ranges::any_of(block.selection().nodes(), [&](NodeId id) { return scene.kind(id) == NodeKind::World; })) {
        throw Failure{"the world cannot be deleted"};
    }
    deleteEmptied(block, eraseAll(scene, affectedNodes(block.document())));
    block.select({});
}

void deleteEmptied(UndoBlock& block, NodeIds parents)
{
    auto& scene = block.scene();
    while (!parents.empty()) {
        const auto& tree = block.tree();
        auto emptied = Selection{std::move(parents)}.existingIn(scene).nodes();
        std::erase_if(emptied, [&](NodeId id) {
            return tree.childCount(id) > 0 || scene.kind(id) == NodeKind::World || scene.kind(id) == NodeKind::Layer;
        });
        parents = eraseAll(scene, emptied);
    }
}

NodeId ensureWorld(UndoBlock& block)
{
    auto& scene = block.scene();
    auto info = scene.info();
    if (info.world == NodeId::None) {
        Entity world{{{"classname", "worldspawn"}}};
        if (info.syntax == FaceSyntax::Valve) {
            world.set("mapversion", "220");
        }
        const auto orphans = block.tree().children(NodeId::None);
        info.world = block.newId();
        scene.setInfo(info);
        scene.setPlacement(info.world, {.kind = NodeKind::World, .order = 0}); // compilers want it first
        scene.setEntity(info.world, world);
        for (const auto id : orphans) {
            auto where = scene.placement(id);
            where.parent = info.world;
            scene.setPlacement(id, where);
        }
    }
    return info.world;
}

FaceStyle newFaceStyle(const Document& document)
{
    const auto info = document.scene().info();
    return {info.syntax, info.flagCount, document.settings().texture};
}

void requireInsideWorld(const Box& bounds)
{
    if (!bounds.isEmpty() && !worldBounds.contains(bounds)) {
        throw Failure{"that reaches beyond the world, which ends {} units from the origin", formatNumber(worldLimit)};
    }
}

} // namespace brushback
