#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// Makes each edit inside one of TrenchBroom's linked groups in the other copies too, sparing their protected keys.
/// Where one step has edited the same object in several copies, the first copy's edit holds for all.
void updateLinkedGroups(UndoBlock& block, const ChangeSet& changes);

/// A copy that comes back from the past after the others have changed becomes a plain group, since the next edit would
/// otherwise overwrite one with the other.
void unlinkOutdatedCopies(UndoBlock& block, const ChangeSet& changes);

/// The groups for which `isWanted` holds that stand above the nodes of a change, before it or after.
NodeIds groupsAround(const ChangeSet& changes, const std::function<bool(const Scene&, NodeId)>& isWanted);

/// A group's nodes as they were and as they are, each in depth-first order.
struct GroupContents {
    NodeIds before;
    NodeIds after;

    GroupContents(const ChangeSet& changes, const Hierarchy& tree, NodeId group,
                  const std::function<bool(NodeId)>& isClosed = {});
};

} // namespace brushback
