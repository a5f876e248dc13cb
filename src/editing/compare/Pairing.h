#pragma once

#include "scene/Scene.h"

namespace brushback {

/// Finds which nodes of two files are the same objects. Both scenes must be as read, with their nodes numbered by their
/// place in the file. Gives, by the id of each node of `now`, its partner in `old`, or NodeId::None.
NodeIds pairNodes(const Scene& old, const Scene& now);

} // namespace brushback
