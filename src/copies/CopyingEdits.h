#pragma once

#include "edit/Edit.h"
#include "game/Files.h"
#include "geometry/Vector.h"

namespace brushback::edits {

Edit link();
Edit prefabPlace(const Path& file, const Vec3& position);
Edit prefabUpdate();
Edit prefabRevert();
Edit prefabUnpack();
Edit prefabApply();

} // namespace brushback::edits
