#include "game/LevelPaths.h"

#include "game/DefinitionFiles.h"
#include "game/GameProfile.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <algorithm>
#include <array>
#include <map>

namespace brushback {
namespace {

constexpr std::string_view overridingWadKey = "_wad";

struct PathKey {
    std::string_view name;
    PathKind kind;
    /// The value is a path only after this.
    std::string_view prefix;
};

/// Every key whose value starts from the map's folder. Models, sounds and `_tb_textures` start from the game's.
constexpr std::array pathKeys{PathKey{keys::wad, PathKind::Wad}, PathKey{overridingWadKey, PathKind::Wad},
                              PathKey{keys::definitions, PathKind::Definitions, externalPrefix},
                              PathKey{"_external_map", PathKind::ExternalMap}, PathKey{keys::prefab, PathKind::Prefab}};

const PathKey* pathKeyOf(const KeyValue& pair)
{
    const auto* const key = std::ranges::find_if(pathKeys, [&](const PathKey& each) {
        return equalsIgnoringCase(pair.key, each.name) && pair.value.starts_with(each.prefix);
    });
    return key != pathKeys.end() ? key : nullptr;
}

std::string rewrittenValue(const PathKey& key, std::string_view value, const PathRewriter& rewrite)
{
    const auto paths = key.kind == PathKind::Wad ? entriesOf(value) : std::vector{value.substr(key.prefix.size())};
    std::string result;
    std::size_t done = 0;
    for (const auto path : paths) {
        if (!path.empty()) {
            const auto start = static_cast<std::size_t>(path.data() - value.data());
            result.append(value.substr(done, start - done)).append(rewrite(key.kind, path));
            done = start + path.size();
        }
    }
    return result.append(value.substr(done));
}

std::string holdablePath(PathKind kind, const Path& file, const Path& map)
{
    auto written = writtenPath(file, map);
    if (written.find_first_of(kind == PathKind::Wad ? "\"\\\r\n;" : "\"\\\r\n") != std::string::npos) {
        throw Failure{"{}: a key cannot hold that path: rename the file or its folder", printable(written)};
    }
    return written;
}

bool isOneFile(const Path& first, const Path& second)
{
    return canonicalOf(first) == canonicalOf(second);
}

/// The file to which the path must be made to lead; nothing if it can stay as it is.
std::optional<Path> fileToFollow(PathKind kind, std::string_view written, const Scene& scene, const MapLocation& from,
                                 const Path& to)
{
    const auto path = pathOfWritten(written);
    const auto file = from.locate(written);
    const bool staysRight = isOneFile(file, resolvePath(written, to));
    if (isPresent(file)) {
        // Whole paths were all that we could write while the level had no file. Those of WADs are often meant so.
        const bool isMakeshift = path.is_absolute() && from.file.empty() && kind != PathKind::Wad;
        const bool needsWholePath = to.empty() && path.is_relative();
        return staysRight && !isMakeshift && !needsWholePath ? std::nullopt : std::optional{file};
    }
    if (const auto found = findFile(kind, written, scene, from)) {
        const auto foundThere = findFile(kind, written, scene, {to});
        return foundThere && isOneFile(*found, *foundThere) ? std::nullopt : found;
    }
    // A missing file is followed if its folder is there. Any other path may be right on its author's computer.
    const auto folder = findIgnoringCase(file.parent_path());
    if (!staysRight && path.has_parent_path() && folder) {
        return *folder / file.filename();
    }
    return std::nullopt;
}

} // namespace

bool holdsPath(const KeyValue& pair)
{
    return pathKeyOf(pair) != nullptr;
}

std::optional<Path> findFile(PathKind kind, std::string_view written, const Scene& scene, const MapLocation& map)
{
    if (auto file = map.locate(written); isPresent(file)) {
        return file;
    }
    if (kind != PathKind::Wad && kind != PathKind::Definitions) {
        return std::nullopt;
    }
    auto folders = dataFolders(scene, map.file);
    if (auto game = gameOf(scene).folder; !game.empty()) {
        folders.push_back(std::move(game));
    }
    // Such paths are often those of the author's computer, so the file's name alone is tried too.
    const auto name = written.substr(written.find_last_of("/\\") + 1);
    for (const auto text : {written, name}) {
        for (const auto& folder : folders) {
            if (auto file = resolveIn(folder, text); !text.empty() && isPresent(file)) {
                return file;
            }
        }
    }
    return std::nullopt;
}

Scene withPathsRebased(const Hierarchy& level, const MapLocation& from, const Path& to)
{
    const bool isSameFolder = from.file.empty() || to.empty() ? from.file == to : areInOneFolder(from.file, to);
    if (isSameFolder && from.formerFiles.empty()) {
        return level.scene();
    }
    return withPathsRewritten(level, [&](PathKind kind, std::string_view written) {
        const auto file = fileToFollow(kind, written, level.scene(), from, to);
        return file ? holdablePath(kind, *file, to) : std::string{written};
    });
}

Scene withPathsRewritten(const Hierarchy& level, const PathRewriter& rewrite)
{
    // A thousand entities may name one file.
    std::map<std::pair<PathKind, std::string>, std::string> known;
    const PathRewriter rewriteOnce = [&](PathKind kind, std::string_view written) {
        const auto [entry, isNew] = known.try_emplace({kind, std::string{written}});
        if (isNew) {
            entry->second = rewrite(kind, written);
        }
        return entry->second;
    };
    auto scene = level.scene();
    for (const auto id : level.allNodes()) {
        if (isShape(level.kind(id))) {
            continue;
        }
        auto entity = scene.entity(id);
        bool hasChanged = false;
        for (auto& pair : entity.keys) {
            if (const auto* key = pathKeyOf(pair)) {
                auto value = rewrittenValue(*key, pair.value, rewriteOnce);
                hasChanged = hasChanged || value != pair.value;
                pair.value = std::move(value);
            }
        }
        if (hasChanged) {
            scene.setEntity(id, entity);
        }
    }
    return scene;
}

std::string_view wadKeyOf(const Scene& scene)
{
    return worldValue(scene, overridingWadKey).empty() ? keys::wad : overridingWadKey;
}

std::vector<std::string_view> entriesOf(std::string_view list)
{
    std::vector<std::string_view> entries;
    for (const auto piece : splitAt(list, ";")) {
        if (const auto start = piece.find_first_not_of(" \t"); start != std::string_view::npos) {
            entries.push_back(piece.substr(start, piece.find_last_not_of(" \t") + 1 - start));
        }
    }
    return entries;
}

std::string wadListWith(const Scene& scene, const MapLocation& map, const Path& wad)
{
    const auto list = worldValue(scene, wadKeyOf(scene));
    for (const auto entry : entriesOf(list)) {
        if (const auto file = findFile(PathKind::Wad, entry, scene, map); file && isOneFile(*file, wad)) {
            throw Failure{"{} is among the level's WADs already", utf8Of(wad.filename())};
        }
    }
    const auto others = list.substr(0, list.find_last_not_of("; \t") + 1);
    return fmt::format("{}{}{}", others, others.empty() ? "" : ";", holdablePath(PathKind::Wad, wad, map.file));
}

std::vector<Path> dataFolders(const Scene& scene, const Path& map)
{
    std::vector<Path> folders;
    if (!map.empty()) {
        folders.push_back(canonicalOf(map).parent_path());
        for (auto folder = folders.front(); folder.has_relative_path(); folder = folder.parent_path()) {
            if (equalsIgnoringCase(utf8Of(folder.filename()), "maps")) {
                folders.push_back(folder.parent_path());
                break;
            }
        }
    }
    std::ranges::copy(modFolders(gameOf(scene), worldValue(scene, keys::mod)), std::back_inserter(folders));
    return folders;
}

} // namespace brushback
