#pragma once

#include "geometry/Transform.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace brushback {

struct PatchPoint {
    Vec3 position{0};
    Vec2 texture{0};

    bool operator==(const PatchPoint&) const = default;
};

/// A sheet of quadratic Bezier pieces.
struct Patch {
    static constexpr std::size_t longestSide = 1023;

    std::string texture;
    /// The numbers that follow the size: three for patchDef2; for patchDef3, two subdivision counts before those.
    std::vector<double> parameters;
    std::size_t height = 0;
    /// Lists of `height` points, one after another.
    std::vector<PatchPoint> points;
    /// Medal of Honor's, after the parameters.
    std::string words;

    std::size_t width() const { return height == 0 ? 0 : points.size() / height; }
    bool fixesSubdivision() const { return parameters.size() == 5; }
    /// Both sides are odd and at least 3, and every point lies in the world.
    bool isValid() const;
    bool operator==(const Patch&) const = default;
};

/// Points on a patch's surface, in the same layout as its control points. Empty for an invalid patch.
struct PatchMesh {
    std::size_t height = 0;
    std::vector<PatchPoint> points;
    /// Every how many points a piece ends, along the width and the height.
    std::array<std::size_t, 2> steps{};

    std::size_t width() const { return height == 0 ? 0 : points.size() / height; }
    /// Three indices each.
    std::vector<std::uint32_t> triangles() const;
    Box bounds() const;
};

PatchMesh tessellate(const Patch& patch);
void transform(Patch& patch, const Transform& change);

} // namespace brushback
