#include "document/UndoBorders.h"

namespace brushback {

UndoPaused::UndoPaused(StepInfo beyond, std::size_t stepsBeyond)
    : Failure{"undo has paused before {}",
              beyond.kind == StepKind::Outside ? "a change by another program" : "the steps of an earlier run"},
      step{std::move(beyond)}, stepCount{stepsBeyond}
{
}

bool UndoBorders::isWaived(const History& history, const StepInfo& step) const
{
    return m_allowed.contains(step.id) ||
           (m_undoneAlone.contains(step.id) && history.tree().descendsFrom(history.current(), step.parent));
}

void UndoBorders::check(const History& history, std::size_t count) const
{
    for (auto step = m_isOn ? history.undoStep() : std::nullopt; step && count > 0;
         step = history.step(step->parent), --count) {
        if ((step->kind == StepKind::Outside || step->id == m_opening) && !m_allowed.contains(step->id)) {
            throw UndoPaused{*step, history.tree().undoDepth(step->id)};
        }
    }
}

} // namespace brushback
