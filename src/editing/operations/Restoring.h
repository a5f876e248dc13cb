#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

// These take from the past without going there: each is an edit like any other.

/// Puts `nodes`, and all that is or was below them, back as they were at `step`, and selects them. Those that were
/// deleted since come back, with any parents that they need, and those made since go.
void restoreNodes(UndoBlock& block, StepId step, const NodeIds& nodes);

/// Takes back one step alone. Fails, naming the objects, if later steps have changed what it changed.
void revertStep(UndoBlock& block, StepId step);

/// Gives the present state a name, which also keeps it in the journal for good.
void addCheckpoint(Document& document, std::string_view name);
void removeCheckpoint(Document& document, std::string_view name);

} // namespace brushback
