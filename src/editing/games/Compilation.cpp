#include "editing/games/Compilation.h"

#include "editing/Document.h"
#include "editing/commands/Arguments.h"
#include "editing/games/TextureCatalog.h"
#include "support/Text.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace brushback {
namespace {

using Variables = std::map<std::string, std::string, std::less<>>;

constexpr std::string_view copyStep = "copy";
constexpr std::array pointExtensions{".pts", ".lin"};

/// In one pass, so that nothing in a value is taken for a variable.
std::string expand(std::string_view word, const Variables& variables)
{
    std::string result;
    for (auto start = word.find("${"); start != std::string_view::npos; start = word.find("${")) {
        const auto name = word.substr(start + 2, word.find('}', start) - start - 2);
        const auto found = variables.find(name);
        if (found == variables.end() || start + name.size() + 2 == word.size()) {
            throw Failure{"${{{}}} cannot stand there", name};
        }
        if (found->second.empty()) {
            throw Failure{
                "${{{}}} needs the game's folder, by its whole path, and its data folder: set them under Game > Games",
                name};
        }
        result.append(word.substr(0, start)).append(found->second);
        word.remove_prefix(start + name.size() + 3);
    }
    return result.append(word);
}

/// Never by the current folder, which may be one that came with a map.
std::string findProgram(const std::string& name)
{
    const auto text = QString::fromStdString(name);
    auto folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf(QDir::isRelativePath);
    const bool isUsable = QDir::isAbsolutePath(text) || (!text.contains('/') && !folders.isEmpty());
    const auto found = isUsable ? QStandardPaths::findExecutable(text, folders) : QString{};
    if (found.isEmpty()) {
        throw Failure{"the program {} was not found: give its whole path under Game > Games", name};
    }
    return found.toStdString();
}

Path exportPathFor(const Path& map)
{
    // The name ends up on the game's console, where a blank or a semicolon would start another command.
    auto name = map.empty() ? "untitled" : QString::fromStdString(utf8Of(map.stem()));
    name.replace(QRegularExpression{"^-|[^A-Za-z0-9_-]"}, "_");
    const Path cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdU16String();
    return cache / "brushback" / hexOf(hashOf(utf8Of(canonicalOf(map)))).substr(0, 12) / (name.toStdString() + ".map");
}

void copyInto(const Path& file, const Path& folder)
{
    const auto bytes = readFile(file);
    QDir{folder}.mkpath(".");
    writeFile(folder / file.filename(), {bytes});
}

void runProgram(std::span<const std::string> words, const Path& folder,
                const std::function<void(std::string_view)>& print, const std::stop_token& stop)
{
    constexpr qint64 longestLine = 4096;
    QStringList arguments;
    std::ranges::transform(words.subspan(1), std::back_inserter(arguments), QString::fromStdString);
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setWorkingDirectory(QDir{folder}.path());
    process.start(QString::fromStdString(words.front()), arguments);
    for (bool hasEnded = false; !hasEnded;) {
        if (stop.stop_requested()) {
            process.kill();
        }
        process.waitForFinished(30);
        hasEnded = process.state() == QProcess::NotRunning;
        while (process.canReadLine() || process.bytesAvailable() > (hasEnded ? 0 : longestLine)) {
            const auto line = process.readLine(longestLine).toStdString();
            print(std::string_view{line}.substr(0, line.find_last_not_of("\r\n") + 1));
        }
    }
    if (stop.stop_requested()) {
        return;
    }
    if (process.error() == QProcess::FailedToStart || process.exitStatus() == QProcess::CrashExit) {
        throw Failure{"{}: {}", words.front(), process.errorString().toStdString()};
    }
    if (process.exitCode() != 0) {
        throw Failure{"{} ended with status {}", words.front(), process.exitCode()};
    }
}

} // namespace

