#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

// Origins and angles go along, and so do textures while they are locked. Invalid brushes are carried too.

void moveSelection(UndoBlock& block, const Vec3& offset);
/// About the selection's centre. After a quarter turn, corners that were whole numbers still are.
void rotateSelection(UndoBlock& block, int axis, double degrees);
/// About a point of the user's choice.
void rotateSelection(UndoBlock& block, int axis, double degrees, const Vec3& pivot);
/// About `pivot`, or else the selection's centre.
void scaleSelection(UndoBlock& block, const Vec3& factors, std::optional<Vec3> pivot = std::nullopt);
void flipSelection(UndoBlock& block, int axis);
void transformSelection(UndoBlock& block, const Transform& change);

/// Exactly these nodes, without their children.
void transformNodes(UndoBlock& block, const NodeIds& nodes, const Transform& change);

} // namespace brushback
