#pragma once

#include "game/Files.h"
#include "history/Types.h"
#include "scene/Node.h"
#include "support/Words.h"

#include <span>

namespace brushback {

struct WordCount {
    static constexpr std::size_t any = std::size_t{1} << 40;

    std::size_t fewest = 0;
    std::size_t most = 0;

    WordCount operator+(const WordCount& other) const { return {fewest + other.fewest, most + other.most}; }
};

/// A command's words, which its parameters take from left to right. Each call fails if the word is not what it wants.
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
    std::uint32_t wholeNumber();
    /// The index of the word among `choices`.
    std::size_t choice(std::span<const std::string_view> choices);
    Path path();

private:
    std::span<const std::string> m_words;
};

} // namespace brushback
