#pragma once

#include "history/History.h"

#include <set>

namespace brushback {

// Marks by which a save can tell that it would overwrite another program's change, however the present was reached.
// They name their steps without hanging on them, so that they outlast a trim.

/// Another program has put the file into this state. Only the state itself has that change, and what is made from it
/// after the step `newest`: a file that goes back to old content makes no step, and older branches know nothing of it.
void noteOutsideChange(History& history, StepId state, StepId newest);
/// The step starts a branch that was made elsewhere, from something other than what the file holds. Either side
/// of it lacks something of the other.
void noteStaleBranch(History& history, StepId first);

/// The states that either of these has been told of.
std::set<StepId> statesFromOutside(const Marks& all);

/// The state at which a change arose that `saved` has and the present lacks, if there is any.
std::optional<StepId> lackedOutsideChange(const History& history, StepId saved);

} // namespace brushback
