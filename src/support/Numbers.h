#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

/// Appends the shortest decimal that reads back as `value`, with no exponent and in no locale.
void appendNumber(std::string& text, double value);
std::string formatNumber(double value);

/// The number that the whole of `word` spells. It may be NaN or infinite.
std::optional<double> parseNumber(std::string_view word);

/// Finite numbers between blanks, as in an `origin`; empty if `text` holds anything else.
std::vector<double> parseNumbers(std::string_view text);
std::string formatNumbers(const std::vector<double>& values);

/// A bit mask such as `spawnflags`; 0 for text that is none.
std::uint32_t bitsOf(std::string_view text);

/// Removes the noise of floating-point arithmetic from a result, so that 63.99999999999999 is saved as 64.
double tidy(double value);

} // namespace brushback
