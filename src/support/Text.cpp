#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace brushback {

namespace {

constexpr auto lower = [](char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
};

} // namespace

std::string printable(std::string_view bytes)
{
    std::string text;
    for (const char byte : bytes) {
        if (byte >= ' ' && byte <= '~') {
            text += byte;
        } else {
            text += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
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
