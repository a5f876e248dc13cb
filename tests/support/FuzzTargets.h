#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

struct FuzzTarget {
    /// Takes any bytes. A Failure is a fair answer, and is caught; a broken promise throws std::logic_error.
    void (*run)(std::string_view bytes);
    /// Sound inputs to start from.
    std::vector<std::string> seeds;
};

/// One for each parser, by name.
const std::map<std::string, FuzzTarget>& fuzzTargets();

} // namespace brushback
