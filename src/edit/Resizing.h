#pragma once

#include "edit/Draft.h"

namespace brushback {

/// Pushes every face of the selection that lies in `plane` outwards by `distance`. Textures stay where they are.
void resizeSelection(Draft& draft, const Plane& plane, double distance);

/// Of the selection's faces that look most nearly along `direction`, the plane nearest to `point`, or else the
/// outermost.
Plane faceToward(const Level& level, const Vec3& direction, const std::optional<Vec3>& point);

} // namespace brushback
