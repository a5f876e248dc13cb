#include "game/DefinitionFiles.h"

#include "formats/DefinitionReader.h"
#include "game/GameProfile.h"
#include "game/LevelPaths.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <algorithm>
#include <set>

namespace brushback {
namespace {

constexpr std::size_t deepestInclude = 16;

void load(Definitions& definitions, FgdClasses& declared, const Path& file, std::set<Path>& loaded, std::size_t depth)
{
    if (depth > deepestInclude) {
        throw Failure{"includes nest more than {} deep", deepestInclude};
    }
    if (!loaded.insert(canonicalOf(file)).second) {
        return;
    }
    const auto text = readFile(ordinaryFile(file));
    const auto name = utf8Of(file.filename());
    requireNotUtf16(text, name);
    if (equalsIgnoringCase(utf8Of(file.extension()), ".fgd")) {
        readFgd(definitions, declared, text, name, [&](std::string_view included) {
            load(definitions, declared, resolvePath(included, file), loaded, depth + 1);
        });
    } else {
        readDef(definitions, text, name);
    }
}

bool isQuake(const Scene& scene)
{
    const auto setting = worldValue(scene, keys::definitions);
    const auto info = scene.info();
    if (!setting.empty()) {
        return equalsIgnoringCase(setting, "builtin:Quake.fgd");
    }
    if (!gameNameOf(scene).empty()) {
        return gameNameOf(scene) == "Quake";
    }
    // Quake's textures come from WADs, and a level without faces could be anything.
    return info.world != NodeId::None && info.flagCount == 0 && scene.value(info.world, "wad") &&
           (info.syntax == FaceSyntax::Standard || info.syntax == FaceSyntax::Valve);
}

} // namespace

std::shared_ptr<const Definitions> loadDefinitions(const Path& file)
{
    auto definitions = std::make_shared<Definitions>();
    try {
        std::set<Path> loaded;
        FgdClasses declared;
        load(*definitions, declared, file, loaded, 0);
        addFgdClasses(*definitions, std::move(declared));
        if (definitions->classes.empty() && definitions->faults.empty()) {
            throw Failure{"it defines no entity"};
        }
    } catch (const Failure& failure) {
        definitions->faults.push_back({utf8Of(file.filename()), 0, failure.what()});
        definitions->isForThisGame = false;
    }
    return definitions;
}

std::shared_ptr<const Definitions> definitionsFor(const Scene& scene, const MapLocation& map)
{
    const auto game = gameOf(scene);
    if (const auto setting = worldValue(scene, keys::definitions); setting.starts_with(externalPrefix)) {
        const auto written = setting.substr(externalPrefix.size());
        return loadDefinitions(findFile(PathKind::Definitions, written, scene, map).value_or(map.locate(written)));
    }
    if (!game.definitions.empty()) {
        return loadDefinitions(game.definitions);
    }
    static const auto quake = loadDefinitions(":/definitions/quake.fgd");
    static const auto standIn = std::make_shared<const Definitions>(Definitions{quake->classes, {}, false});
    return isQuake(scene) ? quake : standIn;
}

} // namespace brushback
