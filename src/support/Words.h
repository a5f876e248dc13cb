#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace brushback {

/// Double quotes group words, and a backslash is an ordinary character. A line that starts with // has none.
std::vector<std::string> splitWords(std::string_view line);

} // namespace brushback
