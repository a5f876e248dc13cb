#pragma once

#include "copies/GroupContents.h"

namespace brushback {

/// How two linked copies lie to each other. A file only says so by `_tb_transformation` and by the order of the
/// objects. Both are missing or wrong in real files, above all in nested groups, so the objects themselves decide.
struct Correspondence {
    /// Takes the first copy onto the second.
    Transform across;
    /// The second copy's node for each of the first's that has one, and for the group.
    std::map<NodeId, NodeId> partners;
};

/// `watched` are nodes of `from` whose partners must be right even if that takes longer.
Correspondence correspondenceOf(const GroupContents& from, const GroupContents& to, const NodeIds& watched,
                                const Game& game);

} // namespace brushback