Compilation::Compilation(const Document& document, const GameProfile& game, const CompileProfile& profile)
    : m_tree{document.tree()}, m_textures{document.textures()}, m_map{exportPathFor(document.file().path())}
{
    const auto mods = modFolders(game, worldValue(document.scene(), keys::mod));
    const auto mod = mods.empty() ? Path{} : mods.front();
    // A map has a say in none of these, so only they may make up a program's name.
    const Variables settings{{"GAME_FOLDER", game.folder.is_absolute() ? utf8Of(game.folder) : ""}};
    Variables all{{"MAP", utf8Of(m_map)},
                  {"BSP", utf8Of(Path{m_map}.replace_extension(".bsp"))},
                  {"NAME", utf8Of(m_map.stem())},
                  {"MOD", utf8Of(mod.filename())},
                  {"MOD_FOLDER", utf8Of(mod)}};
    all.insert(settings.begin(), settings.end());
    for (const auto line : splitAt(profile.steps, "\r\n")) {
        auto words = splitWords(line);
        if (words.empty()) {
            continue;
        }
        if (words.front() != copyStep) {
            words.front() = findProgram(expand(words.front(), settings));
        } else if (words.size() != 3) {
            throw Failure{"usage: copy FILE FOLDER"};
        }
        std::for_each(words.begin() + 1, words.end(), [&](std::string& word) { word = expand(word, all); });
        m_steps.push_back(std::move(words));
    }
    if (m_steps.empty()) {
        throw Failure{"the compile profile {} has no steps", profile.name};
    }
}

void Compilation::run(const std::function<void(std::string_view)>& print, const std::stop_token& stop) const
{
    const auto folder = m_map.parent_path();
    // Nothing of an earlier run may pass for a result of this one.
    QDir{folder}.removeRecursively();
    QDir{folder}.mkpath(".");
    writeFile(m_map, writeMapBlocks(levelToExport()));
    for (const auto& words : m_steps) {
        print(fmt::format("> {}", fmt::join(words, " ")));
        if (words.front() == copyStep) {
            copyInto(folder / pathOfUtf8(words[1]), folder / pathOfUtf8(words[2]));
        } else {
            runProgram(words, folder, print, stop);
        }
        if (stop.stop_requested()) {
            throw Failure{"stopped"};
        }
    }
}

NodeId Compilation::nodeOnLine(std::size_t line) const
{
    return brushback::nodeOnLine(levelToExport(), line);
}

Path Compilation::pointFile() const
{
    for (const auto* extension : pointExtensions) {
        if (auto file = Path{m_map}.replace_extension(extension); stampOf(file).size > 0) {
            return file;
        }
    }
    return {};
}

Hierarchy Compilation::levelToExport() const
{
    auto scene = m_tree.scene();
    const auto world = scene.info().world;
    const auto isOmitted = [&](NodeId layer) { return scene.value(layer, keys::layerOmitted) == "1"; };
    NodeIds omitted;
    std::ranges::copy_if(m_tree.layers(), std::back_inserter(omitted), isOmitted);
    if (world != NodeId::None && isOmitted(world)) {
        std::ranges::copy_if(m_tree.children(world), std::back_inserter(omitted),
                             [&](NodeId id) { return scene.kind(id) != NodeKind::Layer; });
    }
    std::ranges::for_each(m_tree.withDescendants(omitted), [&](NodeId id) { scene.erase(id); });
    // The copy lies in another folder than the map that these paths start from.
    for (const auto& wad : m_textures->wadPaths()) {
        if (utf8Of(ordinaryFile(pathOfUtf8(wad))).find_first_of("\";\r\n") != std::string::npos) {
            throw Failure{"{}: a wad key cannot hold that path", printable(wad)};
        }
    }
    if (!m_textures->wadPaths().empty()) {
        auto keys = scene.entity(world);
        keys.set(keys::wad, fmt::format("{}", fmt::join(m_textures->wadPaths(), ";")));
        scene.setEntity(world, keys);
    }
    auto level = m_tree;
    level.update(scene);
    return level;
}

} // namespace brushback
