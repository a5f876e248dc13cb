#pragma once

#include <string>
#include <string_view>

namespace brushback {

/// zstd. Both may be called from any thread.
std::string compress(std::string_view bytes);
void decompress(std::string_view compressed, std::string& bytes);

} // namespace brushback
