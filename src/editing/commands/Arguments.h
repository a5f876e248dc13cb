#pragma once

#include "editing/Files.h"
#include "history/Types.h"
#include "scene/Node.h"

#include <span>

namespace brushback {

/// Double quotes group words, and a backslash is an ordinary character. A line that starts with // has none.
std::vector<std::string> splitWords(std::string_view line);

/// A command's words, which its function takes from left to right. Each call fails if the word is not what it wants.
class Arguments {
public:
    explicit Arguments(std::span<const std::string> words) : m_words{words} {}

    bool hasMore() const { return !m_words.empty(); }
    const std::string& word();
    /// All that is left, joined by blanks.
    std::string rest();
    /// Finite.
    double number();
    Vec3 vector();
    /// Two opposite corners.
    Box box();
    std::uint32_t wholeNumber();
    NodeId node() { return NodeId{wholeNumber()}; }
    /// All that are left.
    NodeIds nodes();
    /// The index of the word among `choices`.
    int choice(std::initializer_list<std::string_view> choices);
    int axis() { return choice({"x", "y", "z"}); }
    Path path();

private:
    std::span<const std::string> m_words;
};

} // namespace brushback
