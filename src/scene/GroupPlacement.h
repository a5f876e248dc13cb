#pragma once

#include "geometry/Transform.h"
#include "scene/Scene.h"

namespace brushback {

// A linked copy and a prefab instance each note, in a key of their group, how they have been placed.

/// Sixteen numbers, row by row. Text that is no usable transform counts as none.
Transform parseTransform(std::string_view text);
std::string formatTransform(const Transform& transform);

Transform placementOf(const Scene& scene, NodeId group, std::string_view key);
/// The transform that takes a group from where one value of its key puts it to where another does.
Transform carryBetween(const Scene& before, const Scene& after, NodeId group, std::string_view key);

/// Keeps both notes true.
void transformGroup(Entity& group, const Transform& change);

/// But for the noise of arithmetic.
bool isSameTransform(const Transform& first, const Transform& second);

} // namespace brushback
