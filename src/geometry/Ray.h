#pragma once

#include "geometry/Shape.h"

namespace brushback {

struct Ray {
    Vec3 origin{0};
    /// Of length 1.
    Vec3 direction{0, 0, -1};

    Vec3 at(double distance) const { return origin + direction * distance; }
};

struct RayHit {
    double distance = 0;
    /// Of the surface that was hit, facing the ray.
    Vec3 normal{0};
    /// For a brush.
    std::uint32_t face = 0;
};

std::optional<double> intersect(const Ray& ray, const Plane& plane);
bool touches(const Ray& ray, const Box& box);

/// Where the ray enters. A ray that starts inside a solid does not hit it.
std::optional<RayHit> intersect(const Ray& ray, const Box& box);
std::optional<RayHit> intersect(const Ray& ray, const Shape& shape);

/// How far along `line`, in either direction, it comes nearest to `ray`. Nothing if they are parallel.
std::optional<double> nearestAlong(const Ray& line, const Ray& ray);

} // namespace brushback
