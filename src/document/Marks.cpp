#include "document/Marks.h"

#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <charconv>

namespace brushback {

Marks marksUnder(const Marks& all, std::string_view prefix)
{
    Marks found;
    for (auto each = all.lower_bound(prefix); each != all.end() && each->first.starts_with(prefix); ++each) {
        found.emplace(each->first.substr(prefix.size()), each->second);
    }
    return found;
}

NodeId lastIdIn(const Marks& all)
{
    const auto found = all.find(marks::lastId);
    const auto last = found == all.end() ? 0 : parseNumber(found->second.data).value_or(0);
    return static_cast<NodeId>(last >= 0 && last < largestNodeId ? last : 0);
}

MapLocation locationOf(const Path& map, const Marks& all)
{
    MapLocation location{map};
    for (const auto& [former, mark] : marksUnder(all, marks::formerPathPrefix)) {
        location.formerFiles.push_back(pathOfUtf8(former));
    }
    return location;
}

bool isStepNumber(std::string_view word)
{
    return word.find_first_not_of("0123456789") == std::string_view::npos;
}

StepId stepNamed(const Marks& all, std::string_view word)
{
    if (const auto found = all.find(marks::checkpoint(word)); found != all.end() && found->second.step) {
        return *found->second.step;
    }
    std::uint32_t step = 0;
    if (!isStepNumber(word) || std::from_chars(word.data(), word.data() + word.size(), step).ec != std::errc{}) {
        throw Failure{"'{}' is neither a step's number nor a checkpoint's name", printable(word)};
    }
    return StepId{step};
}

} // namespace brushback
