#pragma once

#include "history/History.h"
#include "support/Failure.h"

#include <set>

namespace brushback {

/// Undo has reached a border, and has done nothing.
class UndoPaused : public Failure {
public:
    UndoPaused(StepInfo beyond, std::size_t stepsBeyond);

    /// The step that it would take back.
    StepInfo step;
    /// With that one.
    std::size_t stepCount;
};

/// Keeps undo from running, unnoticed, into an earlier run or through another program's change.
class UndoBorders {
public:
    UndoBorders(bool isOn, StepId opening) : m_isOn{isOn}, m_opening{opening} {}

    /// Throws UndoPaused if one of the next `count` undos would cross a border.
    void check(const History& history, std::size_t count) const;
    /// For the rest of this run.
    void allow(StepId step) { m_allowed.insert(step); }
    /// Undo has taken back this one step, and no other.
    void noteUndoneAlone(StepId step) { m_undoneAlone.insert(step); }
    /// Whether the present lacks this step because the user has asked for just that.
    bool isWaived(const History& history, const StepInfo& step) const;
    void setOpening(StepId step) { m_opening = step; }

private:
    bool m_isOn;
    StepId m_opening;
    std::set<StepId> m_allowed;
    std::set<StepId> m_undoneAlone;
};

} // namespace brushback
