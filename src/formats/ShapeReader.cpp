#include "formats/ShapeReader.h"

#include "formats/MapParser.h"
#include "scene/Encoding.h"
#include "support/Parallel.h"

#include <algorithm>
#include <atomic>

namespace brushback {
namespace {

ShapeReader::Parsed parseAt(MapLexer& lexer)
{
    ShapeReader::Parsed parsed{lexer.position()};
    const auto shape = parseShape(lexer);
    parsed.end = lexer.position();
    parsed.body = encode(shape);
    parsed.kind = std::holds_alternative<Brush>(shape) ? NodeKind::Brush : NodeKind::Patch;
    parsed.survey = ShapeSurvey::of(shape);
    return parsed;
}

/// A brace on a line of its own, with a face or a keyword after it; but not the one after such a keyword.
bool looksLikeShape(std::string_view text, std::size_t brace)
{
    constexpr std::size_t reach = 64;
    constexpr std::string_view blanks = " \t\r\n";
    auto before = text.substr(brace - std::min(brace, reach), std::min(brace, reach));
    auto after = text.substr(brace + 1, reach);
    after.remove_prefix(std::min(after.find_first_not_of(blanks), after.size()));
    const auto gap = before.substr(before.find_last_not_of(blanks) + 1);
    before.remove_suffix(gap.size());
    const bool followsKeyword = before.ends_with("Def") || before.ends_with("Def2") || before.ends_with("Def3");
    return gap.find('\n') != std::string_view::npos && !followsKeyword &&
           (after.starts_with('(') || after.starts_with("brushDef") || after.starts_with("patchDef"));
}

} // namespace

ShapeReader::Parsed ShapeReader::read(MapLexer& lexer)
{
    if (lexer.position() >= m_guessedUpTo) {
        readAhead(lexer.position());
    }
    while (!m_ahead.empty() && m_ahead.front().begin < lexer.position()) {
        m_ahead.pop_front();
    }
    if (m_ahead.empty() || m_ahead.front().begin != lexer.position()) {
        return parseAt(lexer);
    }
    lexer.seek(m_ahead.front().end);
    return std::move(m_ahead.front());
}

void ShapeReader::readAhead(std::size_t from)
{
    constexpr std::size_t stretch = std::size_t{32} << 10;
    const auto length = std::min(m_text.size() - from, stretch * 64);
    std::vector<std::vector<Parsed>> found(length / stretch + 1);
    std::atomic<bool> hasGuessedWrong = false;
    parallelRanges(length, stretch, [&](std::size_t begin, std::size_t end) {
        const auto text = m_text.substr(0, from + end);
        MapLexer lexer{m_text.substr(0, from + end + stretch * 8)}; // a wrong guess must not run on through the file
        try {
            for (auto brace = text.find('{', from + begin); brace != std::string_view::npos && !hasGuessedWrong;
                 brace = text.find('{', std::max(brace + 1, lexer.position()))) {
                if (looksLikeShape(m_text, brace)) {
                    lexer.seek(brace);
                    found[begin / stretch].push_back(parseAt(lexer));
                }
            }
        } catch (const Failure&) {
            hasGuessedWrong = true;
        }
    });
    std::ranges::for_each(found, [&](auto& some) { std::ranges::move(some, std::back_inserter(m_ahead)); });
    // A failure counts the lines up to its place, so a file that is full of them gets no more guesses.
    m_guessedUpTo = hasGuessedWrong ? m_text.size() : from + length;
}

} // namespace brushback
