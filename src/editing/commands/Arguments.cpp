#include "editing/commands/Arguments.h"

#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace brushback {

std::vector<std::string> splitWords(std::string_view line)
{
    constexpr std::string_view blanks{" \t\r\n\x1A\0", 6};
    std::vector<std::string> words;
    if (line.substr(std::min(line.find_first_not_of(blanks), line.size())).starts_with("//")) {
        return words;
    }
    for (auto begin = line.find_first_not_of(blanks); begin != std::string_view::npos;) {
        const bool isQuoted = line[begin] == '"';
        auto end = isQuoted ? line.find('"', ++begin) : std::min(line.find_first_of(blanks, begin), line.size());
        if (end == std::string_view::npos) {
            throw Failure{"the closing quote is missing"};
        }
        words.emplace_back(line.substr(begin, end - begin));
        end += isQuoted ? 1 : 0;
        begin = line.find_first_not_of(blanks, end);
        if (begin == end || words.back().find('"') != std::string::npos) {
            throw Failure{"a double quote can only stand around a whole word"};
        }
    }
    return words;
}

const std::string& Arguments::word()
{
    if (m_words.empty()) {
        throw Failure{"an argument is missing"};
    }
    return std::exchange(m_words, m_words.subspan(1)).front();
}

std::string Arguments::rest()
{
    return fmt::format("{}", fmt::join(std::exchange(m_words, {}), " "));
}

double Arguments::number()
{
    const auto& text = word();
    const auto value = parseNumber(text);
    if (!value || !std::isfinite(*value)) {
        throw Failure{"'{}' is not a finite number", printable(text)};
    }
    return *value;
}

Vec3 Arguments::vector()
{
    return {number(), number(), number()};
}

Box Arguments::box()
{
    Box bounds;
    bounds.add(vector());
    bounds.add(vector());
    return bounds;
}

std::uint32_t Arguments::wholeNumber()
{
    const auto& text = word();
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) {
        throw Failure{"'{}' is not a whole number from 0 to {}", printable(text), ~0U};
    }
    return value;
}

NodeIds Arguments::nodes()
{
    NodeIds ids;
    while (hasMore()) {
        ids.push_back(node());
    }
    return ids;
}

int Arguments::choice(std::initializer_list<std::string_view> choices)
{
    const auto& text = word();
    const auto* const found = std::ranges::find_if(choices, [&](auto each) { return equalsIgnoringCase(each, text); });
    if (found == choices.end()) {
        throw Failure{"'{}' is none of {}", printable(text), fmt::join(choices, ", ")};
    }
    return static_cast<int>(found - choices.begin());
}

Path Arguments::path()
{
    const auto& text = word();
    if (text.empty() || text.find('\0') != std::string::npos) {
        throw Failure{"'{}' is not a file name", printable(text)};
    }
    return pathOfUtf8(text);
}

} // namespace brushback
