#include "tools/Picking.h"

#include "edit/Selecting.h"
#include "geometry/Polyhedron.h"

#include <algorithm>

namespace brushback {
namespace {

FaceHandle handleOf(const Polyhedron& solid, const Polyhedron::Side& side, const Vec3& grabbed)
{
    const auto corners = solid.cornersOf(side);
    return {side.plane, {corners.begin(), corners.end()}, grabbed};
}

/// The point of an edge that is nearest to the pointer, and how many pixels away it is.
std::pair<Vec3, double> nearestOnEdge(const Camera& camera, const Pointer& pointer, const Vec3& from, const Vec3& to)
{
    const double length = glm::distance(from, to);
    const Ray edge{from, (to - from) / length};
    const auto point = edge.at(std::clamp(nearestAlong(edge, pointer.ray).value_or(0), 0.0, length));
    return {point, pixelsBetween(camera, pointer, point)};
}

std::optional<FaceHandle> nearestHiddenFace(const Level& level, const Camera& camera, const Pointer& pointer)
{
    double nearest = 48;
    const auto frustum = camera.frustum({pointer.pixel - QPointF{nearest, nearest}, QSizeF{nearest, nearest} * 2});
    std::optional<FaceHandle> found;
    for (const auto id : level.spatialIndex().query([&](const Box& box) { return frustum.sees(box); })) {
        if (level.scene().kind(id) != NodeKind::Brush || !isWithinSelection(level, id)) {
            continue;
        }
        const auto solid = buildPolyhedron(level.scene().brush(id));
        for (const auto& side : solid.sides) {
            const bool isHandle = camera.isFlat() ? std::abs(glm::dot(side.plane.normal, camera.forward())) < 0.99
                                                  : side.plane.distanceTo(camera.position) <= 0;
            const auto corners = solid.cornersOf(side);
            for (std::size_t index = 0; isHandle && index < corners.size(); ++index) {
                const auto [point, pixels] =
                    nearestOnEdge(camera, pointer, corners[index], corners[(index + 1) % corners.size()]);
                // Of two faces on one edge, the one that is seen more nearly edge-on wins.
                const double cost = pixels + std::abs(glm::dot(side.plane.normal, pointer.ray.direction));
                if (cost < nearest) {
                    nearest = cost;
                    found = handleOf(solid, side, point);
                }
            }
        }
    }
    return found;
}

} // namespace

double pixelsBetween(const Camera& camera, const Pointer& pointer, const Vec3& point)
{
    const auto pixel = camera.project(point);
    return pixel ? QLineF{*pixel, pointer.pixel}.length() : std::numeric_limits<double>::infinity();
}

std::vector<Pick> picksUnder(const Level& level, const Camera& camera, const Ray& ray)
{
    const auto& index = level.spatialIndex();
    auto picks = index.pick(ray);
    std::erase_if(picks, [&](const Pick& pick) { return !isSelectable(level, pick.node); });
    if (camera.isFlat()) {
        std::ranges::stable_sort(picks, {}, [&](const Pick& pick) {
            const auto size = index.boundsOf(pick.node).size();
            return glm::dot(size, camera.right()) * glm::dot(size, camera.up());
        });
    }
    return picks;
}

Vec3 pointUnder(const Level& level, const Camera& camera, const Ray& ray)
{
    constexpr double furthestGround = 4096;
    constexpr double inTheAir = 256;
    for (const auto& pick : level.spatialIndex().pick(ray)) {
        if (isVisible(level, pick.node)) {
            return ray.at(pick.hit.distance);
        }
    }
    if (camera.isFlat()) {
        return ray.at(*intersect(ray, Plane{camera.forward(), 0}));
    }
    const auto ground = intersect(ray, Plane{unitVector(2), 0});
    return ray.at(ground && *ground < furthestGround ? *ground : inTheAir);
}

std::optional<FaceHandle> faceHandleUnder(const Level& level, const Camera& camera, const Pointer& pointer)
{
    if (level.selection().isEmpty()) {
        return std::nullopt;
    }
    for (const auto& [id, hit] : camera.isFlat() ? std::vector<Pick>{} : picksUnder(level, camera, pointer.ray)) {
        if (level.scene().kind(id) == NodeKind::Brush && isWithinSelection(level, id)) {
            const auto solid = buildPolyhedron(level.scene().brush(id));
            return handleOf(solid, *solid.sideOf(hit.face), pointer.ray.at(hit.distance));
        }
    }
    return nearestHiddenFace(level, camera, pointer);
}

} // namespace brushback
