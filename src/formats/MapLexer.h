#pragma once

#include "support/Failure.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace brushback {

/// 1 for the first line. A line ends with LF, CRLF or CR.
std::size_t lineAt(std::string_view text, std::size_t offset);

/// Reads a map's tokens from bytes. Each call skips the blanks and comments before its token and stops right after
/// it, so position() tells where the text of an object ends.
class MapLexer {
public:
    explicit MapLexer(std::string_view text) : m_text{text} {}

    /// The first byte of the next token, or 0 at the end.
    char peek()
    {
        while (m_position < m_text.size() && m_text[m_position] == ' ') {
            ++m_position;
        }
        return m_position < m_text.size() && startsToken(m_text[m_position]) ? m_text[m_position] : skipToToken();
    }

    bool accept(char symbol)
    {
        const bool isThere = peek() == symbol;
        m_position += isThere ? 1 : 0;
        return isThere;
    }

    void expect(char symbol)
    {
        if (!accept(symbol)) {
            failExpected(fmt::format("'{}'", symbol));
        }
    }

    bool acceptWord(std::string_view word);
    /// Nothing but blanks, comments and a DOS end-of-file mark is left.
    bool atEnd();

    double number();
    /// Leaves the position alone if no number follows.
    std::optional<double> optionalNumber();
    /// Without its quotes.
    std::string_view quoted();
    /// Read by position, since names such as `{fence` and `*water` look like other tokens.
    std::string_view texture();

    /// What follows on this line, from its next token or comment up to any parenthesis or closing brace. The position
    /// stays.
    std::string_view restOfLine() const;

    /// Passes the rest of the line, if that holds nothing but blanks and a comment.
    void finishLine();

    std::size_t position() const { return m_position; }
    void seek(std::size_t position) { m_position = position; }
    std::string_view between(std::size_t begin, std::size_t end) const { return m_text.substr(begin, end - begin); }
    /// Back from `offset` over its indentation, but not beyond `limit`.
    std::size_t indentationBefore(std::size_t offset, std::size_t limit) const;

    [[noreturn]] void fail(std::string_view cause) const;
    [[noreturn]] void failExpected(std::string_view wanted);

private:
    static bool startsToken(char byte) { return byte > ' ' && byte != '/' && byte != ';' && byte != '#'; }
    char skipToToken();
    bool startsLineComment(std::size_t offset) const;
    std::size_t endOfLine(std::size_t offset) const;

    std::string_view m_text;
    std::size_t m_position = 0;
};

/// A fault in a file's text.
class SyntaxFailure : public Failure {
public:
    SyntaxFailure(std::size_t line, std::string_view cause) : Failure{"line {}: {}", line, cause} {}
};

} // namespace brushback
