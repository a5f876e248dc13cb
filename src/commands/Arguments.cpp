#include "commands/Arguments.h"

#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace brushback {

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

std::size_t Arguments::choice(std::span<const std::string_view> choices)
{
    const auto& text = word();
    const auto found = std::ranges::find_if(choices, [&](auto each) { return equalsIgnoringCase(each, text); });
    if (found == choices.end()) {
        throw Failure{"'{}' is none of {}", printable(text), fmt::join(choices, ", ")};
    }
    return static_cast<std::size_t>(found - choices.begin());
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
