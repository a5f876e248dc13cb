#pragma once

#include "game/Files.h"
#include "scene/Hierarchy.h"

#include <map>

namespace brushback {

class TextureCatalog;

/// What the compilers get: a copy of a level, and beside it a link to each file that it names. The paths in the copy
/// are then bare names, which fit qbsp's limits and tell a BSP's players nothing of the mapper's folders.
class CompilerInput {
public:
    /// `wadFolder` is where qbsp is told to look for WADs, or empty if it looks beside the copy.
    CompilerInput(const Hierarchy& level, const TextureCatalog& textures, const MapLocation& source, Path copy,
                  Path wadFolder);

    const Hierarchy& level() const { return m_level; }
    /// Into the copy's folder, which must be empty.
    void write() const;
    /// The copy with whole paths, for a folder that lacks the links. Requires that it has been written.
    std::string textForElsewhere() const;

private:
    enum class Naming : std::uint8_t { AsFiles, Shortest };

    std::string wadList(const TextureCatalog& textures, Naming naming);
    /// The name under which the compilers will find `file`.
    std::string linkTo(const Path& file, std::string_view extension, Naming naming);
    std::string pathForQbsp(const std::string& linkName) const;

    Hierarchy m_level;
    Path m_copy;
    Path m_wadFolder;
    /// By their names. An empty path only keeps the name from being given to another file.
    std::map<std::string, Path> m_links;
    /// A WAD of the built-in textures that the level uses; empty if there are none.
    std::string m_builtInWad;
};

} // namespace brushback
