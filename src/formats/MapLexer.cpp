#include "formats/MapLexer.h"

#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>
#include <array>

namespace brushback {
namespace {

constexpr bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

constexpr bool isBlank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

constexpr auto endsNumber = [] {
    std::array<bool, 256> table{};
    for (const char byte : std::string_view{" \t\n\v\f\r()[]{}/;"}) {
        table[static_cast<unsigned char>(byte)] = true;
    }
    return table;
}();

} // namespace

std::size_t lineAt(std::string_view text, std::size_t offset)
{
    return 1 + countLineEnds(text.substr(0, offset));
}

bool MapLexer::startsLineComment(std::size_t offset) const
{
    return m_text[offset] == ';' || m_text[offset] == '#' || m_text.substr(offset, 2) == "//";
}

std::size_t MapLexer::endOfLine(std::size_t offset) const
{
    return static_cast<std::size_t>(std::find_if(m_text.begin() + offset, m_text.end(), isLineEnd) - m_text.begin());
}

char MapLexer::skipToToken()
{
    while (m_position < m_text.size()) {
        if (isBlank(m_text[m_position])) {
            ++m_position;
        } else if (startsLineComment(m_position)) {
            m_position = endOfLine(m_position);
        } else if (m_text.substr(m_position, 2) == "/*") {
            const auto end = m_text.find("*/", m_position + 2);
            if (end == std::string_view::npos) {
                fail("this comment is never closed");
            }
            m_position = end + 2;
        } else {
            return m_text[m_position];
        }
    }
    return 0;
}

bool MapLexer::acceptWord(std::string_view word)
{
    peek();
    const auto end = m_position + word.size();
    if (m_text.substr(m_position, word.size()) != word ||
        (end < m_text.size() && !endsNumber[static_cast<unsigned char>(m_text[end])])) {
        return false;
    }
    m_position = end;
    return true;
}

bool MapLexer::atEnd()
{
    peek();
    return std::ranges::all_of(m_text.substr(m_position),
                               [](char byte) { return byte == 0 || byte == '\x1A' || isBlank(byte); });
}

std::optional<double> MapLexer::optionalNumber()
{
    const auto start = m_position;
    const bool isNegative = peek() == '-';
    const auto endsAt = [&](std::size_t offset) {
        return offset == m_text.size() || endsNumber[static_cast<unsigned char>(m_text[offset])];
    };
    // Most numbers in a map are small and whole.
    const auto firstDigit = m_position + (isNegative ? 1 : 0);
    const auto digitLimit = std::min(m_text.size(), firstDigit + 9);
    auto end = firstDigit;
    int whole = 0;
    for (; end < digitLimit && isDigit(m_text[end]); ++end) {
        whole = whole * 10 + (m_text[end] - '0');
    }
    if (end > firstDigit && endsAt(end)) {
        m_position = end;
        return isNegative ? -static_cast<double>(whole) : whole;
    }
    while (!endsAt(end)) {
        ++end;
    }
    if (between(m_position, end).ends_with("nan") && m_text.substr(end, 5) == "(ind)") {
        end += 5; // as Microsoft's C library writes it
    }
    const auto value = end == m_position ? std::nullopt : parseNumber(between(m_position, end));
    m_position = value ? end : start;
    return value;
}

double MapLexer::number()
{
    const auto value = optionalNumber();
    if (!value) {
        failExpected("a number");
    }
    return *value;
}

std::string_view MapLexer::quoted()
{
    if (peek() != '"') {
        failExpected("text in quotes");
    }
    // A \" is part of the text unless nothing on its line could close that instead, as in "c:\maps\".
    const auto closesDespiteBackslash = [&](std::size_t quote) {
        const auto rest = m_text.substr(std::min(m_text.find_first_not_of(" \t", quote + 1), m_text.size()));
        const auto stop = rest.find_first_of("\"\r\n");
        const bool isLastQuote = stop == std::string_view::npos || rest[stop] != '"';
        return m_text.substr(quote + 1).starts_with('}') ||
               (isLastQuote && (rest.empty() || stop == 0 || rest.starts_with("//") || rest.starts_with('}')));
    };
    const auto begin = m_position + 1;
    bool spansLines = false;
    for (auto end = begin; end < m_text.size(); ++end) {
        if (m_text[end] == '"') {
            // Text may run over several lines, but then the next key's opening quote must not pass for its end.
            if (spansLines && end + 1 < m_text.size() && !isBlank(m_text[end + 1])) {
                break;
            }
            m_position = end + 1;
            return between(begin, end);
        }
        spansLines = spansLines || isLineEnd(m_text[end]);
        if (m_text[end] == '\\' && end + 1 < m_text.size() && !isLineEnd(m_text[end + 1]) &&
            (m_text[end + 1] != '"' || !closesDespiteBackslash(end + 1))) {
            ++end;
        }
    }
    fail("the closing quote is missing");
}

std::string_view MapLexer::texture()
{
    while (m_position < m_text.size() && isBlank(m_text[m_position]) && !isLineEnd(m_text[m_position])) {
        ++m_position;
    }
    if (m_position == m_text.size() || isLineEnd(m_text[m_position]) || m_text[m_position] == '"' ||
        m_text.substr(m_position, 3) == "// ") {
        if (peek() == '"') {
            return quoted();
        }
    }
    const auto begin = m_position;
    while (m_position < m_text.size() && !isBlank(m_text[m_position])) {
        ++m_position;
    }
    if (m_position == begin) {
        failExpected("a texture name");
    }
    return between(begin, m_position);
}

std::string_view MapLexer::restOfLine() const
{
    auto begin = m_position;
    while (begin < m_text.size() && isBlank(m_text[begin]) && !isLineEnd(m_text[begin])) {
        ++begin;
    }
    auto end = begin;
    while (end < m_text.size() && !isLineEnd(m_text[end]) && m_text[end] != '(' && m_text[end] != ')' &&
           m_text[end] != '}') {
        ++end;
    }
    return between(begin, end);
}

void MapLexer::finishLine()
{
    auto end = m_position;
    while (end < m_text.size() && isBlank(m_text[end]) && !isLineEnd(m_text[end])) {
        ++end;
    }
    if (end < m_text.size() && startsLineComment(end)) {
        end = endOfLine(end);
    }
    if (end < m_text.size() && isLineEnd(m_text[end])) {
        m_position = end + (m_text.substr(end, 2) == "\r\n" ? 2 : 1);
    }
}

std::size_t MapLexer::indentationBefore(std::size_t offset, std::size_t limit) const
{
    while (offset > limit && (m_text[offset - 1] == ' ' || m_text[offset - 1] == '\t')) {
        --offset;
    }
    return offset;
}

void MapLexer::fail(std::string_view cause) const
{
    // The end of the file belongs to the last line, not to the empty one after it.
    const bool isAfterLastLine = m_position == m_text.size() && !m_text.empty() && isLineEnd(m_text.back());
    throw SyntaxFailure{lineAt(m_text, m_position) - (isAfterLastLine ? 1 : 0), cause};
}

void MapLexer::failExpected(std::string_view wanted)
{
    constexpr std::size_t longestQuote = 40;
    if (atEnd()) {
        m_position = m_text.size();
        fail(fmt::format("the file is cut short: expected {}", wanted));
    }
    const auto rest = m_text.substr(m_position, longestQuote);
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>")) {
        fail("this is a merge conflict marker: resolve the conflict first");
    }
    fail(fmt::format("expected {}, found '{}'", wanted, printable(rest.substr(0, rest.find_first_of(" \t\r\n")))));
}

} // namespace brushback
