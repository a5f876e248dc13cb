#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// Pushes every face of the selection that lies in `plane` outwards by `distance`. Textures stay where they are.
void resizeSelection(UndoBlock& block, const Plane& plane, double distance);

/// Of the selection's faces that look most nearly along `direction`, the plane nearest to `point`, or else the
/// outermost.
Plane faceToward(const Document& document, const Vec3& direction, const std::optional<Vec3>& point);

} // namespace brushback
