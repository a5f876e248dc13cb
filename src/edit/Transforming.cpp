#include "edit/Transforming.h"

#include "edit/Creating.h"
#include "edit/GroupKinds.h"
#include "edit/Selecting.h"
#include "game/Directions.h"
#include "geometry/Polyhedron.h"
#include "geometry/Solid.h"
#include "scene/Bounds.h"
#include "scene/Encoding.h"
#include "scene/GroupPlacement.h"
#include "support/Parallel.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

/// Building a brush takes far longer than moving it. One whose planes are all given near the origin is taken to lie
/// inside the world, which only a needle of nearly parallel faces would not.
bool mayLeaveWorld(const Shape& shape, const Vec3& offset)
{
    const auto* brush = std::get_if<Brush>(&shape);
    const auto safe = Box{Vec3{-worldLimit / 4}, Vec3{worldLimit / 4}}.moved(-offset);
    return brush == nullptr || std::ranges::any_of(brush->faces, [&](const Face& face) {
               const auto* points = std::get_if<PlanePoints>(&face.definition);
               const auto point =
                   points != nullptr ? points->front() : Vec3{std::get<PlaneEquation>(face.definition).constant};
               return !safe.contains({point, point});
           });
}

/// What lies outside already may still be moved, so that it can be brought back.
void requireStaysInWorld(const Shape& shape, const Vec3& offset, const std::function<Box()>& boundsBefore)
{
    if (!mayLeaveWorld(shape, offset)) {
        return;
    }
    const auto reach = [](const Box& box) { return glm::max(glm::abs(box.min), glm::abs(box.max)); };
    const auto own = boundsOf(shape);
    const auto bounds = own.isEmpty() ? Box{offset, offset} : own.moved(offset);
    const auto before = boundsBefore();
    if (before.isEmpty() || glm::any(glm::greaterThan(reach(bounds), glm::max(reach(before), Vec3{worldLimit})))) {
        requireInsideWorld(bounds);
    }
}

struct Records {
    std::string placement;
    /// Empty where the body stays as it is.
    std::string body;
};

Records transformedRecords(const Hierarchy& tree, NodeId id, const Transform& change, const Game& game)
{
    const auto& scene = tree.scene();
    const auto boundsBefore = [&] { return ownBounds(tree, id); };
    auto where = scene.placement(id);
    std::string body;
    if (isShape(where.kind) && change.isTranslation()) {
        where.offset = tidy(where.offset + change.translation);
        requireStaysInWorld(scene.unplacedShape(id), where.offset, boundsBefore);
    } else if (isShape(where.kind)) {
        auto shape = scene.unplacedShape(id);
        transform(shape, {change.linear, change(where.offset) - where.offset});
        requireStaysInWorld(shape, where.offset, boundsBefore);
        body = encode(shape);
    } else if (where.kind == NodeKind::Entity || where.kind == NodeKind::Group) {
        auto entity = scene.entity(id);
        if (where.kind == NodeKind::Group) {
            transformGroup(entity, change);
        } else {
            transformEntity(entity, change, tree.isPointEntity(id), game);
            requireInsideWorld({entity.origin(), entity.origin()});
        }
        body = encode(entity);
    }
    return {encode(id, where), std::move(body)};
}

template <typename Test>
bool isInMovedGroup(const Scene& scene, const Selection& moved, NodeId id, Test isWanted)
{
    for (auto above = scene.parent(id); moved.contains(above); above = scene.parent(above)) {
        if (isWanted(above)) {
            return true;
        }
    }
    return false;
}

/// A linked copy's textures go along whatever the lock says, or moving it would shift those of all the others.
void leaveTextures(Draft& draft, const Scene& before, const Selection& moved, const Transform& change)
{
    const auto isLinked = [&](NodeId group) { return isLinkedCopy(draft, group); };
    for (const auto id : moved.nodes()) {
        if (before.kind(id) == NodeKind::Brush && !isInMovedGroup(before, moved, id, isLinked)) {
            auto brush = before.brush(id);
            transformPlanes(brush, change);
            draft.scene().setShape(id, brush);
        }
    }
}

