#include "support/Words.h"

#include "support/Failure.h"

#include <algorithm>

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

} // namespace brushback
