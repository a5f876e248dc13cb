#pragma once

#include "game/Files.h"

#include <functional>
#include <span>
#include <stop_token>

namespace brushback {

using LinePrinter = std::function<void(std::string_view line)>;

/// Its whole path. Never by the current folder, which may be one that came with a map.
std::string findProgram(const std::string& name);

/// Runs a program with its arguments in `folder`, and fails if it does, unless it was stopped. What it overwrites at
/// once, such as a percentage, goes to `showProgress`, if there is one, and not to `print`.
void runProgram(std::span<const std::string> words, const Path& folder, const LinePrinter& print,
                const LinePrinter& showProgress, const std::stop_token& stop);

} // namespace brushback
