#pragma once

#include "history/Types.h"

#include <algorithm>
#include <utility>

namespace brushback {

/// The commands that have been run since the user last chose another selection. They stay, to be repeated on the new
/// one, until another is noted.
class Repeats {
public:
    using Words = std::vector<std::string>;

    /// `step` is the one that it has made.
    void note(Words command, StepId step)
    {
        if (std::exchange(m_hasNewSelection, false)) {
            m_commands.clear();
        }
        m_commands.emplace_back(std::move(command), step);
    }
    void noteNewSelection() { m_hasNewSelection = true; }

    /// What has been undone is not repeated.
    void dropAfter(StepId present)
    {
        std::erase_if(m_commands, [&](const auto& each) { return each.second > present; });
    }

    const std::vector<std::pair<Words, StepId>>& commands() const { return m_commands; }

private:
    std::vector<std::pair<Words, StepId>> m_commands;
    bool m_hasNewSelection = false;
};

} // namespace brushback
