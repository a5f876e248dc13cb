#pragma once

#include "geometry/Polyhedron.h"

namespace brushback {

/// Compilers and TrenchBroom take a point that is this near to a plane to lie on it.
constexpr double flatness = 1e-4;
/// TrenchBroom collapses edges shorter than 0.01, after moving corners by up to 0.001, and drops a brush that this
/// leaves flat. No tool makes a brush thinner than this.
constexpr double leastThickness = 1.0 / 64;

using Sides = std::vector<Polyhedron::Side>;

/// A brush with its polyhedron, which is dear to build.
struct Solid {
    Brush brush;
    Polyhedron shape = buildPolyhedron(brush);

    bool reachesPast(const Plane& plane, double margin = flatness) const;
    bool reachesBehind(const Plane& plane) const { return reachesPast({-plane.normal, -plane.distance}); }
};

/// Without idle faces. Nothing if the faces enclose no volume.
std::optional<Solid> solidOf(Brush brush);

/// Whether it is solid, and thick enough for other programs to keep it.
bool isSound(const Polyhedron& shape);

/// What every tool does last. Drops faces that are too small or too alike for other programs, which only ever
/// adds a trace of volume, and gives faces whose corners are on the grid plane points there. Nothing if the solid is
/// not sound.
std::optional<Brush> finished(std::optional<Solid> solid);

/// Each face with all its corners on the grid is given three of them, unless its points are whole or on that grid too.
void putPointsOnGrid(Solid& solid, double gridSize);
bool isOnGrid(std::span<const Vec3> points, double gridSize);
Vec3 snappedToGrid(const Vec3& point, double gridSize);

/// Each once.
std::vector<Vec3> cornersOf(const Polyhedron& shape);
inline bool isSamePoint(const Vec3& first, const Vec3& second)
{
    return glm::distance(first, second) < 1e-3;
}
bool holdsPoint(std::span<const Vec3> points, const Vec3& point);

} // namespace brushback
