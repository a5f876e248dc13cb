#include "geometry/Ray.h"

#include "geometry/Polyhedron.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace brushback {
namespace {

/// The part of a ray that lies behind all the planes given so far.
struct Stretch {
    const Ray& ray;
    RayHit entry{-std::numeric_limits<double>::infinity()};
    double exit = std::numeric_limits<double>::infinity();

    void cut(const Plane& plane, std::uint32_t face)
    {
        const double approach = glm::dot(plane.normal, ray.direction);
        const double height = plane.distanceTo(ray.origin);
        if (std::abs(approach) < 1e-12) {
            exit = height > 0 ? -1 : exit;
        } else if (approach > 0) {
            exit = std::min(exit, -height / approach);
        } else if (-height / approach > entry.distance) {
            entry = {-height / approach, plane.normal, face};
        }
    }

    std::optional<RayHit> hit() const
    {
        return entry.distance >= 0 && entry.distance <= exit ? std::optional{entry} : std::nullopt;
    }
};

Stretch stretchInside(const Ray& ray, const Box& box)
{
    Stretch stretch{ray};
    for (int axis = 0; axis < 3; ++axis) {
        stretch.cut({-unitVector(axis), -box.min[axis]}, 0);
        stretch.cut({unitVector(axis), box.max[axis]}, 0);
    }
    return stretch;
}

std::optional<RayHit> intersect(const Ray& ray, const PatchMesh& mesh)
{
    std::optional<RayHit> nearest;
    const auto triangles = mesh.triangles();
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        const auto& a = mesh.points[triangles[first]].position;
        const auto& b = mesh.points[triangles[first + 1]].position;
        const auto& c = mesh.points[triangles[first + 2]].position;
        Vec2 weights;
        double distance = 0;
        if (glm::intersectRayTriangle(ray.origin, ray.direction, a, b, c, weights, distance) && distance >= 0 &&
            (!nearest || distance < nearest->distance)) {
            const auto normal = glm::normalize(glm::cross(b - a, c - a));
            nearest = {distance, glm::faceforward(normal, ray.direction, normal)};
        }
    }
    return nearest;
}

} // namespace

std::optional<double> intersect(const Ray& ray, const Plane& plane)
{
    const double distance = -plane.distanceTo(ray.origin) / glm::dot(plane.normal, ray.direction);
    return std::isfinite(distance) && distance >= 0 ? std::optional{distance} : std::nullopt;
}

bool touches(const Ray& ray, const Box& box)
{
    const auto stretch = stretchInside(ray, box);
    return std::max(0.0, stretch.entry.distance) <= stretch.exit;
}

std::optional<RayHit> intersect(const Ray& ray, const Box& box)
{
    return stretchInside(ray, box).hit();
}

std::optional<RayHit> intersect(const Ray& ray, const Shape& shape)
{
    if (const auto* patch = std::get_if<Patch>(&shape)) {
        return intersect(ray, tessellate(*patch));
    }
    Stretch stretch{ray};
    for (const auto& side : buildPolyhedron(std::get<Brush>(shape)).sides) {
        stretch.cut(side.plane, side.face);
    }
    return stretch.hit();
}

std::optional<double> nearestAlong(const Ray& line, const Ray& ray)
{
    const double alignment = glm::dot(line.direction, ray.direction);
    const double spread = 1 - alignment * alignment;
    if (spread < 1e-6) {
        return std::nullopt;
    }
    const auto gap = ray.origin - line.origin;
    return (glm::dot(gap, line.direction) - alignment * glm::dot(gap, ray.direction)) / spread;
}

} // namespace brushback
