#pragma once

#include "scene/Scene.h"

namespace brushback {

/// Gives a scene that was read from text the ids of the nodes in `base` that it matches, so that the two differ only
/// where their files do. Saving the result gives the text that was read.
Scene withMatchedIds(const Scene& base, const Scene& read, const std::function<NodeId()>& newId);

} // namespace brushback
