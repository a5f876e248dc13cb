#pragma once

#include "geometry/Solid.h"

namespace brushback {

/// False for a speck: a piece that is not sound, or has less than a hundredth of a cubic unit.
bool isSubstantial(const std::optional<Solid>& piece);
/// Finished.
std::optional<Brush> unlessSpeck(std::optional<Solid> piece);

/// The part of `solid` behind `face`, however little.
std::optional<Solid> behind(const Solid& solid, const Face& face);

/// Cutting along the axes first gives the pieces that a mapper would have drawn.
Sides axialFirst(Sides sides);

/// Cuts off `rest` what lies in front of each face in turn, and leaves it what is behind them all. A cut that would
/// make a speck is not made, since dropping the speck would leave a crack between the pieces.
std::vector<Brush> peel(std::optional<Solid>& rest, const std::vector<Face>& faces);

} // namespace brushback
