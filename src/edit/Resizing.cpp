#include "edit/Resizing.h"

#include "edit/Creating.h"
#include "edit/Selecting.h"
#include "geometry/Solid.h"
#include "support/Failure.h"

#include <algorithm>

namespace brushback {

void resizeSelection(Draft& draft, const Plane& plane, double distance)
{
    for (const auto id : selectedBrushes(draft)) {
        auto brush = draft.scene().brush(id);
        const auto liesInPlane = [&](const Face& face) { return face.plane().value_or(Plane{}).coincidesWith(plane); };
        if (distance == 0 || std::ranges::none_of(brush.faces, liesInPlane) || !buildPolyhedron(brush).isSolid()) {
            continue;
        }
        for (auto& face : brush.faces) {
            if (liesInPlane(face)) {
                movePlane(face, plane.normal * distance);
            }
        }
        const auto shape = buildPolyhedron(brush);
        // Far enough out, a brush counts as open.
        requireInsideWorld(distance > 0 && !shape.isSolid() ? worldBounds.grown(1) : shape.bounds);
        const auto resized = finished(solidOf(std::move(brush)));
        if (!resized) {
            throw Failure{"that would leave a brush with no volume"};
        }
        draft.scene().setShape(id, *resized);
    }
}

Plane faceToward(const Level& level, const Vec3& direction, const std::optional<Vec3>& point)
{
    if (!std::isnormal(glm::length(direction))) {
        throw Failure{"the direction needs a length"};
    }
    const auto rank = [&](const Plane& plane) {
        return std::pair{std::rint(glm::dot(plane.normal, glm::normalize(direction)) * 1e9),
                         point ? -std::abs(plane.distanceTo(*point)) : plane.distance};
    };
    std::optional<Plane> best;
    for (const auto id : selectedBrushes(level)) {
        for (const auto& side : buildPolyhedron(level.scene().brush(id)).sides) {
            best = !best || rank(side.plane) > rank(*best) ? side.plane : best;
        }
    }
    if (!best) {
        throw Failure{"no valid brush is selected"};
    }
    return *best;
}

} // namespace brushback
