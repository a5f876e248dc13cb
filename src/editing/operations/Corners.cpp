#include "editing/operations/Corners.h"

#include "editing/operations/Carving.h"
#include "editing/operations/Creating.h"
#include "editing/operations/Selecting.h"
#include "geometry/Hull.h"

#include <algorithm>

namespace brushback {
namespace {

/// Rebuilds a brush on its moved corners. Returns those that it then has, or nothing if it would be flat.
std::optional<std::vector<Vec3>> reshape(UndoBlock& block, NodeId id, const Brush& brush,
                                         const std::function<Vec3(const Vec3&)>& move)
{
    auto old = cornersOf(buildPolyhedron(brush));
    std::vector<Vec3> corners;
    std::ranges::transform(old, std::back_inserter(corners), move);
    if (std::ranges::equal(old, corners,
                           [](const Vec3& from, const Vec3& to) { return glm::distance(from, to) < 1e-7; })) {
        return old;
    }
    for (const auto& corner : corners) {
        requireInsideWorld({corner, corner});
    }
    const auto hull = hullOf(corners, brush.faces);
    if (hull) {
        block.scene().setShape(id, *hull);
    }
    return hull ? std::optional{cornersOf(buildPolyhedron(*hull))} : std::nullopt;
}

} // namespace

void moveCorners(UndoBlock& block, const std::vector<Vec3>& corners, const Vec3& offset)
{
    bool hasFoundOne = false;
    for (const auto& [id, brush] : selectedSolids(block.document())) {
        std::vector<Vec3> moved;
        const auto result = reshape(block, id, brush, [&](const Vec3& corner) {
            return holdsPoint(corners, corner) ? moved.emplace_back(tidy(corner + offset)) : corner;
        });
        if (!result || !std::ranges::all_of(moved, [&](const Vec3& corner) { return holdsPoint(*result, corner); })) {
            throw Failure{"that would make brush {} {}", number(id), result ? "concave" : "flat"};
        }
        hasFoundOne = hasFoundOne || !moved.empty();
    }
    if (!hasFoundOne) {
        throw Failure{"no selected brush has a corner there"};
    }
    auto handles = block.selection().handles();
    std::vector<Vec3> held;
    for (const auto& point : handles.points) {
        if (const auto moved = holdsPoint(corners, point) ? tidy(point + offset) : point; !holdsPoint(held, moved)) {
            held.push_back(moved);
        }
    }
    handles.points = std::move(held);
    block.setSelection(block.selection().withHandles(std::move(handles)));
}

void removeCorners(UndoBlock& block, const std::vector<Vec3>& corners)
{
    const auto before = block.scene();
    for (const auto& [id, brush] : selectedSolids(block.document())) {
        const auto own = cornersOf(buildPolyhedron(brush));
        const auto kept = std::ranges::find_if(own, [&](const Vec3& corner) { return !holdsPoint(corners, corner); });
        if (kept == own.end() || !reshape(block, id, brush, [&](const Vec3& corner) {
                return holdsPoint(corners, corner) ? *kept : corner;
            })) {
            throw Failure{"that would make brush {} flat", number(id)};
        }
    }
    if (hasSameContent(before, block.scene())) {
        throw Failure{"no selected brush has a corner there"};
    }
    block.setSelection(block.selection().withHandles({}));
}

void snapSelection(UndoBlock& block, double gridSize)
{
    if (gridSize < 0.01) {
        throw Failure{"the grid needs a size"};
    }
    const auto snapped = [&](const Vec3& point) { return snappedToGrid(point, gridSize); };
    for (const auto& [id, brush] : selectedSolids(block.document(), 0)) {
        if (!reshape(block, id, brush, snapped)) {
            throw Failure{"brush {} is thinner than the grid, and would collapse", number(id)};
        }
        // A face that kept its plane has its old points still.
        const auto reshaped = block.scene().brush(id);
        auto solid = solidOf(reshaped).value_or(Solid{reshaped, {}});
        putPointsOnGrid(solid, 1);
        putPointsOnGrid(solid, gridSize);
        if (solid.brush != reshaped) {
            block.scene().setShape(id, solid.brush);
        }
    }
    for (const auto id : affectedNodes(block.document())) {
        if (block.tree().isPointEntity(id) && block.scene().entity(id).vector("origin")) {
            auto entity = block.scene().entity(id);
            entity.setVector("origin", snapped(entity.origin()));
            requireInsideWorld({entity.origin(), entity.origin()});
            block.scene().setEntity(id, entity);
        }
    }
}

} // namespace brushback
