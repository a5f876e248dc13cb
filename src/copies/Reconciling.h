#pragma once

#include "edit/Draft.h"

namespace brushback {

/// Carries the edits made since the last call into linked groups, records them as prefab overrides, and keeps the level
/// within what its game and its dialect allow. Every commit does so, and no operation needs to.
void reconcile(Draft& draft);

} // namespace brushback
