#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace brushback {

/// Gives `size` bytes from `offset`, or fewer where the file ends.
using ByteSource = std::function<std::string(std::uint64_t offset, std::uint64_t size)>;

constexpr std::size_t mostArchiveEntries = 250'000;
constexpr std::size_t largestArchiveEntry = std::size_t{256} << 20;

struct ArchiveEntry {
    std::string name;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

struct WadDirectory {
    /// WAD3, in which each texture has colours of its own.
    bool hasOwnColours = false;
    std::vector<ArchiveEntry> textures;
    /// Of size 0 if there is none.
    ArchiveEntry palette;
};

// These read only the directory, since the archives can be huge.
WadDirectory readWadDirectory(const ByteSource& file);
std::vector<ArchiveEntry> readPakDirectory(const ByteSource& file);

/// The little-endian word at `offset`. Fails if `bytes` end before it does.
std::uint32_t wordAt(std::string_view bytes, std::size_t offset);

} // namespace brushback
