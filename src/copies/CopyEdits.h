#pragma once

#include "copies/GroupContents.h"

namespace brushback {

/// What has been done inside one linked copy. Moving the whole copy is nothing of the kind.
struct CopyEdits {
    CopyEdits(const GroupContents& earlier, const Hierarchy& tree, const Game& game);

    bool isEdited() const { return !edits.empty() || !movedGroups.empty() || before.nodes() != after.nodes(); }
    NodeIds editedNodes() const;
    const Transform& wholeMove() const { return carried.at(before.group()); }
    /// How a group inside has been moved, beyond what holds it.
    Transform ownMoveOf(NodeId group) const;
    void noteCarried(const NodeIds& nodes, const Transform& change);

    GroupContents before;
    GroupContents after;
    /// For the group and all that it held: how the nearest linked group at or above each has been moved.
    std::map<NodeId, Transform> carried;
    /// Linked groups inside that have been moved as a whole.
    NodeIds movedGroups;
    std::map<NodeId, Aspects> edits;
    // Each in the order of the file. Objects that have come in or gone out count too.
    NodeIds added;
    NodeIds deleted;
};

} // namespace brushback
