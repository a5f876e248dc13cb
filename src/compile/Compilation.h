#pragma once

#include "compile/CompilerInput.h"
#include "compile/Programs.h"
#include "game/GameProfile.h"

#include <map>

namespace brushback {

class Level;
class TextureCatalog;

/// One run of a compile profile, on a copy of the level as it was when this was made.
class Compilation {
public:
    /// Fails on a step that is written wrongly. A missing program or folder stops the run only at the step that needs
    /// it, so that the steps before it do their work.
    Compilation(const Level& level, const GameProfile& game, const CompileProfile& profile);

    /// Exports the level and runs the steps, on any thread. Fails at the first that does, or when it is stopped.
    void run(const LinePrinter& print, const std::stop_token& stop = {}, const LinePrinter& showProgress = {}) const;

    /// The innermost object on that line of the exported map; NodeId::None if there is none.
    NodeId nodeOnLine(std::size_t line) const;
    /// Empty unless the level has leaked.
    Path pointFile() const;

private:
    using Words = std::vector<std::string>;
    using Variables = std::map<std::string, std::string, std::less<>>;

    void requireWellFormed(const Words& step) const;
    /// With the values of its variables, and the whole path of its program.
    Words resolved(Words step) const;
    /// Where the steps tell qbsp to look for WADs; empty if they do not.
    Path wadFolder() const;
    CompilerInput input() const;

    Hierarchy m_tree;
    MapLocation m_source;
    Path m_map;
    /// Not the level's, since files may have come and gone after that one looked.
    std::shared_ptr<const TextureCatalog> m_textures;
    Variables m_variables;
    std::vector<Words> m_steps;
};

} // namespace brushback
