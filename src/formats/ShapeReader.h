#pragma once

#include "formats/Dialects.h"
#include "formats/MapLexer.h"

#include <deque>

namespace brushback {

/// Parses a map's shapes, which are most of its text, ahead of the reader and on every core. It guesses where they
/// start. A shape depends on nothing before it, so a guess is right whenever the reader comes to that very place.
class ShapeReader {
public:
    struct Parsed {
        std::size_t begin = 0;
        std::size_t end = 0;
        NodeKind kind = NodeKind::Brush;
        /// As a scene holds it.
        std::string body;
        ShapeSurvey survey;
    };

    explicit ShapeReader(std::string_view text) : m_text{text} {}

    /// Does what parseShape() would. The lexer stands at a brace.
    Parsed read(MapLexer& lexer);

private:
    void readAhead(std::size_t from);

    std::string_view m_text;
    std::deque<Parsed> m_ahead;
    std::size_t m_guessedUpTo = 0;
};

} // namespace brushback
