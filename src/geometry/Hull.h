#pragma once

#include "geometry/Solid.h"

namespace brushback {

constexpr std::size_t mostHullCorners = 512;

/// The convex hull of points inside the world, as a finished brush; nothing if it is flat or too thin. A face of
/// `models` that lies in one of its planes is taken as it is, and the others are textured like the nearest. Fails if
/// the hull has too many corners. The points and the models may be many: the cost grows with their number times the
/// hull's faces.
std::optional<Brush> hullOf(std::span<const Vec3> points, std::span<const Face> models);

} // namespace brushback
