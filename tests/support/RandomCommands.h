#pragma once

#include "commands/Command.h"
#include "support/Levels.h"

#include <random>

namespace brushback {

/// Makes up lines for every command in the table, from the names of its parameters.
class RandomCommands {
public:
    struct Line {
        const Command* command;
        std::vector<std::string> words;
    };

    RandomCommands(unsigned seed, const Folder& folder) : m_random{seed}, m_folder{folder} {}

    Line next(const MapDocument& document);

private:
    const Command& chooseCommand(const MapDocument& document);
    std::string valueFor(const std::string& parameter, const Line& line, const MapDocument& document);
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    std::string oneOf(std::initializer_list<const char*> choices) { return std::data(choices)[below(choices.size())]; }

    std::mt19937 m_random;
    std::string_view m_lastName;
    const Folder& m_folder;
    /// Beyond this many nodes, it deletes.
    std::optional<std::size_t> m_crowd;
};

} // namespace brushback
