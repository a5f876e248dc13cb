#include "document/PastEdits.h"

#include "document/Restoring.h"
#include "edit/Selecting.h"

namespace brushback::edits {

Edit restore(const History& history, StepId step, const NodeIds& nodes)
{
    return {fmt::format("Restore from Step {}", number(step)), [&history, step, nodes](Draft& draft) {
                restoreNodes(draft, history, step, nodes.empty() ? selectedRoots(draft) : nodes);
            }};
}

Edit revert(const History& history, StepId step)
{
    return {fmt::format("Revert Step {}", number(step)),
            [&history, step](Draft& draft) { revertStep(draft, history, step); }};
}

} // namespace brushback::edits
