#pragma once

#include "geometry/Transform.h"
#include "scene/Entity.h"

namespace brushback {

/// Takes an entity's origin and direction along. A point entity that is turned gets an angle if it has none.
void transformEntity(Entity& entity, const Transform& change, bool isPointEntity);

/// Keeps a linked group's `_tb_transformation` true.
void transformGroup(Entity& group, const Transform& change);

} // namespace brushback
