#include "document/Checkpoints.h"

#include "document/Marks.h"

namespace brushback {

void addCheckpoint(Document& document, std::string_view name)
{
    document.history().requireNoBlock();
    if (isStepNumber(name)) {
        throw Failure{"a checkpoint needs a name that is not a number"};
    }
    if (const auto taken = document.history().mark(marks::checkpoint(name))) {
        throw Failure{"step {} is already the checkpoint \"{}\"", number(taken->step.value_or(StepId::Start)), name};
    }
    document.setMark(marks::checkpoint(name), Mark{.step = document.history().current(), .keepsState = true});
}

void removeCheckpoint(Document& document, std::string_view name)
{
    if (!document.history().mark(marks::checkpoint(name))) {
        throw Failure{"there is no checkpoint \"{}\"", name};
    }
    document.setMark(marks::checkpoint(name), std::nullopt);
}

} // namespace brushback
