#pragma once

#include <string>
#include <string_view>

namespace brushback {

/// Quick leaves out the entropy coding, whose tables take longer to read than a small pack does.
enum class Effort : signed char { Quick = -1, Normal = 1 };

/// zstd. Both may be called from any thread.
std::string compress(std::string_view bytes, Effort effort = Effort::Normal);
void decompress(std::string_view compressed, std::string& bytes);

} // namespace brushback
