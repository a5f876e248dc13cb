#pragma once

#include "editing/games/GameProfile.h"
#include "formats/MapWriter.h"

#include <stop_token>

namespace brushback {

class Document;
class TextureCatalog;

/// One run of a compile profile, on a copy of the level as it was when this was made.
class Compilation {
public:
    /// Fails, before anything has run, on a step that could not.
    Compilation(const Document& document, const GameProfile& game, const CompileProfile& profile);

    /// Exports the level and runs the steps, on any thread. Fails at the first that does, or when it is stopped.
    void run(const std::function<void(std::string_view line)>& print, const std::stop_token& stop = {}) const;

    /// The innermost object on that line of the exported map; NodeId::None if there is none.
    NodeId nodeOnLine(std::size_t line) const;
    /// Empty unless the level has leaked.
    Path pointFile() const;

private:
    using Words = std::vector<std::string>;

    Hierarchy levelToExport() const;

    Hierarchy m_tree;
    std::shared_ptr<const TextureCatalog> m_textures;
    Path m_map;
    std::vector<Words> m_steps;
};

} // namespace brushback
