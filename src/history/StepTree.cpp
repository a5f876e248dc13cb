#include "history/StepTree.h"

#include <algorithm>

namespace brushback {

void StepTree::add(StepId step, StepId parent)
{
    if (parent + 1 == step && !m_runs.empty() && m_runs.rbegin()->second.last == parent) {
        m_runs.rbegin()->second.last = step;
        choose(parent, step);
    } else {
        Runs run{{step, {step, parent}}}; // all that can fail comes before the first change
        choose(parent, step);
        m_runs.merge(run);
    }
    ++m_size;
}

void StepTree::remove(StepId first, StepId last)
{
    auto run = contains(first) ? runOf(first) : m_runs.lower_bound(first);
    while (run != m_runs.end() && run->first <= last) {
        const auto [runFirst, old] = *run;
        auto rest = m_runs.extract(run++);
        m_size -= number(std::min(last, old.last)) - number(std::max(first, runFirst)) + 1;
        if (runFirst < first) {
            rest.mapped().last = first - 1;
            m_runs.insert(std::move(rest));
            continue;
        }
        if (const auto choice = m_redoChoices.find(old.parent);
            choice != m_redoChoices.end() && choice->second == runFirst) {
            m_redoChoices.erase(choice);
        }
        if (old.last > last) {
            rest.key() = last + 1;
            rest.mapped().parent = last;
            m_runs.insert(std::move(rest));
        }
    }
}

std::size_t StepTree::bytes() const
{
    constexpr std::size_t mapNodeBytes = 64;
    return (m_runs.size() + m_redoChoices.size()) * mapNodeBytes;
}

StepId StepTree::parentOf(StepId step) const
{
    const auto run = runOf(step);
    return run->first == step ? run->second.parent : step - 1;
}

std::optional<StepId> StepTree::redoChild(StepId state) const
{
    if (const auto choice = m_redoChoices.find(state); choice != m_redoChoices.end()) {
        return choice->second;
    }
    const auto next = state + 1;
    return contains(next) && parentOf(next) == state ? std::optional{next} : std::nullopt;
}

void StepTree::visit(StepId state)
{
    for (auto run = runOf(state); run != m_runs.end(); run = runOf(state)) {
        m_redoChoices.erase(m_redoChoices.lower_bound(run->first), m_redoChoices.lower_bound(state));
        state = run->second.parent;
        choose(state, run->first);
    }
}

StepId StepTree::ancestorUpTo(StepId state, StepId limit) const
{
    for (auto run = runOf(state); state > limit && run != m_runs.end(); run = runOf(state)) {
        state = run->first <= limit ? limit : run->second.parent;
    }
    return state;
}

std::size_t StepTree::undoDepth(StepId state) const
{
    std::size_t depth = 0;
    for (auto run = runOf(state); run != m_runs.end(); run = runOf(state)) {
        depth += number(state) - number(run->first) + 1;
        state = run->second.parent;
    }
    return depth;
}

std::size_t StepTree::redoDepth(StepId state) const
{
    std::size_t depth = 0;
    while (const auto child = redoChild(state)) {
        state = endOfStretch(*child);
        depth += number(state) - number(*child) + 1;
    }
    return depth;
}

StepId StepTree::walk(StepId state, std::ptrdiff_t distance) const
{
    while (distance < 0) {
        const auto run = runOf(state);
        const std::ptrdiff_t length = number(state) - number(run->first) + 1;
        state = length > -distance ? state + static_cast<int>(distance) : run->second.parent;
        distance = std::min<std::ptrdiff_t>(0, distance + length);
    }
    while (distance > 0) {
        const auto child = *redoChild(state);
        const auto length = std::min<std::ptrdiff_t>(distance, number(endOfStretch(child)) - number(child) + 1);
        state = child + static_cast<int>(length - 1);
        distance -= length;
    }
    return state;
}

StepId StepTree::endOfStretch(StepId step) const
{
    const auto last = runOf(step)->second.last;
    const auto fork = m_redoChoices.lower_bound(step);
    return fork == m_redoChoices.end() ? last : std::min(last, fork->first);
}

StepTree::Runs::const_iterator StepTree::runOf(StepId step) const
{
    const auto later = m_runs.upper_bound(step);
    return later != m_runs.begin() && std::prev(later)->second.last >= step ? std::prev(later) : m_runs.end();
}

void StepTree::choose(StepId parent, StepId child)
{
    if (parent + 1 == child) {
        m_redoChoices.erase(parent);
    } else {
        m_redoChoices[parent] = child;
    }
}

} // namespace brushback
