#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

// These act in every selected brush that has the corners, and are refused if one would become concave or flat.

/// The selection's handles go along.
void moveCorners(UndoBlock& block, const std::vector<Vec3>& corners, const Vec3& offset);
void removeCorners(UndoBlock& block, const std::vector<Vec3>& corners);
/// All corners, and origins too.
void snapSelection(UndoBlock& block, double gridSize);

} // namespace brushback
