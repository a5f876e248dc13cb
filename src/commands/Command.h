#pragma once

#include "commands/MenuItem.h"
#include "commands/Parameters.h"
#include "storage/MapDocument.h"

#include <iosfwd>

namespace brushback {

/// A row of the command table, from which the command line, the console, the menus, the toolbar, the manual and the
/// undo property test all get their commands.
struct Command {
    enum class Kind : std::uint8_t {
        /// Makes a step.
        Edit,
        Action,
        /// The only kind that prints.
        Report,
    };

    /// One word or two.
    std::string_view name;
    std::string_view summary;
    /// As help shows them: a word for each, as in `X Y Z`, `x|y|z`, `[FILE]` or `ID...`.
    std::string parameters;
    WordCount words;
    Kind kind = Kind::Action;
    std::function<void(MapDocument&, Arguments&, std::ostream&)> run;
    /// For a command that needs no argument.
    std::optional<MenuItem> menuItem;

    std::string usage() const;
    Command inMenu(const MenuItem& item) &&;
};

/// Makes a row of one declaration. `run` takes the parameters' values, and what else it takes says what it is:
///
///     Edit (values...)                       Edit (const MapDocument&, values...)
///     void (MapDocument&, values...)         void (const MapDocument&, std::ostream&, values...)
template <typename Run, typename... Values>
Command command(std::string_view name, std::string_view summary, Run run, const Parameter<Values>&... parameters)
{
    constexpr bool isPlainEdit = std::is_invocable_r_v<Edit, Run, Values...>;
    constexpr bool isEdit = isPlainEdit || std::is_invocable_r_v<Edit, Run, const MapDocument&, Values...>;
    constexpr bool isReport = std::is_invocable_v<Run, const MapDocument&, std::ostream&, Values...>;
    Command row{name, summary, {}, (WordCount{} + ... + parameters.words)};
    (row.parameters.append(row.parameters.empty() ? "" : " ").append(parameters.help), ...);
    row.kind = isEdit ? Command::Kind::Edit : isReport ? Command::Kind::Report : Command::Kind::Action;
    row.run = [run, parameters...](MapDocument& document, [[maybe_unused]] Arguments& arguments,
                                   [[maybe_unused]] std::ostream& output) {
        // Braces read from left to right.
        const std::tuple<Values...> values{parameters.read(arguments)...};
        if constexpr (isPlainEdit) {
            document.apply(std::apply(run, values));
        } else if constexpr (isEdit) {
            document.apply(std::apply(run, std::tuple_cat(std::tie(document), values)));
        } else if constexpr (isReport) {
            std::apply(run, std::tuple_cat(std::tie(document, output), values));
        } else {
            std::apply(run, std::tuple_cat(std::tie(document), values));
        }
    };
    return row;
}

std::span<const Command> commandTable();

/// Runs one line. A failure leaves the document as it was.
void execute(MapDocument& document, std::string_view line, std::ostream& output);
void execute(MapDocument& document, std::span<const std::string> words, std::ostream& output);

} // namespace brushback
