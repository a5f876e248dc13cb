#pragma once

#include "edit/Draft.h"

namespace brushback {

/// For games such as Doom 3, whichever edit has made `changes`: every entity with brushes has a name and repeats it as
/// its model, and no name stands twice. A newcomer takes a fresh name; an edit of a key that breaks the rule fails.
void keepNamesInStep(Draft& draft, const ChangeSet& changes);

} // namespace brushback
