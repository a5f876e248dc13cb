#pragma once

#include "render/Batch.h"
#include "scene/ChangeSet.h"
#include "scene/Selection.h"

#include <memory>
#include <span>

namespace brushback {

// Geometry that belongs to no node's state, and is drawn in one colour over the level.

/// What a comparison has removed, where it stood. `present` is the tree of the scene that is shown.
std::vector<std::unique_ptr<Batch>> buildGhosts(const ChangeSet& comparison, const Hierarchy& present);
std::vector<std::unique_ptr<Batch>> buildFaceMarks(const Scene& scene, std::span<const FaceId> faces);

} // namespace brushback
