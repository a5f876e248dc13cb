#pragma once

#include "edit/Draft.h"
#include "edit/GroupKinds.h"

namespace brushback {

/// Copies the selected groups in place, as copies that follow each other's edits.
void duplicateLinked(Draft& draft);

/// Makes each edit inside one of TrenchBroom's linked groups in the other copies too, sparing their protected keys.
void updateLinkedGroups(Draft& draft, ChangeSet changes);

/// A copy that comes back from the past after the others have changed becomes a plain group, since the next edit would
/// otherwise overwrite one with the other.
void unlinkOutdatedCopies(Draft& draft, const ChangeSet& changes);

} // namespace brushback