/// Those that finished() would change or refuse.
NodeIds unfinishedBrushes(const Scene& scene, NodeIds nodes)
{
    const auto isUnfinished = [](const Brush& brush) { return finished(solidOf(brush)) != brush; };
    parallelFor(nodes.size(), 256, [&](std::size_t index) {
        if (scene.kind(nodes[index]) != NodeKind::Brush || !isUnfinished(scene.brush(nodes[index]))) {
            nodes[index] = NodeId::None;
        }
    });
    std::erase(nodes, NodeId::None);
    return nodes;
}

Box selectionPivotBounds(const Draft& draft)
{
    const auto nodes = affectedNodes(draft);
    if (nodes.size() == 1 && draft.tree().isPointEntity(nodes.front())) {
        const auto anchor = anchorOf(draft.tree().scene().entity(nodes.front()), Game{draft.tree()});
        return {anchor, anchor};
    }
    const auto bounds = pivotBounds(draft.tree(), nodes);
    return bounds.isEmpty() ? Box{Vec3{0}, Vec3{0}} : bounds;
}

} // namespace

void moveSelection(Draft& draft, const Vec3& offset)
{
    transformSelection(draft, {.translation = offset});
}

void rotateSelection(Draft& draft, int axis, double degrees, const std::optional<Vec3>& pivot)
{
    if (pivot) {
        transformSelection(draft, Transform::rotation(axis, degrees).about(*pivot));
        return;
    }
    const auto bounds = selectionPivotBounds(draft);
    auto change = Transform::rotation(axis, degrees).about(bounds.centre());
    const auto turned = change(bounds);
    if (std::fmod(degrees, 90) == 0 && glm::round(bounds.min) == bounds.min && glm::round(bounds.max) == bounds.max) {
        // Truncating treats both directions alike, so the next quarter turn takes the half unit back.
        change.translation += bounds.min + glm::trunc(turned.min - bounds.min) - turned.min;
    }
    transformSelection(draft, change);
}

void scaleSelection(Draft& draft, const Vec3& factors, std::optional<Vec3> pivot)
{
    const auto bounds = selectionPivotBounds(draft);
    const auto change = Transform::scaling(factors).about(pivot.value_or(bounds.centre()));
    if (!Box{Vec3{1e-3}, Vec3{1e6}}.contains({glm::abs(factors), glm::abs(factors)})) {
        throw Failure{"a scale factor must be from 0.001 to 1000000 in size"};
    }
    requireInsideWorld(change(bounds));
    const auto before = draft.scene();
    const Selection moved{affectedNodes(draft)};
    transformSelection(draft, change);
    // Tidying a brush of a copy would count as an edit of all the copies.
    const auto isCopy = [&](NodeId group) { return isLinkedCopy(draft, group) || isInstance(before, group); };
    for (const auto id : unfinishedBrushes(draft.scene(), moved.nodes())) {
        const auto result = finished(solidOf(draft.scene().brush(id)));
        if (!result && isSound(buildPolyhedron(before.brush(id)))) {
            throw Failure{"that would leave brush {} with no volume", number(id)};
        }
        // Faces that were idle already are the file's, and for Fix to drop.
        if (result && !isInMovedGroup(before, moved, id, isCopy) &&
            buildPolyhedron(before.brush(id)).idleFaces.empty()) {
            draft.scene().setShape(id, *result);
        }
    }
}

void flipSelection(Draft& draft, int axis)
{
    transformSelection(
        draft, Transform::scaling(Vec3{1} - 2.0 * unitVector(axis)).about(selectionPivotBounds(draft).centre()));
}

void transformSelection(Draft& draft, const Transform& change)
{
    const auto nodes = affectedNodes(draft);
    const auto before = draft.scene();
    transformNodes(draft, nodes, change);
    if (!draft.settings().locksTextures) {
        leaveTextures(draft, before, Selection{nodes}, change);
    }
    draft.noteTransform(before, nodes, change);
}

void transformNodes(Draft& draft, const NodeIds& nodes, const Transform& change)
{
    if (change.isTranslation() && change.translation == Vec3{0}) {
        return;
    }
    const auto& tree = draft.tree();
    const Game game{tree};
    std::vector<Records> records(nodes.size());
    parallelFor(nodes.size(), 512,
                [&](std::size_t index) { records[index] = transformedRecords(tree, nodes[index], change, game); });
    auto& scene = draft.scene();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        scene.setRecord(nodes[index], Part::Placement, records[index].placement);
        if (!records[index].body.empty()) {
            scene.setRecord(nodes[index], Part::Body, records[index].body);
        }
    }
}

} // namespace brushback
