#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace brushback {

using Path = std::filesystem::path;

constexpr std::uint64_t largestFile = std::uint64_t{2} << 30;

/// Failures name the file and the cause.
std::string readFile(const Path& path);

/// Replaces the file in one step or not at all, and keeps its symbolic links and permissions.
void writeFile(const Path& path, const std::vector<std::string>& blocks);

} // namespace brushback
