#pragma once

#include "copies/GroupContents.h"
#include "edit/Draft.h"

namespace brushback {

/// Which of a step's edits each object has had. Nested groups pass one edit on by several ways, and an object must take
/// it only once; but where the ways disagree, as they can in a file that lacks placements, the outer group's holds.
class EditOrigins {
public:
    using Origin = std::uint64_t;

    /// An object that has been given no other's edit has its own.
    Origin of(NodeId id) const { return m_taken.contains(id) ? m_taken.at(id).origin : number(id); }
    /// Notes that an object is offered an edit by a group of that size, and says whether it is to take it.
    bool offer(NodeId id, Origin origin, std::size_t groupSize)
    {
        const bool takes = of(id) != origin || (m_taken.contains(id) && m_taken.at(id).groupSize < groupSize);
        if (takes) {
            m_taken[id] = {origin, groupSize};
        }
        return takes;
    }
    /// For what several edits have been merged into.
    Origin makeNew() { return ++m_last; }

private:
    struct Taken {
        Origin origin;
        std::size_t groupSize;
    };

    std::map<NodeId, Taken> m_taken;
    Origin m_last = largestNodeId;
};

/// Makes all the copies of one linked group follow what has been done in any of them since they were as in `before`.
/// Only what was edited is written. It costs in proportion to the copies' size together.
void shareEdits(Draft& draft, const std::vector<GroupContents>& before, EditOrigins& origins, const Game& game);

/// The keys that an entity has for itself in each copy.
Aspects ownKeysOf(const Body& body, const Game& game);

} // namespace brushback
