#pragma once

#include "scene/Hierarchy.h"

namespace brushback {

/// What the node itself takes up, without its children. Empty for a container or a brush entity.
Box ownBounds(const Hierarchy& tree, NodeId id);

/// With all below them. Builds their geometry, on every core.
Box boundsOf(const Hierarchy& tree, const NodeIds& nodes);

/// What a turn or a flip goes by: point entities count as their origins, and invalid brushes only if there is
/// nothing else.
Box pivotBounds(const Hierarchy& tree, const NodeIds& nodes);

} // namespace brushback
