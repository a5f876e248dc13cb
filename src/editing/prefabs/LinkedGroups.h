#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// Makes each edit inside one of TrenchBroom's linked groups in the other copies too, sparing their protected keys.
void updateLinkedGroups(UndoBlock& block, ChangeSet changes);

/// A copy that comes back from the past after the others have changed becomes a plain group, since the next edit would
/// otherwise overwrite one with the other.
void unlinkOutdatedCopies(UndoBlock& block, const ChangeSet& changes);

/// Whether it is a group that shares its link id with another. TrenchBroom gives every group one.
bool isLinkedCopy(const Document& document, NodeId id);

} // namespace brushback
