#pragma once

#include "geometry/Brush.h"

#include <span>

namespace brushback {

/// Why a brush is no solid.
enum class BrushFault : std::uint8_t { None, NotFinite, Open, NoVolume };

/// Why a face adds nothing to its brush.
enum class FaceFault : std::uint8_t { NoPlane, RepeatedPlane, NoArea };

/// The solid that a brush's planes enclose.
struct Polyhedron {
    struct Side {
        std::uint32_t face;
        std::uint32_t firstCorner;
        std::uint32_t cornerCount;
        Plane plane;
    };
    struct IdleFace {
        std::uint32_t face;
        FaceFault fault;
    };

    BrushFault fault = BrushFault::None;
    /// Empty if there is a fault.
    std::vector<Side> sides;
    /// Side by side, each anticlockwise as seen from outside.
    std::vector<Vec3> corners;
    std::vector<IdleFace> idleFaces;
    /// With a fault, the bounds of the planes' points, so that the brush can still be found.
    Box bounds;

    bool isSolid() const { return fault == BrushFault::None; }
    std::span<const Vec3> cornersOf(const Side& side) const { return {&corners[side.firstCorner], side.cornerCount}; }
    /// Null for an idle face.
    const Side* sideOf(std::uint32_t face) const;
    double areaOf(const Side& side) const;
    double volume() const;
};

/// O(faces squared).
Polyhedron buildPolyhedron(const Brush& brush);

/// Requires a solid.
Brush withoutIdleFaces(Brush brush);

} // namespace brushback
