#pragma once

#include "copies/Sameness.h"

namespace brushback {

// What Sameness.h offers, for brushes and patches. Other editors sort a brush's faces, so their order never counts.

/// In units, texels or degrees.
constexpr double transformNoise = 1e-3;
/// Other editors round what they save, and so their copies of one object lie this far apart.
constexpr double placeTolerance = 0.05;

Aspects differencesOf(const Shape& first, const Shape& second);
bool hasSameGeometry(const Shape& first, const Shape& second);
Shape keeping(const Aspects& aspects, const Shape& ours, const Shape& theirs);
Shape withEdit(const Shape& target, const Shape& before, const Shape& after);

/// The mean of its corners or control points, which any transform takes along.
Vec3 centroidOf(const Shape& shape);

} // namespace brushback
