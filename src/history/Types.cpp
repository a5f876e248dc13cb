#include "history/Types.h"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>

namespace brushback {

Hash hashOf(std::string_view bytes, std::uint64_t seed)
{
    return std::bit_cast<Hash>(XXH3_128bits_withSeed(bytes.data(), bytes.size(), seed));
}

Hash hashOf(const std::vector<std::string>& blocks)
{
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    for (const auto& block : blocks) {
        XXH3_128bits_update(&state, block.data(), block.size());
    }
    return std::bit_cast<Hash>(XXH3_128bits_digest(&state));
}

std::string hexOf(const Hash& hash)
{
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", hash[3], hash[2], hash[1], hash[0]);
}

} // namespace brushback
