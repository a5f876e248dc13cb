#include "support/Numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace brushback {

void appendNumber(std::string& text, double value)
{
    std::array<char, 400> digits; // the longest double in fixed notation takes 327
    char* const first = digits.data();
    char* const last = first + digits.size();
    const bool isWhole = std::abs(value) < 1e15 && value == static_cast<double>(static_cast<long long>(value));
    const auto result = isWhole ? std::to_chars(first, last, static_cast<long long>(value))
                                : std::to_chars(first, last, value, std::chars_format::fixed);
    text.append(first, static_cast<std::size_t>(result.ptr - first));
}

std::string formatNumber(double value)
{
    std::string text;
    appendNumber(text, value);
    return text;
}

std::optional<double> parseNumber(std::string_view word)
{
    if (word.starts_with('+') && !word.starts_with("+-")) {
        word.remove_prefix(1);
    }
    double value = 0;
    const char* const last = word.data() + word.size();
    const auto [end, error] = std::from_chars(word.data(), last, value);
    if (error == std::errc::invalid_argument) {
        return std::nullopt;
    }
    const double infinity = std::copysign(std::numeric_limits<double>::infinity(), word.front() == '-' ? -1 : 1);
    // Editors built with Microsoft's old C library write 1.#INF, 1.#IND and 1.#QNAN.
    if (const std::string_view rest{end, last}; rest.starts_with('#') && std::abs(value) == 1) {
        return rest.starts_with("#INF") ? infinity : std::numeric_limits<double>::quiet_NaN();
    }
    if (end != last) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        return word.find('-', 1) == std::string_view::npos ? infinity : 0.0;
    }
    return value;
}

std::vector<double> parseNumbers(std::string_view text)
{
    constexpr std::string_view blanks = " \t";
    std::vector<double> values;
    for (auto begin = text.find_first_not_of(blanks); begin != std::string_view::npos;) {
        const auto end = std::min(text.find_first_of(blanks, begin), text.size());
        const auto value = parseNumber(text.substr(begin, end - begin));
        if (!value || !std::isfinite(*value)) {
            return {};
        }
        values.push_back(*value);
        begin = text.find_first_not_of(blanks, end);
    }
    return values;
}

std::string formatNumbers(const std::vector<double>& values)
{
    std::string text;
    for (const double value : values) {
        if (!text.empty()) {
            text += ' ';
        }
        appendNumber(text, value);
    }
    return text;
}

std::uint32_t bitsOf(std::string_view text)
{
    const double value = parseNumber(text).value_or(0);
    return value >= 0 && value <= std::numeric_limits<std::uint32_t>::max() ? static_cast<std::uint32_t>(value) : 0;
}

double tidy(double value)
{
    const double whole = std::rint(value);
    if (std::abs(value - whole) < 1e-9) {
        return whole + 0.0; // turns -0 into 0
    }
    return std::abs(value) < 1e5 ? std::rint(value * 1e10) / 1e10 : value;
}

} // namespace brushback
