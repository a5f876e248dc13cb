#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

struct Utf8Character {
    char32_t code;
    std::size_t size;
};

/// Empty unless `bytes` start with a well-formed one.
std::optional<Utf8Character> firstUtf8Character(std::string_view bytes);

/// Bytes from a file, made safe for a message: control characters, and bytes that are no UTF-8, become \xNN.
std::string printable(std::string_view bytes);

/// In ASCII, as Quake compares texture names.
bool equalsIgnoringCase(std::string_view first, std::string_view second);

std::string lowerCase(std::string_view text);

/// LF, CRLF and CR each count once.
std::size_t countLineEnds(std::string_view text);

/// The pieces between any of `separators`, without empty ones.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);

/// Without a byte order mark at the start, and without DOS end-of-file marks at the end.
std::string_view withoutEndMarks(std::string_view text);

/// "1 brush", "2 brushes".
std::string counted(std::size_t count, std::string_view singular, std::string_view plural);

} // namespace brushback
