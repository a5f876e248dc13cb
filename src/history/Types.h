#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

/// Names a step, and the state after it. Steps are numbered from 1 in the order made.
enum class StepId : std::uint32_t { Start = 0 };

/// A chunk's place in one ChunkStore. Numbers are reused; a chunk's lasting name is its Hash.
enum class ChunkId : std::uint32_t { None = 0 };

/// A chunk's number in a journal. These only grow.
enum class DiskId : std::int64_t { None = 0 };

template <typename Id>
constexpr std::uint32_t number(Id id)
{
    return static_cast<std::uint32_t>(id);
}

struct ByteCount {
    std::uint64_t value = 0;

    static constexpr ByteCount mebibytes(std::uint64_t count) { return {count << 20}; }
    auto operator<=>(const ByteCount&) const = default;
};

/// XXH3-128, in 32-bit words so that it packs tightly into index entries. All zero stands for nothing.
using Hash = std::array<std::uint32_t, 4>;

Hash hashOf(std::string_view bytes, std::uint64_t seed = 0);
/// Of all the blocks, one after another.
Hash hashOf(const std::vector<std::string>& blocks);
std::string hexOf(const Hash& hash);

} // namespace brushback
