#pragma once

#include "history/Types.h"
#include "history/journal/Database.h"

namespace brushback {

// A journal counts no references, which would cost every step dozens of writes. Instead these read all its packs once,
// from the newest back, and learn each chunk's last use from its parents, which always come first.

/// The oldest step from which on all steps, with the states that marks keep, fit into `budget`; or the newest.
StepId oldestStepWithin(Database& database, ByteCount budget);

/// Rewrites the packs without the chunks that no row of the steps table reaches.
void dropUnusedChunks(Database& database);

} // namespace brushback
