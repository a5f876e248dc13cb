#pragma once

#include "geometry/Transform.h"
#include "scene/Entity.h"

namespace brushback {

/// Takes an entity's origin and direction along. A point entity that is turned gets an angle if it has none.
void transformEntity(Entity& entity, const Transform& change, bool isPointEntity);

/// Where its `angles`, `mangle` or `angle` points, if it has any.
std::optional<Vec3> directionOf(const Entity& entity);

/// Keeps the placement of a linked group or of a prefab instance true.
void transformGroup(Entity& group, const Transform& change);

/// Sixteen numbers, row by row. Text that is no usable transform counts as none.
Transform parseTransform(std::string_view text);
std::string formatTransform(const Transform& transform);
constexpr std::string_view identityText = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1";

} // namespace brushback
