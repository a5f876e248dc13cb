#pragma once

#include "editing/Files.h"
#include "formats/Archives.h"

#include <map>

namespace brushback {

/// Reads a file when it is needed, on any thread.
using FileReader = std::function<std::string()>;

FileReader readerOf(const Path& archive, const ArchiveEntry& entry);
ByteSource sourceOf(const Path& file);

/// The files that bear on textures, as a game sees them: loose, or in PAK, PK3 and PK4 archives.
struct GameFiles {
    struct File {
        /// From the game's folder, with forward slashes.
        std::string name;
        FileReader read;
    };
    /// In the order in which they override each other: the first of a name counts.
    std::vector<File> files;
    std::vector<std::string> faults;

    void addFolder(const Path& folder);
    /// Empty if there is no such file.
    std::string read(std::string_view name) const;
};

} // namespace brushback
