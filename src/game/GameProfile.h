#pragma once

#include "game/Files.h"
#include "scene/Scene.h"

namespace brushback {

struct CompileProfile {
    std::string name;
    /// A program and its arguments on each line.
    std::string steps;
    bool operator==(const CompileProfile&) const = default;
};

/// What the user has told us of a game. It is a setting, and never comes from a map.
struct GameProfile {
    /// As in a map's `// Game:` line.
    std::string name;
    /// The dialect of new levels.
    std::string format;
    /// The folder inside `folder` that holds the game's own data.
    std::string baseMod;
    Path folder;
    Path definitions;
    std::vector<CompileProfile> compileProfiles;
    bool operator==(const GameProfile&) const = default;
};

/// The stored ones, or else one for each game that we know, without folders.
std::vector<GameProfile> gameProfiles();
void setGameProfiles(const std::vector<GameProfile>& profiles);

/// What the `// Game:` line says; empty if there is none.
std::string_view gameNameOf(const Scene& scene);
/// The profile of that name. Without the line, the likeliest by the level's dialect, preferring one that has a folder.
GameProfile gameOf(const Scene& scene);
/// The text of a level for this game with nothing in it.
std::string emptyLevel(const GameProfile& game);
/// Whether it takes WAD3 files, in which each texture has colours of its own.
bool hasColoursInWads(const GameProfile& game);

/// The folders of the game that `_tb_mod` names and that exist, and then its base: the first overrides the rest.
std::vector<Path> modFolders(const GameProfile& game, std::string_view modSetting);

} // namespace brushback
