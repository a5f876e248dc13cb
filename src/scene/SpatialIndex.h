#pragma once

#include "geometry/Octree.h"
#include "geometry/Ray.h"
#include "scene/Hierarchy.h"

namespace brushback {

struct Pick {
    NodeId node = NodeId::None;
    RayHit hit;
};

/// Finds shapes and point entities by where they are.
class SpatialIndex {
public:
    /// Costs what differs from the scene of the last update. A shape that has only moved is not rebuilt.
    void update(const Hierarchy& tree);

    /// Empty for any other node.
    Box boundsOf(NodeId id) const { return m_octree.boundsOf(number(id)); }

    Box boundsOf(const NodeIds& nodes) const;

    /// Those whose bounds pass `test`, which must also pass any box that contains one that passes.
    NodeIds query(const std::function<bool(const Box&)>& test) const;
    NodeIds touching(const Box& box) const;
    /// Nearest first.
    std::vector<Pick> pick(const Ray& ray) const;

private:
    Scene m_scene;
    std::shared_ptr<const Definitions> m_definitions;
    Octree m_octree;
};

} // namespace brushback
