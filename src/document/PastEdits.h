#pragma once

#include "edit/Edit.h"
#include "history/History.h"
#include "scene/Node.h"

namespace brushback::edits {

// These read `history` when they are applied.

/// Without `nodes`, it restores the selection.
Edit restore(const History& history, StepId step, const NodeIds& nodes = {});
Edit revert(const History& history, StepId step);

} // namespace brushback::edits
