#pragma once

#include "edit/Draft.h"
#include "history/History.h"

namespace brushback {

// These take from the past without going there: each is an edit like any other.

/// Puts `nodes`, and all that is or was below them, back as they were at `step`, and selects them. Those that were
/// deleted since come back, with any parents that they need, and those made since go.
void restoreNodes(Draft& draft, const History& history, StepId step, const NodeIds& nodes);

/// Takes back one step alone. Fails, naming the objects, if later steps have changed what it changed.
void revertStep(Draft& draft, const History& history, StepId step);

} // namespace brushback
