#include "editing/operations/Creating.h"

#include "editing/operations/Naming.h"
#include "editing/operations/Selecting.h"
#include "editing/operations/Structure.h"
#include "formats/MapFormatter.h"
#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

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

/// Hands what the layer holds to the default layer.
void dissolveLayer(UndoBlock& block, NodeId layer)
{
    const auto world = ensureWorld(block);
    for (const auto member : block.tree().children(layer)) {
        setParent(block.scene(), member, world);
    }
    block.scene().erase(layer);
}

} // namespace

void createBox(UndoBlock& block, const Box& bounds)
{
    createPrimitive(block, Primitive::Box, bounds, 1);
}

void createEntity(UndoBlock& block, std::string_view classname, const Vec3& origin)
{
    requireInsideWorld({origin, origin});
    auto entity = newEntity(block.document(), classname);
    entity.setVector("origin", origin);
    const auto parent = homeForNewObjects(block);
    const auto id = block.newId();
    block.scene().addEntity(id, NodeKind::Entity, parent, entity);
    setParent(block.scene(), id, parent);
    block.select({id});
}

Entity newEntity(const Document& document, std::string_view classname)
{
    requireClassname(classname);
    Entity entity{{{"classname", std::string{classname}}}};
    requireWritable(entity.keys.front());
    if (const Game game{document.tree()}; game.naming().areUnique) {
        entity.set(game.naming().nameKey, freshName(document, std::string{classname} + "_"));
    }
    const auto* definition = document.tree().definitions()->find(classname);
    if (const auto* flags = definition != nullptr ? definition->find("spawnflags") : nullptr) {
        double bits = 0;
        std::ranges::for_each(flags->options, [&](const auto& flag) {
            bits += flag.isDefault ? parseNumber(flag.value).value_or(0) : 0;
        });
        if (bits > 0) {
            entity.set("spawnflags", formatNumber(bits));
        }
    }
    return entity;
}

void deleteSelection(UndoBlock& block)
{
    auto& scene = block.scene();
    if (std::ranges::any_of(block.selection().nodes(), [&](NodeId id) { return scene.kind(id) == NodeKind::World; })) {
        throw Failure{"the world cannot be deleted"};
    }
    const auto activeLayer = activeLayerOf(block.tree());
    auto layers = selectedRoots(block.document());
    std::erase_if(layers, [&](NodeId id) { return scene.kind(id) != NodeKind::Layer; });
    if (!layers.empty()) {
        auto objects = block.selection().without(layers).nodes();
        std::erase_if(objects, [&](NodeId id) { return !isEditable(block.document(), id); });
        block.select(std::move(objects));
    }
    if (!block.selection().isEmpty()) {
        deleteEmptied(block, eraseAll(scene, affectedNodes(block.document())));
    }
    for (const auto layer : layers) {
        dissolveLayer(block, layer);
    }
    if (activeLayer != NodeId::None && !scene.contains(activeLayer)) {
        activateLayer(block, scene.info().world);
    }
    block.select({});
}

void deleteEmptied(UndoBlock& block, NodeIds parents)
{
    auto& scene = block.scene();
    while (!parents.empty()) {
        const auto& tree = block.tree();
        auto emptied = Selection{std::move(parents)}.existingIn(scene).nodes();
        std::erase_if(emptied, [&](NodeId id) { return tree.childCount(id) > 0 || isLayerOrWorld(scene.kind(id)); });
        parents = eraseAll(scene, emptied);
    }
}

NodeId ensureWorld(UndoBlock& block)
{
    auto& scene = block.scene();
    auto info = scene.info();
    if (info.world == NodeId::None) {
        const auto world = newWorld(info.syntax);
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

Entity newWorld(FaceSyntax syntax)
{
    Entity world{{{"classname", "worldspawn"}}};
    if (syntax == FaceSyntax::Valve) {
        world.set("mapversion", "220");
    }
    return world;
}

void requireClassname(std::string_view classname)
{
    if (classname.empty() || equalsIgnoringCase(classname, "worldspawn")) {
        throw Failure{"an entity needs a classname other than worldspawn"};
    }
}

void createPrimitive(UndoBlock& block, Primitive kind, const Box& bounds, std::size_t segments)
{
    constexpr std::size_t mostSegments = 64;
    requireInsideWorld(bounds);
    if (segments < 1 || segments > mostSegments) {
        throw Failure{"a shape has from 1 to {} segments", mostSegments};
    }
    const auto brushes = makePrimitive(kind, bounds, static_cast<int>(segments), newFaceStyle(block.document()));
    const auto parent = homeForNewObjects(block);
    NodeIds made;
    for (const auto& brush : brushes) {
        block.scene().addShape(made.emplace_back(block.newId()), parent, brush);
    }
    block.select(std::move(made));
}

} // namespace brushback
