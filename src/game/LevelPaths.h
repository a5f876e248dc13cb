#pragma once

#include "game/Files.h"
#include "scene/Hierarchy.h"

#include <functional>

namespace brushback {

/// What a path in a level's keys names.
enum class PathKind : std::uint8_t { Wad, Definitions, ExternalMap, Prefab };

/// Whether its value is a path, or a list of them, from the map's folder.
bool holdsPath(const KeyValue& pair);

/// The file that such a path leads to: from the map's folder, or for WADs and definitions from the game's too.
std::optional<Path> findFile(PathKind kind, std::string_view written, const Scene& scene, const MapLocation& map);

/// The level as it must be written to `to`, so that each path in it leads to the file that it does from `from`. Only
/// paths that would lead elsewhere change. An empty `to` stands for a level without a file, whose paths are whole.
/// O(1) within one folder, and else O(level). Fails if a key cannot hold the new path.
Scene withPathsRebased(const Hierarchy& level, const MapLocation& from, const Path& to);

using PathRewriter = std::function<std::string(PathKind kind, std::string_view written)>;
/// The level with each path in its keys replaced by what `rewrite` makes of it.
Scene withPathsRewritten(const Hierarchy& level, const PathRewriter& rewrite);

/// The key of the world whose WADs count. The compilers let `_wad` override `wad`.
std::string_view wadKeyOf(const Scene& scene);
/// The entries of a list such as `wad` or `_tb_mod`, without the blanks around them.
std::vector<std::string_view> entriesOf(std::string_view list);
/// The value of wadKeyOf() with `wad` at its end, where it overrides the others. Fails if it is in the list already.
std::string wadListWith(const Scene& scene, const MapLocation& map, const Path& wad);

/// The map's own folder, the one above a `maps` folder that holds it, and the mods' folders. The first overrides.
std::vector<Path> dataFolders(const Scene& scene, const Path& map);

} // namespace brushback
