#include "support/Text.h"

#include <fmt/core.h>

#include <algorithm>

namespace brushback {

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
    const auto lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
    return std::ranges::equal(first, second, {}, lower, lower);
}

std::size_t countLineEnds(std::string_view text)
{
    auto count = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    for (auto found = text.find('\r'); found != std::string_view::npos; found = text.find('\r', found + 1)) {
        count += text.substr(found, 2) == "\r\n" ? 0 : 1;
    }
    return count;
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural)
{
    return fmt::format("{} {}", count, count == 1 ? singular : plural);
}

} // namespace brushback
