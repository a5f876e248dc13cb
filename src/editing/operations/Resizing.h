#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// Pushes every face of the selection that lies in `plane` outwards by `distance`. Textures stay where they are.
void resizeSelection(UndoBlock& block, const Plane& plane, double distance);

/// The plane of the selection's outermost face among those that look most nearly along `direction`.
Plane outermostFace(const Document& document, const Vec3& direction);

} // namespace brushback
