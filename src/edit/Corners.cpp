#include "edit/Corners.h"

#include "edit/Carving.h"
#include "edit/Creating.h"
#include "edit/Selecting.h"
#include "geometry/Hull.h"

#include <algorithm>

namespace brushback {
namespace {

/// Rebuilds a brush on its moved corners. Returns those that it then has, or nothing if it would be flat.
std::optional<std::vector<Vec3>> reshape(Draft& draft, NodeId id, const Brush& brush,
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
        draft.scene().setShape(id, *hull);
    }
    return hull ? std::optional{cornersOf(buildPolyhedron(*hull))} : std::nullopt;
}

} // namespace

void moveCorners(Draft& draft, const std::vector<Vec3>& corners, const Vec3& offset)
{
    bool hasFoundOne = false;
    for (const auto& [id, brush] : selectedSolids(draft)) {
        std::vector<Vec3> moved;
        const auto result = reshape(draft, id, brush, [&](const Vec3& corner) {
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
    auto handles = draft.selection().handles();
    std::vector<Vec3> held;
    for (const auto& point : handles.points) {
        if (const auto moved = holdsPoint(corners, point) ? tidy(point + offset) : point; !holdsPoint(held, moved)) {
            held.push_back(moved);
        }
    }
    handles.points = std::move(held);
    draft.select(draft.selection().withHandles(std::move(handles)));
}

void removeCorners(Draft& draft, const std::vector<Vec3>& corners)
{
    const auto before = draft.scene();
    for (const auto& [id, brush] : selectedSolids(draft)) {
        const auto own = cornersOf(buildPolyhedron(brush));
        const auto kept = std::ranges::find_if(own, [&](const Vec3& corner) { return !holdsPoint(corners, corner); });
        if (kept == own.end() || !reshape(draft, id, brush, [&](const Vec3& corner) {
                return holdsPoint(corners, corner) ? *kept : corner;
            })) {
            throw Failure{"that would make brush {} flat", number(id)};
        }
    }
    if (hasSameContent(before, draft.scene())) {
        throw Failure{"no selected brush has a corner there"};
    }
    draft.select(draft.selection().withHandles({}));
}

void snapSelection(Draft& draft, double gridSize)
{
    if (gridSize < 0.01) {
        throw Failure{"the grid needs a size"};
    }
    const auto snapped = [&](const Vec3& point) { return snappedToGrid(point, gridSize); };
    for (const auto& [id, brush] : selectedSolids(draft, 0)) {
        if (!reshape(draft, id, brush, snapped)) {
            throw Failure{"brush {} is thinner than the grid, and would collapse", number(id)};
        }
        // A face that kept its plane has its old points still.
        const auto reshaped = draft.scene().brush(id);
        auto solid = solidOf(reshaped).value_or(Solid{reshaped, {}});
        putPointsOnGrid(solid, 1);
        putPointsOnGrid(solid, gridSize);
        if (solid.brush != reshaped) {
            draft.scene().setShape(id, solid.brush);
        }
    }
    for (const auto id : affectedNodes(draft)) {
        if (draft.tree().isPointEntity(id) && draft.scene().entity(id).vector("origin")) {
            auto entity = draft.scene().entity(id);
            entity.setVector("origin", snapped(entity.origin()));
            requireInsideWorld({entity.origin(), entity.origin()});
            draft.scene().setEntity(id, entity);
        }
    }
}

} // namespace brushback
