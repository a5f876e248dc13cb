#pragma once

#include "scene/ChangeSet.h"

namespace brushback {

/// What a mapper would call different: a node that is only stored in another way is left out.
ChangeSet compare(const Scene& before, const Scene& after);

/// Like "brush 12" or "light 40".
std::string describeNode(const Scene& scene, NodeId id);

/// How a node that both scenes have differs, a line for each key or face.
std::vector<std::string> describeChange(const Scene& before, const Scene& after, NodeId id);

} // namespace brushback
