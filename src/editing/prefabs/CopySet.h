#pragma once

#include "editing/UndoBlock.h"
#include "editing/prefabs/GroupContents.h"

namespace brushback {

/// Makes all the copies of one linked group follow what has been done in any of them since they were as in `before`.
/// Only what was edited is written. It costs in proportion to the copies' size together.
void shareEdits(UndoBlock& block, const std::vector<GroupContents>& before, const Game& game);

/// The keys that an entity has for itself in each copy.
Aspects ownKeysOf(const Body& body, const Game& game);

} // namespace brushback
