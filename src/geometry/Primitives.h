#pragma once

#include "geometry/Brush.h"

namespace brushback {

enum class Primitive : std::uint8_t { Box, Cylinder, Cone, Wedge, Arch, Stairs };

constexpr std::string_view nameOf(Primitive kind)
{
    return std::array{"box", "cylinder", "cone", "wedge", "arch", "stairs"}[static_cast<std::size_t>(kind)];
}

/// The brushes of a shape that fills `bounds`. `segments` counts the sides of a cylinder or cone, the stones of an arch
/// or the steps. Cylinders and cones stand upright; the others run along the longer level side. Fails if the box is too
/// small for that many.
std::vector<Brush> makePrimitive(Primitive kind, const Box& bounds, int segments, const FaceStyle& style);

} // namespace brushback
