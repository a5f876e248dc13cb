#include "editing/commands/Command.h"

#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Overloaded.h"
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

void requireArgumentCount(const Command& command, std::size_t count)
{
    const auto wordsIn = [](std::string_view text) {
        return text.empty() ? 0 : 1 + static_cast<std::size_t>(std::ranges::count(text, ' '));
    };
    const auto bracket = command.parameters.find('[');
    const auto fewest = bracket == std::string_view::npos ? wordsIn(command.parameters)
                                                          : wordsIn(command.parameters.substr(0, bracket + 1)) - 1;
    const bool isOpenEnded = command.parameters.find("...") != std::string_view::npos;
    if (count < fewest || (count > wordsIn(command.parameters) && !isOpenEnded)) {
        throw Failure{"usage: {}", command.usage()};
    }
}

/// With the words that follow its name.
std::pair<const Command&, std::span<const std::string>> parse(std::span<const std::string> words)
{
    const auto table = commandTable();
    const auto command =
        std::ranges::find_if(table, [&](const Command& each) { return matchName(each.name, words) > 0; });
    if (command == table.end()) {
        failUnknown(words.front());
    }
    const auto rest = words.subspan(matchName(command->name, words));
    requireArgumentCount(*command, rest.size());
    return {*command, rest};
}

void run(const Edit& edit, Document& document, std::span<const std::string> words)
{
    std::string name{edit.stepName};
    std::string aspect{edit.aspect == Edit::Aspect::Placement   ? placementAspect
                       : edit.aspect == Edit::Aspect::Alignment ? alignmentAspect
                                                                : ""};
    if (edit.aspect == Edit::Aspect::KeyInFirstArgument) {
        aspect = keyAspect(words.front());
    }
    if (edit.isNamedByArgument) {
        name += " " + printable(words.front());
    }
    Arguments arguments{words};
    applyEdit(document, name, aspect, [&](UndoBlock& block) { edit.apply(block, arguments); });
}

} // namespace

std::string Command::usage() const
{
    return parameters.empty() ? std::string{name} : fmt::format("{} {}", name, parameters);
}

Words wordsOf(std::string_view line, const std::vector<Vec3>& vectors)
{
    return withPoints(splitWords(line), vectors);
}

Words withPoints(Words words, const std::vector<Vec3>& points)
{
    for (const auto& point : points) {
        words.insert(words.end(), {formatNumber(point.x), formatNumber(point.y), formatNumber(point.z)});
    }
    return words;
}

void applyCommand(UndoBlock& block, std::span<const std::string> words)
{
    const auto [command, rest] = parse(words);
    Arguments arguments{rest};
    std::get<Edit>(command.run).apply(block, arguments);
}

void noteDone(Document& document, std::span<const std::string> words, const Selection& selectionBefore)
{
    const auto& command = parse(words).first;
    if (std::get<Edit>(command.run).isRepeatable) {
        document.repeats().note({words.begin(), words.end()}, document.history().current());
    } else if (command.name != "repeat" && !document.selection().hasSameObjects(selectionBefore)) {
        document.repeats().noteNewSelection();
    }
}

void repeatCommands(UndoBlock& block)
{
    const auto& history = block.document().history();
    const auto commands = block.document().repeats().commandsAt(history.tree(), history.current());
    if (commands.empty()) {
        throw Failure{"nothing to repeat"};
    }
    for (const auto& words : commands) {
        applyCommand(block, words);
    }
}

void execute(Document& document, std::string_view line, std::ostream& output)
{
    execute(document, splitWords(line), output);
}

void execute(Document& document, std::span<const std::string> words, std::ostream& output)
{
    if (words.empty()) {
        return;
    }
    const auto parsed = parse(words);
    Arguments arguments{parsed.second};
    std::visit(Overloaded{[&](const Edit& edit) {
                              const auto before = edit.isRepeatable ? Selection{} : document.selection();
                              run(edit, document, parsed.second);
                              noteDone(document, words, before);
                          },
                          [&](Action action) { action(document, arguments); },
                          [&](Report report) { report(document, arguments, output); }},
               parsed.first.run);
}

} // namespace brushback
