#pragma once

#include "geometry/Hull.h"

namespace brushback {

// Each takes solid brushes and gives finished ones, but no specks. A face that passes from one brush to another takes
// that one's contents.

/// The part of `brush` behind `face`.
std::optional<Brush> clip(const Brush& brush, const Face& face);
std::optional<Brush> intersect(const Brush& first, const Brush& second);
/// Pieces whose new faces are the cutter's. A side that the cutter does not reach stays closed.
std::vector<Brush> subtract(const Brush& brush, const Solid& cutter);
inline std::vector<Brush> subtract(const Brush& brush, const Brush& cutter)
{
    return subtract(brush, Solid{cutter});
}

/// What both hold, however little.
std::optional<Solid> commonPart(const Solid& first, const Solid& second);

} // namespace brushback
