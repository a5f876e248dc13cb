#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

namespace brushback {

namespace {

constexpr auto lower = [](char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
};

/// Not a control character, nor one of those that hide, break a line or turn its direction.
bool isPrintable(char32_t code)
{
    return (code >= ' ' && code <= '~') || (code >= 0xA0 && code < 0x200B) || (code >= 0x2010 && code < 0x2028) ||
           (code >= 0x2030 && code < 0x2060) || (code >= 0x2070 && code != 0xFEFF);
}

} // namespace

std::optional<Utf8Character> firstUtf8Character(std::string_view bytes)
{
    if (bytes.empty()) {
        return std::nullopt;
    }
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) {
        return Utf8Character{lead, 1};
    }
    if (size == 1 || size > 4 || size > bytes.size()) {
        return std::nullopt;
    }
    char32_t code = lead & (0x7FU >> size);
    for (const char each : bytes.substr(1, size - 1)) {
        const auto byte = static_cast<unsigned char>(each);
        if (std::countl_one(byte) != 1) {
            return std::nullopt;
        }
        code = (code << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> lowestOfSize{0, 0, 0x80, 0x800, 0x10000};
    const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < lowestOfSize[size] || code > 0x10FFFF || isSurrogate) {
        return std::nullopt;
    }
    return Utf8Character{code, size};
}

std::string printable(std::string_view bytes)
{
    std::string text;
    while (!bytes.empty()) {
        if (const auto character = firstUtf8Character(bytes); character && isPrintable(character->code)) {
            text += bytes.substr(0, character->size);
            bytes.remove_prefix(character->size);
        } else {
            text += fmt::format("\\x{:02X}", static_cast<unsigned char>(bytes.front()));
            bytes.remove_prefix(1);
        }
    }
    return text;
}

bool equalsIgnoringCase(std::string_view first, std::string_view second)
{
    return std::ranges::equal(first, second, {}, lower, lower);
}

std::string lowerCase(std::string_view text)
{
    std::string result{text};
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::size_t countLineEnds(std::string_view text)
{
    auto count = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    for (auto found = text.find('\r'); found != std::string_view::npos; found = text.find('\r', found + 1)) {
        count += text.substr(found, 2) == "\r\n" ? 0 : 1;
    }
    return count;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> pieces;
    for (auto begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, begin);
        pieces.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string_view withoutEndMarks(std::string_view text)
{
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return text.substr(0, text.find_last_not_of(std::string_view{"\x1A\0", 2}) + 1);
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural)
{
    return fmt::format("{} {}", count, count == 1 ? singular : plural);
}

} // namespace brushback
