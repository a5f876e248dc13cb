#pragma once

#include "edit/Draft.h"

namespace brushback {

// These act in every selected brush that has the corners, and are refused if one would become concave or flat.

/// The selection's handles go along.
void moveCorners(Draft& draft, const std::vector<Vec3>& corners, const Vec3& offset);
void removeCorners(Draft& draft, const std::vector<Vec3>& corners);
/// All corners, and origins too.
void snapSelection(Draft& draft, double gridSize);

} // namespace brushback
