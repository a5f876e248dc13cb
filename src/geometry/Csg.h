#pragma once

#include "geometry/Polyhedron.h"

namespace brushback {

// Each takes solid brushes, and gives solid brushes without idle faces. Slivers are dropped.

/// The same plane and texture, looking the other way.
Face reversed(Face face);
/// A face on these points, textured like the face of `models` that looks most nearly the same way.
Face faceLike(const PlanePoints& points, std::span<const Face> models);

/// The part of `brush` behind `face`.
std::optional<Brush> clip(const Brush& brush, const Face& face);
std::optional<Brush> intersect(const Brush& first, const Brush& second);
/// Pieces that do not overlap, whose new faces are the cutter's.
std::vector<Brush> subtract(const Brush& brush, const Brush& cutter);
/// Walls that do not overlap; none if they would leave no room inside.
std::vector<Brush> hollow(const Brush& brush, double thickness);

constexpr std::size_t mostHullPoints = 512;
/// The convex hull. A face of `models` that lies in one of its planes is taken as it is. O(points squared).
std::optional<Brush> hullOf(std::vector<Vec3> points, std::span<const Face> models);

/// Each once.
std::vector<Vec3> cornersOf(const Polyhedron& solid);
inline bool isSamePoint(const Vec3& first, const Vec3& second)
{
    return glm::distance(first, second) < 1e-3;
}
bool holdsPoint(std::span<const Vec3> points, const Vec3& point);

} // namespace brushback
