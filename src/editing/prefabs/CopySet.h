#pragma once

#include "editing/UndoBlock.h"
#include "editing/prefabs/GroupContents.h"

namespace brushback {

/// Which of a step's edits each object has had. Nested groups pass one edit on by several ways, and an object must take
/// it only once.
class EditOrigins {
public:
    using Origin = std::uint64_t;

    /// An object that has been given no other's edit has its own.
    Origin of(NodeId id) const { return m_origins.contains(id) ? m_origins.at(id) : number(id); }
    void set(NodeId id, Origin origin) { m_origins[id] = origin; }
    /// For what several edits have been merged into.
    Origin makeNew() { return ++m_last; }

private:
    std::map<NodeId, Origin> m_origins;
    Origin m_last = largestNodeId;
};

/// Makes all the copies of one linked group follow what has been done in any of them since they were as in `before`.
/// Only what was edited is written. It costs in proportion to the copies' size together.
void shareEdits(UndoBlock& block, const std::vector<GroupContents>& before, EditOrigins& origins, const Game& game);

/// The keys that an entity has for itself in each copy.
Aspects ownKeysOf(const Body& body, const Game& game);

} // namespace brushback
