#include "editing/commands/Command.h"

#include "support/Failure.h"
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

void run(const Edit& edit, Document& document, std::span<const std::string> words)
{
    std::string name{edit.stepName};
    std::string aspect{edit.aspect == Edit::Aspect::Placement ? placementAspect : ""};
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

void repeatCommands(UndoBlock& block)
{
    const auto& commands = block.document().repeats().commands();
    if (commands.empty()) {
        throw Failure{"nothing to repeat"};
    }
    for (const auto& [words, step] : commands) {
        Arguments arguments{std::span{words}.subspan(1)};
        std::get<Edit>(std::ranges::find(commandTable(), words.front(), &Command::name)->run).apply(block, arguments);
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
    const auto table = commandTable();
    const auto command =
        std::ranges::find_if(table, [&](const Command& each) { return matchName(each.name, words) > 0; });
    if (command == table.end()) {
        failUnknown(words.front());
    }
    const auto whole = std::exchange(words, words.subspan(matchName(command->name, words)));
    requireArgumentCount(*command, words.size());
    Arguments arguments{words};
    std::visit(Overloaded{[&](const Edit& edit) {
                              run(edit, document, words);
                              if (edit.aspect == Edit::Aspect::Placement || command->name == "duplicate" ||
                                  command->name == "link") {
                                  document.repeats().note({whole.begin(), whole.end()}, document.history().current());
                              }
                          },
                          [&](Action action) { action(document, arguments); },
                          [&](Report report) { report(document, arguments, output); }},
               command->run);
}

} // namespace brushback
