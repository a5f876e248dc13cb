#pragma once

#include "geometry/Hull.h"

namespace brushback {

// Each takes solid brushes and gives finished ones. None makes a speck: a piece that is not sound, or has less than a
// hundredth of a cubic unit. A face that passes from one brush to another takes that one's contents.

/// The part of `brush` behind `face`.
std::optional<Brush> clip(const Brush& brush, const Face& face);
std::optional<Brush> intersect(const Brush& first, const Brush& second);
/// Pieces whose new faces are the cutter's. A cut that would part a speck from the rest is not made, so there is never
/// a crack between pieces.
std::vector<Brush> subtract(const Brush& brush, const Solid& cutter);
inline std::vector<Brush> subtract(const Brush& brush, const Brush& cutter)
{
    return subtract(brush, Solid{cutter});
}
/// Walls that do not overlap; none if they would be specks, or leave no room inside.
std::vector<Brush> hollow(const Brush& brush, double thickness);

/// What both hold, however little.
std::optional<Solid> commonPart(const Solid& first, const Solid& second);

} // namespace brushback
