#include "history/Types.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>

namespace brushback {

Hash hashOf(std::string_view bytes, std::uint64_t seed)
{
    return std::bit_cast<Hash>(XXH3_128bits_withSeed(bytes.data(), bytes.size(), seed));
}

} // namespace brushback
