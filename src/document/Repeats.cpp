#include "document/Repeats.h"

#include <span>

namespace brushback {

void Repeats::note(Edit edit, StepId step)
{
    m_edits.emplace_back(std::move(edit), step);
    if (std::exchange(m_hasNewSelection, false)) {
        m_first = m_edits.size() - 1;
    }
    if (!m_block) {
        dropReplaced();
    }
}

void Repeats::endBlock(StepId step)
{
    for (auto& edit : std::span{m_edits}.subspan(m_block->count)) {
        edit.second = step;
    }
    m_block.reset();
    dropReplaced();
}

void Repeats::cancelBlock()
{
    m_edits.resize(m_block->count);
    m_first = m_block->first;
    m_hasNewSelection = m_block->hasNewSelection;
    m_block.reset();
}

void Repeats::noteMerge(StepId first, StepId present)
{
    for (auto each = m_edits.rbegin(); each != m_edits.rend() && each->second >= first; ++each) {
        each->second = present;
    }
}

std::vector<Edit> Repeats::editsAt(const StepTree& tree, StepId present) const
{
    std::vector<Edit> found;
    for (const auto& [edit, step] : std::span{m_edits}.subspan(m_first)) {
        if (tree.descendsFrom(present, step)) {
            found.push_back(edit);
        }
    }
    return found;
}

void Repeats::dropReplaced()
{
    m_edits.erase(m_edits.begin(), m_edits.begin() + static_cast<std::ptrdiff_t>(m_first));
    m_first = 0;
}

} // namespace brushback
