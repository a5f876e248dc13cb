#include "commands/Command.h"

#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace brushback {
namespace {

/// How many of `words` the command's name takes up, or 0 if they start otherwise.
std::size_t matchName(std::string_view name, std::span<const std::string> words)
{
    const auto blank = name.find(' ');
    if (name.substr(0, blank) != words[0]) {
        return 0;
    }
    if (blank == std::string_view::npos) {
        return 1;
    }
    return words.size() > 1 && name.substr(blank + 1) == words[1] ? 2 : 0;
}

[[noreturn]] void failUnknown(const std::string& word)
{
    std::vector<std::string_view> continuations;
    for (const auto& command : commandTable()) {
        if (command.name.starts_with(word + " ")) {
            continuations.push_back(command.name.substr(word.size() + 1));
        }
    }
    if (continuations.empty()) {
        throw Failure{"unknown command '{}'; help lists them all", printable(word)};
    }
    throw Failure{"{} must be followed by one of: {}", word, fmt::join(continuations, ", ")};
}

/// With the words that follow its name.
std::pair<const Command&, std::span<const std::string>> parse(std::span<const std::string> words)
{
    const auto table = commandTable();
    const auto found =
        std::ranges::find_if(table, [&](const Command& each) { return matchName(each.name, words) > 0; });
    if (found == table.end()) {
        failUnknown(words.front());
    }
    const auto rest = words.subspan(matchName(found->name, words));
    if (rest.size() < found->words.fewest || rest.size() > found->words.most) {
        throw Failure{"usage: {}", found->usage()};
    }
    return {*found, rest};
}

} // namespace

std::string Command::usage() const
{
    return parameters.empty() ? std::string{name} : fmt::format("{} {}", name, parameters);
}

Command Command::inMenu(const MenuItem& item) &&
{
    menuItem = item;
    return std::move(*this);
}

void execute(MapDocument& document, std::string_view line, std::ostream& output)
{
    execute(document, splitWords(line), output);
}

void execute(MapDocument& document, std::span<const std::string> words, std::ostream& output)
{
    if (words.empty()) {
        return;
    }
    const auto [row, rest] = parse(words);
    Arguments arguments{rest};
    row.run(document, arguments, output);
}

} // namespace brushback
