#pragma once

#include "edit/Draft.h"

namespace brushback {

// Origins and angles go along, and so do textures while they are locked. Invalid brushes are carried too.

void moveSelection(Draft& draft, const Vec3& offset);
/// About `pivot`, or else the selection's centre; then corners that were whole numbers still are after a quarter turn.
void rotateSelection(Draft& draft, int axis, double degrees, const std::optional<Vec3>& pivot = std::nullopt);
/// About `pivot`, or else the selection's centre.
void scaleSelection(Draft& draft, const Vec3& factors, std::optional<Vec3> pivot = std::nullopt);
void flipSelection(Draft& draft, int axis);
void transformSelection(Draft& draft, const Transform& change);

/// Exactly these nodes, without their children.
void transformNodes(Draft& draft, const NodeIds& nodes, const Transform& change);

} // namespace brushback
