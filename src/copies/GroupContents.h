#pragma once

#include "copies/Sameness.h"
#include "scene/ChangeSet.h"
#include "scene/Selection.h"

#include <map>

namespace brushback {

/// All that a group holds in one scene, in the order of the file. Unlike a Hierarchy it costs only the group's size,
/// and so can be kept while the scene goes on changing.
class GroupContents {
public:
    GroupContents(const Hierarchy& tree, NodeId group);
    /// `candidates` must include the contents, and may hold any other nodes.
    GroupContents(Scene scene, NodeId group, const NodeIds& candidates);

    const Scene& scene() const { return m_scene; }
    NodeId group() const { return m_group; }
    const NodeIds& nodes() const { return m_nodes; }
    bool contains(NodeId id) const { return m_sorted.contains(id); }

    Body body(NodeId id) const;
    /// A point that any transform takes along: its own, or that of the first thing in it.
    Vec3 centreOf(NodeId id, const Game& game) const;

    /// How a node of both has been edited since `before`, beyond being `carried` along by a group around it.
    Aspects editsSince(const GroupContents& before, NodeId id, const Transform& carried, const Game& game) const;

private:
    Scene m_scene;
    NodeId m_group;
    NodeIds m_nodes;
    Selection m_sorted;
    std::map<NodeId, NodeId> m_firstChildren;
};

/// Gives the contents that groups had before a change, from the tree as it is after it.
class FormerContents {
public:
    explicit FormerContents(const ChangeSet& changes);
    GroupContents of(const Hierarchy& tree, NodeId group) const;

private:
    Scene m_before;
    /// By the parent that they have left.
    std::multimap<NodeId, NodeId> m_leavers;
};

/// The groups for which `isWanted` holds that stand above the nodes of a change, before it or after.
NodeIds groupsAround(const ChangeSet& changes, const std::function<bool(const Scene&, NodeId)>& isWanted);

} // namespace brushback
