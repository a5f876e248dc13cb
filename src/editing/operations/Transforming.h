#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

// Textures, origins and angles go along. Invalid brushes are carried too.

void moveSelection(UndoBlock& block, const Vec3& offset);
/// About the selection's centre. After a quarter turn, corners that were whole numbers still are.
void rotateSelection(UndoBlock& block, int axis, double degrees);
void flipSelection(UndoBlock& block, int axis);
void transformSelection(UndoBlock& block, const Transform& change);

/// Exactly these nodes, without their children.
void transformNodes(UndoBlock& block, const NodeIds& nodes, const Transform& change);

} // namespace brushback
