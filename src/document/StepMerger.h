#pragma once

#include "edit/Edit.h"
#include "scene/Node.h"

#include <chrono>

namespace brushback {

/// Decides when repeated edits of one aspect of one object become a single step.
class StepMerger {
public:
    using Clock = std::chrono::steady_clock;
    using Now = std::function<Clock::time_point()>;
    static constexpr std::chrono::milliseconds pause{600};

    struct Change {
        NodeId object;
        std::string aspect;
        Clock::time_point start;
        Clock::time_point end;
    };

    /// Notes a new step, which is nothing if it cannot merge, and says whether it continues the one before.
    bool continuesLast(std::optional<Change> edit)
    {
        const bool continues =
            edit && mayContinue(edit->start) && edit->object == m_last->object && edit->aspect == m_last->aspect;
        m_last = std::move(edit);
        return continues;
    }

    /// Whether an edit that starts at that time is soon enough.
    bool mayContinue(Clock::time_point start) const { return m_last && start - m_last->end < pause; }

    /// The user has saved, undone or turned to something else.
    void interrupt() { m_last.reset(); }

private:
    std::optional<Change> m_last;
};

} // namespace brushback
