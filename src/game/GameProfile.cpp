#include "game/GameProfile.h"

#include "formats/Dialects.h"
#include "game/LevelPaths.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <QSettings>

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

QSettings storage()
{
    return {QSettings::IniFormat, QSettings::UserScope, "brushback", "games"};
}

std::vector<GameProfile> knownGames()
{
    const std::string install = "copy ${BSP} ${MOD_FOLDER}/maps\n";
    const std::string play = "quakespasm -basedir ${GAME_FOLDER} -game ${MOD} +map ${NAME}\n";
    return {{.name = "Quake",
             .format = "valve",
             .baseMod = "id1",
             .compileProfiles = {{"Quick, and play", "qbsp ${MAP}\nvis -fast ${BSP}\nlight ${BSP}\n" + install + play},
                                 {"Final", "qbsp ${MAP}\nvis ${BSP}\nlight -extra4 ${BSP}\n" + install},
                                 {"Look for leaks", "qbsp -leaktest ${MAP}\n"}}},
            {"Half-Life", "halflife", "valve"},
            {"Hexen 2", "hexen2", "data1"},
            {"Quake 2", "quake2", "baseq2"},
            {"Quake 3", "quake3", "baseq3"},
            {"Doom 3", "doom3", "base"},
            {"Quake 4", "quake4", "q4base"}};
}

std::vector<std::string_view> likelyGames(const Scene& scene)
{
    if (const auto named = gameNameOf(scene); !named.empty()) {
        return {named};
    }
    const auto& rules = rulesOf(scene);
    switch (rules.family) {
    case DialectFamily::Doom3:
        return {"Doom 3", "Quake 4"};
    case DialectFamily::Quake4:
        return {"Quake 4", "Doom 3"};
    case DialectFamily::Hexen2:
        return {"Hexen 2", "Quake"};
    default:
        break;
    }
    if (!worldValue(scene, wadKeyOf(scene)).empty()) {
        return {"Quake", "Half-Life", "Hexen 2"};
    }
    if (rules.patches != PatchSupport::None) {
        return {"Quake 3", "Quake 2"};
    }
    if (rules.hasSurfaceFlags) {
        return {"Quake 2", "Quake 3"};
    }
    return {"Quake", "Quake 2"};
}

} // namespace

std::vector<GameProfile> gameProfiles()
{
    auto settings = storage();
    const auto text = [&](const char* key) { return settings.value(key).toString().toStdString(); };
    std::vector<GameProfile> games(std::clamp(settings.beginReadArray("games"), 0, 1000));
    for (int index = 0; auto& game : games) {
        settings.setArrayIndex(index++);
        game = {text("name"), text("format"), text("baseMod"), pathOfUtf8(text("folder")),
                pathOfUtf8(text("definitions"))};
        game.compileProfiles.resize(std::clamp(settings.beginReadArray("compile"), 0, 1000));
        for (int inner = 0; auto& profile : game.compileProfiles) {
            settings.setArrayIndex(inner++);
            profile = {text("name"), text("steps")};
        }
        settings.endArray();
    }
    return games.empty() ? knownGames() : games;
}

void setGameProfiles(const std::vector<GameProfile>& profiles)
{
    auto settings = storage();
    const auto put = [&](const char* key, const std::string& text) {
        settings.setValue(key, QString::fromStdString(text));
    };
    settings.remove("games");
    settings.beginWriteArray("games");
    for (int index = 0; const auto& game : profiles) {
        settings.setArrayIndex(index++);
        put("name", game.name);
        put("format", game.format);
        put("baseMod", game.baseMod);
        put("folder", utf8Of(game.folder));
        put("definitions", utf8Of(game.definitions));
        settings.beginWriteArray("compile");
        for (int inner = 0; const auto& profile : game.compileProfiles) {
            settings.setArrayIndex(inner++);
            put("name", profile.name);
            put("steps", profile.steps);
        }
        settings.endArray();
    }
    settings.endArray();
    settings.sync();
    if (settings.status() != QSettings::NoError) {
        throw Failure{"{}: cannot write it", settings.fileName().toStdString()};
    }
}

std::string_view gameNameOf(const Scene& scene)
{
    return headerValue(scene, "Game");
}

GameProfile gameOf(const Scene& scene)
{
    const auto games = gameProfiles();
    const auto names = likelyGames(scene);
    for (const bool needsFolder : {true, false}) {
        for (const auto name : names) {
            const auto found = std::ranges::find_if(games, [&](const GameProfile& game) {
                return equalsIgnoringCase(game.name, name) && (!needsFolder || !game.folder.empty());
            });
            if (found != games.end()) {
                return *found;
            }
        }
    }
    return {.name = printable(names.front())};
}

std::string emptyLevel(const GameProfile& game)
{
    auto text = emptyLevel(dialectNamed(game.format));
    const auto line = fmt::format("// Game: {}\n", printable(game.name));
    // Doom 3's version must stay first, and then it alone tells the game.
    return text.starts_with("// Game: ") ? text.replace(0, text.find('\n') + 1, line) : text;
}

bool hasColoursInWads(const GameProfile& game)
{
    return game.format == "halflife";
}

std::vector<Path> modFolders(const GameProfile& game, std::string_view modSetting)
{
    std::vector<Path> folders;
    const auto add = [&](std::string_view name) {
        std::error_code error;
        if (const auto found = findIgnoringCase(game.folder / pathOfUtf8(name));
            found && game.folder.is_absolute() && std::filesystem::is_directory(*found, error)) {
            folders.push_back(*found);
        }
    };
    const auto mods = entriesOf(modSetting);
    for (const auto mod : mods | std::views::reverse) {
        // The name comes from a map, and must neither leave the game's folder nor pass for a program's option.
        if (mod.find_first_of(std::string_view{"/\\:\0", 4}) == std::string_view::npos &&
            mod.find_first_of(".-+") != 0) {
            add(mod);
        }
    }
    add(game.baseMod);
    return folders;
}

} // namespace brushback
