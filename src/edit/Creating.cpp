#include "edit/Creating.h"

#include "edit/Naming.h"
#include "edit/Selecting.h"
#include "edit/Structure.h"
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
void dissolveLayer(Draft& draft, NodeId layer)
{
    const auto world = ensureWorld(draft);
    for (const auto member : draft.tree().children(layer)) {
        setParent(draft.scene(), member, world);
    }
    draft.scene().erase(layer);
}

} // namespace

void createBox(Draft& draft, const Box& bounds)
{
    createPrimitive(draft, Primitive::Box, bounds, 1);
}

void createEntity(Draft& draft, std::string_view classname, const Vec3& origin)
{
    requireInsideWorld({origin, origin});
    auto entity = newEntity(draft, classname);
    entity.setVector("origin", origin);
    const auto parent = homeForNewObjects(draft);
    const auto id = draft.newId();
    draft.scene().addEntity(id, NodeKind::Entity, parent, entity);
    setParent(draft.scene(), id, parent);
    draft.selectNodes({id});
}

Entity newEntity(const Level& level, std::string_view classname)
{
    requireClassname(classname);
    Entity entity{{{"classname", std::string{classname}}}};
    requireWritable(entity.keys.front());
    if (const Game game{level.tree()}; game.naming().areUnique) {
        entity.set(game.naming().nameKey, freshName(level, std::string{classname} + "_"));
    }
    const auto* definition = level.tree().definitions()->find(classname);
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

void deleteSelection(Draft& draft)
{
    auto& scene = draft.scene();
    if (std::ranges::any_of(draft.selection().nodes(), [&](NodeId id) { return scene.kind(id) == NodeKind::World; })) {
        throw Failure{"the world cannot be deleted"};
    }
    const auto activeLayer = activeLayerOf(draft.tree());
    auto layers = selectedRoots(draft);
    std::erase_if(layers, [&](NodeId id) { return scene.kind(id) != NodeKind::Layer; });
    if (!layers.empty()) {
        auto objects = draft.selection().without(layers).nodes();
        std::erase_if(objects, [&](NodeId id) { return !isEditable(draft, id); });
        draft.selectNodes(std::move(objects));
    }
    if (!draft.selection().isEmpty()) {
        deleteEmptied(draft, eraseAll(scene, affectedNodes(draft)));
    }
    for (const auto layer : layers) {
        dissolveLayer(draft, layer);
    }
    if (activeLayer != NodeId::None && !scene.contains(activeLayer)) {
        activateLayer(draft, scene.info().world);
    }
    draft.selectNodes({});
}

void deleteEmptied(Draft& draft, NodeIds parents)
{
    auto& scene = draft.scene();
    while (!parents.empty()) {
        const auto& tree = draft.tree();
        auto emptied = Selection{std::move(parents)}.existingIn(scene).nodes();
        std::erase_if(emptied, [&](NodeId id) { return tree.childCount(id) > 0 || isLayerOrWorld(scene.kind(id)); });
        parents = eraseAll(scene, emptied);
    }
}

NodeId ensureWorld(Draft& draft)
{
    auto& scene = draft.scene();
    auto info = scene.info();
    if (info.world == NodeId::None) {
        const auto world = newWorld(info.syntax);
        const auto orphans = draft.tree().children(NodeId::None);
        info.world = draft.newId();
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

FaceStyle newFaceStyle(const Level& level)
{
    const auto info = level.scene().info();
    return {info.syntax, info.flagCount, level.settings().texture};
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

void createPrimitive(Draft& draft, Primitive kind, const Box& bounds, std::size_t segments)
{
    constexpr std::size_t mostSegments = 64;
    requireInsideWorld(bounds);
    if (segments < 1 || segments > mostSegments) {
        throw Failure{"a shape has from 1 to {} segments", mostSegments};
    }
    const auto brushes = makePrimitive(kind, bounds, static_cast<int>(segments), newFaceStyle(draft));
    const auto parent = homeForNewObjects(draft);
    NodeIds made;
    for (const auto& brush : brushes) {
        draft.scene().addShape(made.emplace_back(draft.newId()), parent, brush);
    }
    draft.selectNodes(std::move(made));
}

} // namespace brushback
