#include "editing/operations/Transforming.h"

#include "editing/operations/Creating.h"
#include "editing/operations/EntityTransform.h"
#include "editing/operations/Selecting.h"
#include "geometry/Polyhedron.h"
#include "scene/Bounds.h"
#include "scene/Encoding.h"
#include "support/Parallel.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

/// Up to this offset a shape is taken to be inside the world without building it, which keeps moves cheap.
constexpr double uncheckedOffset = 65536;

struct Records {
    std::string placement;
    /// Empty where the body stays as it is.
    std::string body;
};

Records transformedRecords(const Hierarchy& tree, NodeId id, const Transform& change)
{
    const auto& scene = tree.scene();
    auto where = scene.placement(id);
    std::string body;
    if (isShape(where.kind) && change.isTranslation()) {
        where.offset = tidy(where.offset + change.translation);
        if (!Box{Vec3{-uncheckedOffset}, Vec3{uncheckedOffset}}.contains({where.offset, where.offset})) {
            const auto bounds = ownBounds(tree, id);
            requireInsideWorld(bounds.isEmpty() ? Box{where.offset, where.offset} : bounds.moved(change.translation));
        }
    } else if (isShape(where.kind)) {
        auto shape = scene.unplacedShape(id);
        transform(shape, {change.linear, change(where.offset) - where.offset});
        body = encode(shape);
    } else if (where.kind == NodeKind::Entity || where.kind == NodeKind::Group) {
        auto entity = scene.entity(id);
        if (where.kind == NodeKind::Group) {
            transformGroup(entity, change);
        } else {
            transformEntity(entity, change, tree.isPointEntity(id));
            requireInsideWorld({entity.origin(), entity.origin()});
        }
        body = encode(entity);
    }
    return {encode(id, where), std::move(body)};
}

/// With texture lock off. Valve's axes still turn with their faces, or the texture would smear.
Brush withWorldTextures(Brush moved, const Brush& original, const Transform& change)
{
    for (std::size_t index = 0; index < moved.faces.size(); ++index) {
        auto& projection = moved.faces[index].projection;
        const auto turned = std::exchange(projection, original.faces[index].projection);
        if (auto* valve = std::get_if<ValveProjection>(&projection); valve != nullptr && !change.isTranslation()) {
            valve->axes = std::get<ValveProjection>(turned).axes;
        }
    }
    return moved;
}

Box selectionPivotBounds(const UndoBlock& block)
{
    const auto bounds = pivotBounds(block.tree(), affectedNodes(block.document()));
    return bounds.isEmpty() ? Box{Vec3{0}, Vec3{0}} : bounds;
}

} // namespace

void moveSelection(UndoBlock& block, const Vec3& offset)
{
    transformSelection(block, {.translation = offset});
}

void rotateSelection(UndoBlock& block, int axis, double degrees)
{
    const auto bounds = selectionPivotBounds(block);
    auto change = Transform::rotation(axis, degrees).about(bounds.centre());
    const auto turned = change(bounds);
    if (std::fmod(degrees, 90) == 0 && glm::round(bounds.min) == bounds.min && glm::round(bounds.max) == bounds.max) {
        // Truncating treats both directions alike, so the next quarter turn takes the half unit back.
        change.translation += bounds.min + glm::trunc(turned.min - bounds.min) - turned.min;
    }
    requireInsideWorld(turned);
    transformSelection(block, change);
}

void rotateSelection(UndoBlock& block, int axis, double degrees, const Vec3& pivot)
{
    const auto change = Transform::rotation(axis, degrees).about(pivot);
    requireInsideWorld(change(selectionPivotBounds(block)));
    transformSelection(block, change);
}

void scaleSelection(UndoBlock& block, const Vec3& factors, std::optional<Vec3> pivot)
{
    const auto bounds = selectionPivotBounds(block);
    const auto change = Transform::scaling(factors).about(pivot.value_or(bounds.centre()));
    if (!Box{Vec3{1e-3}, Vec3{1e6}}.contains({glm::abs(factors), glm::abs(factors)})) {
        throw Failure{"a scale factor must be from 0.001 to 1000000 in size"};
    }
    requireInsideWorld(change(bounds));
    const auto before = block.scene();
    const auto brushes = selectedBrushes(block.document());
    transformSelection(block, change);
    for (const auto id : brushes) {
        if (!buildPolyhedron(block.scene().brush(id)).isSolid() && buildPolyhedron(before.brush(id)).isSolid()) {
            throw Failure{"that would leave brush {} with no volume", number(id)};
        }
    }
}

void flipSelection(UndoBlock& block, int axis)
{
    transformSelection(
        block, Transform::scaling(Vec3{1} - 2.0 * unitVector(axis)).about(selectionPivotBounds(block).centre()));
}

void transformSelection(UndoBlock& block, const Transform& change)
{
    const auto nodes = affectedNodes(block.document());
    const auto before = block.scene();
    transformNodes(block, nodes, change);
    for (const auto id : block.settings().locksTextures ? NodeIds{} : nodes) {
        if (before.kind(id) == NodeKind::Brush) {
            block.scene().setShape(id, withWorldTextures(block.scene().brush(id), before.brush(id), change));
        }
    }
}

void transformNodes(UndoBlock& block, const NodeIds& nodes, const Transform& change)
{
    if (change.isTranslation() && change.translation == Vec3{0}) {
        return;
    }
    const auto& tree = block.tree();
    std::vector<Records> records(nodes.size());
    parallelFor(nodes.size(), 512,
                [&](std::size_t index) { records[index] = transformedRecords(tree, nodes[index], change); });
    auto& scene = block.scene();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        scene.setRecord(nodes[index], Part::Placement, records[index].placement);
        if (!records[index].body.empty()) {
            scene.setRecord(nodes[index], Part::Body, records[index].body);
        }
    }
}

} // namespace brushback
