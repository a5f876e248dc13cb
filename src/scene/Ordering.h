#pragma once

#include "scene/Scene.h"

namespace brushback {

/// Gives siblings the order keys that put them in this order, and changes as few as it can.
void putInOrder(Scene& scene, const NodeIds& siblings, const std::function<NodeId()>& newId);

/// The same for children of one parent, whose shapes, entities and layers are each ordered among themselves. Those
/// that are gone are passed over.
void putChildrenInOrder(Scene& scene, NodeIds children, const std::function<NodeId()>& newId);

/// All below `root` in depth-first order, with each parent's shapes first. `candidates` must include them, and may hold
/// any others, so it works on a scene that has no Hierarchy. It does not go into the nodes for which `isClosed` holds.
NodeIds subtreeOf(const Scene& scene, NodeId root, const NodeIds& candidates,
                  const std::function<bool(NodeId)>& isClosed = {});

/// Whether `ancestor` is `node` or stands above it.
bool isWithin(const Scene& scene, NodeId node, NodeId ancestor);

} // namespace brushback
