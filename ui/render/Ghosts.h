#pragma once

#include "render/Batch.h"
#include "scene/ChangeSet.h"

#include <memory>

namespace brushback {

/// Batches of what a comparison has removed, where it stood. `present` is the tree of the scene that is shown.
std::vector<std::unique_ptr<Batch>> buildGhosts(const ChangeSet& comparison, const Hierarchy& present);

} // namespace brushback
