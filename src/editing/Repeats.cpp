#include "editing/Repeats.h"

#include <span>

namespace brushback {

void Repeats::note(Words command, StepId step)
{
    m_commands.emplace_back(std::move(command), step);
    if (std::exchange(m_hasNewSelection, false)) {
        m_first = m_commands.size() - 1;
    }
    if (!m_block) {
        dropReplaced();
    }
}

void Repeats::endBlock(StepId step)
{
    for (auto& command : std::span{m_commands}.subspan(m_block->count)) {
        command.second = step;
    }
    m_block.reset();
    dropReplaced();
}

void Repeats::cancelBlock()
{
    m_commands.resize(m_block->count);
    m_first = m_block->first;
    m_hasNewSelection = m_block->hasNewSelection;
    m_block.reset();
}

void Repeats::noteMerge(StepId first, StepId present)
{
    for (auto each = m_commands.rbegin(); each != m_commands.rend() && each->second >= first; ++each) {
        each->second = present;
    }
}

std::vector<Repeats::Words> Repeats::commandsAt(const StepTree& tree, StepId present) const
{
    std::vector<Words> found;
    for (const auto& [words, step] : std::span{m_commands}.subspan(m_first)) {
        if (tree.descendsFrom(present, step)) {
            found.push_back(words);
        }
    }
    return found;
}

void Repeats::dropReplaced()
{
    m_commands.erase(m_commands.begin(), m_commands.begin() + static_cast<std::ptrdiff_t>(m_first));
    m_first = 0;
}

} // namespace brushback
