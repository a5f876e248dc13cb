#pragma once

#include "geometry/Vector.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace brushback {

/// Indices of points, clockwise as seen from outside.
using HullTriangle = std::array<std::uint32_t, 3>;

/// The point as the hull sees it: rounded to about a millionth of a unit, so that whole numbers decide every test.
Vec3 onHullLattice(const Vec3& point);

/// The surface of the convex hull of points inside the world, or nothing if they lie in one plane. Neighbouring
/// triangles may be coplanar. Quickhull with exact arithmetic, O(n log n) expected.
std::vector<HullTriangle> triangulateHull(std::span<const Vec3> points);

} // namespace brushback
