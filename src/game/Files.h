#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace brushback {

using Path = std::filesystem::path;

constexpr std::uint64_t largestFile = std::uint64_t{2} << 30;

/// All zero for a file that is not there.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type time;

    bool operator==(const FileStamp&) const = default;
};

bool isPresent(const Path& path);
FileStamp stampOf(const Path& path);
/// Absolute and without symbolic links, as far as it exists.
Path canonicalOf(const Path& path);

/// Maps that were made on Windows spell their paths in any letter case. Nothing if there is no such file or folder.
std::optional<Path> findIgnoringCase(const Path& path);
std::string utf8Of(const Path& path);
Path pathOfUtf8(std::string_view text);

bool areInOneFolder(const Path& first, const Path& second);

/// For a path that comes from inside a file: fails on a device or a pipe, whose reading might never end.
Path ordinaryFile(Path path);
/// Failures name the file and the cause.
std::string readFile(const Path& path);
/// For the readers of text, to whom such a file would be noise.
void requireNotUtf16(std::string_view text, std::string_view subject);

/// Replaces the file in one step or not at all, and keeps its symbolic links and permissions.
void writeFile(const Path& path, const std::vector<std::string>& blocks);

/// A path from inside a file may be written with backslashes.
Path pathOfWritten(std::string_view written);
/// Such a path as seen from the map's folder, in the letter case that it has on the disk.
Path resolvePath(std::string_view written, const Path& map);
Path resolveIn(const Path& folder, std::string_view written);

/// Where the paths inside a level start from.
struct MapLocation {
    Path file;
    /// Steps from before a Save As hold paths that start where the map was then.
    std::vector<Path> formerFiles;

    bool isAt(const Path& other) const { return !file.empty() && canonicalOf(other) == canonicalOf(file); }
    Path locate(std::string_view written) const;
};

/// How to write `file` into `map`: relative to it if the level has a file, and with forward slashes.
std::string writtenPath(const Path& file, const Path& map);

} // namespace brushback
