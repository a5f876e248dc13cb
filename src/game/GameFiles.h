#pragma once

#include "formats/Archives.h"
#include "game/Files.h"

#include <set>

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
    enum class Precedence : std::uint8_t { ArchivesFirst, LooseFirst };
    /// In lower case. The empty name stands for the files that lie in no folder.
    using TopFolders = std::set<std::string>;

    /// Lists what lies under `wanted` in each of `roots`, of which the first overrides the rest.
    GameFiles(std::vector<Path> roots, TopFolders wanted, Precedence precedence);
    static std::string topFolderOf(std::string_view name);

    std::vector<Path> folders;
    TopFolders topFolders;
    /// In the order in which they override each other: the first of a name counts.
    std::vector<File> files;
    std::vector<std::string> faults;

    /// Empty if there is no such file.
    std::string read(std::string_view name) const;
};

} // namespace brushback
