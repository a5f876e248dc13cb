#include "storage/OutsideChanges.h"

#include "document/Marks.h"

#include <fmt/format.h>

#include <ranges>

namespace brushback {
namespace {

/// These names sort as their steps do.
std::string numberedMark(std::string_view prefix, StepId step)
{
    return fmt::format("{}{:010}", prefix, number(step));
}

} // namespace

void noteOutsideChange(History& history, StepId state, StepId newest)
{
    history.setMark(numberedMark(marks::outsidePrefix, newest), Mark{.data = std::to_string(number(state))});
}

void noteStaleBranch(History& history, StepId first)
{
    history.setMark(numberedMark(marks::stalePrefix, first), Mark{});
}

std::set<StepId> statesFromOutside(const Marks& all)
{
    std::set<StepId> states;
    for (const auto& [name, mark] : marksUnder(all, marks::stalePrefix)) {
        states.insert(stepNamed({}, name));
    }
    for (const auto& [name, mark] : marksUnder(all, marks::outsidePrefix)) {
        states.insert(stepNamed({}, mark.data));
    }
    return states;
}

std::optional<StepId> lackedOutsideChange(const History& history, StepId saved)
{
    const auto& tree = history.tree();
    for (const auto& [name, mark] : marksUnder(history.marks(), marks::stalePrefix)) {
        const auto first = stepNamed({}, name);
        if (tree.descendsFrom(history.current(), first) != tree.descendsFrom(saved, first)) {
            return first;
        }
    }
    const auto changes = marksUnder(history.marks(), marks::outsidePrefix);
    for (const auto& [name, mark] : std::views::reverse(changes)) {
        const auto newest = stepNamed({}, name);
        const auto changed = stepNamed({}, mark.data);
        const auto hasChange = [&](StepId state) {
            const auto ancestor = tree.ancestorUpTo(state, newest);
            return ancestor == changed || ancestor > newest;
        };
        // The last change that the file has was made to all that it held before.
        if (hasChange(saved)) {
            return hasChange(history.current()) ? std::nullopt : std::optional{changed};
        }
    }
    return std::nullopt;
}

} // namespace brushback
