#include "scene/Scene.h"

#include "scene/Encoding.h"
#include "scene/Migration.h"

namespace brushback {
namespace {

constexpr std::uint32_t partCount = 4;
constexpr std::uint32_t keysPerRow = partCount * recordsPerLeaf;

/// A leaf holds one part of neighbouring nodes, and their other parts lie in the leaves beside it.
RecordKey keyOf(NodeId id, Part part)
{
    return number(id) / recordsPerLeaf * keysPerRow + number(part) * recordsPerLeaf + number(id) % recordsPerLeaf;
}

Shape shapeOf(const Scene& scene, NodeId id, NodeKind kind)
{
    auto shape = decodeShape(kind, scene.record(id, Part::Body));
    if (auto* brush = std::get_if<Brush>(&shape); brush != nullptr && scene.info().hasTieMargin) {
        for (auto& face : brush->faces) {
            if (auto* standard = std::get_if<StandardProjection>(&face.projection)) {
                standard->tieMargin = q3map2TieMargin;
            }
        }
    }
    return shape;
}

} // namespace

Scene::Scene(Table table) : m_table{std::move(table)}
{
    migrate(*this);
}

Placement Scene::placement(NodeId id) const
{
    return decodePlacement(id, record(id, Part::Placement));
}

Entity Scene::entity(NodeId id) const
{
    return decodeEntity(record(id, Part::Body));
}

std::optional<std::string_view> Scene::value(NodeId id, std::string_view key) const
{
    return decodeValue(record(id, Part::Body), key);
}

Shape Scene::shape(NodeId id) const
{
    const auto where = placement(id);
    return translated(shapeOf(*this, id, where.kind), where.offset);
}

Shape Scene::unplacedShape(NodeId id) const
{
    return shapeOf(*this, id, kind(id));
}

LevelInfo Scene::info() const
{
    return decodeLevelInfo(record(NodeId::None, Part::Body));
}

void Scene::setInfo(const LevelInfo& info)
{
    setRecord(NodeId::None, Part::Body, encode(info));
}

void Scene::addEntity(NodeId id, NodeKind kind, NodeId parent, const Entity& entity)
{
    setPlacement(id, {kind, parent, static_cast<double>(number(id))});
    setEntity(id, entity);
}

void Scene::addShape(NodeId id, NodeId parent, const Shape& shape)
{
    const auto kind = std::holds_alternative<Brush>(shape) ? NodeKind::Brush : NodeKind::Patch;
    setPlacement(id, {kind, parent, static_cast<double>(number(id))});
    setRecord(id, Part::Body, encode(shape));
}

void Scene::setPlacement(NodeId id, const Placement& placement)
{
    setRecord(id, Part::Placement, encode(id, placement));
}

void Scene::setEntity(NodeId id, const Entity& entity)
{
    setRecord(id, Part::Body, encode(entity));
}

void Scene::setShape(NodeId id, const Shape& shape)
{
    auto where = placement(id);
    where.offset = Vec3{0};
    setPlacement(id, where);
    setUnplacedShape(id, shape);
}

void Scene::setUnplacedShape(NodeId id, const Shape& shape)
{
    setRecord(id, Part::Body, encode(shape));
}

void Scene::erase(NodeId id)
{
    setRecord(id, Part::Placement, {});
    setRecord(id, Part::Body, {});
}

std::string_view Scene::record(NodeId id, Part part) const
{
    return number(id) <= largestNodeId ? m_table.get(keyOf(id, part)) : std::string_view{};
}

void Scene::setRecord(NodeId id, Part part, std::string_view bytes)
{
    m_table.set(keyOf(id, part), bytes);
}

bool forEachDifference(const Scene& before, const Scene& after, const PartVisitor& visit)
{
    return forEachDifference(before.table(), after.table(), [&](RecordKey key, auto old, auto now) {
        return visit(static_cast<NodeId>(key / keysPerRow * recordsPerLeaf + key % recordsPerLeaf),
                     static_cast<Part>(key % keysPerRow / recordsPerLeaf), old, now);
    });
}

NodeIds firstShapes(const Scene& scene)
{
    constexpr std::uint32_t lastLookedAt = 32;
    NodeIds shapes;
    for (std::uint32_t id = 1; id <= lastLookedAt; ++id) {
        if (scene.contains(NodeId{id}) && isShape(scene.kind(NodeId{id}))) {
            shapes.push_back(NodeId{id});
        }
    }
    return shapes;
}

Vec3 brushOriginUnder(const Scene& scene, NodeId parent)
{
    const bool isLocal = scene.info().hasLocalBrushes && scene.kind(parent) != NodeKind::World;
    return isLocal ? scene.entity(parent).origin() : Vec3{0};
}

std::string_view worldValue(const Scene& scene, std::string_view key)
{
    const auto world = scene.info().world;
    return world == NodeId::None ? "" : scene.value(world, key).value_or("");
}

} // namespace brushback
