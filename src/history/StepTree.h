#pragma once

#include "history/Types.h"

#include <map>
#include <optional>

namespace brushback {

/// Which step follows which, and where redo leads. Nearly every step follows the one made just before it, so only
/// the runs of such steps are stored, and a walk costs the forks that it passes rather than the steps.
class StepTree {
public:
    struct Run {
        StepId last;
        StepId parent;
    };
    /// By their first steps.
    using Runs = std::map<StepId, Run>;

    /// The step must be newer than all others.
    void add(StepId step, StepId parent);
    /// The oldest steps or the newest. It needs no memory.
    void remove(StepId first, StepId last);

    bool contains(StepId step) const { return runOf(step) != m_runs.end(); }
    std::size_t size() const { return m_size; }
    std::size_t bytes() const;

    /// Requires contains(step).
    StepId parentOf(StepId step) const;
    /// The child of `state` that was visited last.
    std::optional<StepId> redoChild(StepId state) const;
    /// Makes redo lead to `state` from each of its ancestors.
    void visit(StepId state);

    /// The nearest of `state` and its ancestors that is no newer than `limit`; failing that, the oldest that is known.
    StepId ancestorUpTo(StepId state, StepId limit) const;
    /// Also true of the state itself, and if the steps that would tell have been dropped.
    bool descendsFrom(StepId state, StepId ancestor) const { return ancestorUpTo(state, ancestor) >= ancestor; }

    std::size_t undoDepth(StepId state) const;
    std::size_t redoDepth(StepId state) const;

    /// The state that many redos away, or undos if negative. Requires that there are so many.
    StepId walk(StepId state, std::ptrdiff_t distance) const;
    const Runs& runs() const { return m_runs; }

private:
    /// The last state that redo reaches from `step` without passing a fork.
    StepId endOfStretch(StepId step) const;

    Runs::const_iterator runOf(StepId step) const;
    void choose(StepId parent, StepId child);

    Runs m_runs;
    /// Only where redo does not lead to the next number.
    std::map<StepId, StepId> m_redoChoices;
    std::size_t m_size = 0;
};

constexpr StepId operator+(StepId step, int distance)
{
    return static_cast<StepId>(number(step) + static_cast<std::uint32_t>(distance));
}

constexpr StepId operator-(StepId step, int distance)
{
    return step + -distance;
}

} // namespace brushback
