#include "compile/Compilation.h"

#include "edit/Level.h"
#include "formats/MapWriter.h"
#include "game/TextureCatalog.h"
#include "support/Text.h"
#include "support/Words.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

constexpr std::string_view copyStep = "copy";
/// A map has no say in this variable, so it alone may be part of a program's name.
constexpr std::string_view gameFolderVariable = "GAME_FOLDER";
constexpr std::array pointExtensions{".pts", ".lin"};
/// What `light` may write beside a BSP, and the game reads from beside it: colours, and the directions of light.
constexpr std::array lightExtensions{".lit", ".lux"};

/// In one pass, so that nothing in a value is taken for a variable. `valueOf` gives nothing for an unknown name.
std::string expand(std::string_view word, const std::function<std::optional<std::string>(std::string_view)>& valueOf)
{
    std::string result;
    for (auto start = word.find("${"); start != std::string_view::npos; start = word.find("${")) {
        const auto name = word.substr(start + 2, word.find('}', start) - start - 2);
        const auto value = start + name.size() + 2 < word.size() ? valueOf(name) : std::nullopt;
        if (!value) {
            throw Failure{"${{{}}} cannot stand there", name};
        }
        result.append(word.substr(0, start)).append(*value);
        word.remove_prefix(start + name.size() + 3);
    }
    return result.append(word);
}

Path exportPathFor(const Path& map)
{
    // The name ends up on the game's console, where a blank or a semicolon would start another command.
    auto name = map.empty() ? "untitled" : QString::fromStdString(utf8Of(map.stem()));
    name.replace(QRegularExpression{"^-|[^A-Za-z0-9_-]"}, "_");
    const Path cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdU16String();
    return cache / "brushback" / hexOf(hashOf(utf8Of(canonicalOf(map)))).substr(0, 12) / (name.toStdString() + ".map");
}

/// A BSP takes its light along, since the game would show any other that it finds under that name.
void copyInto(const Path& file, const Path& folder, const std::string& bytes)
{
    QDir{folder}.mkpath(".");
    writeFile(folder / file.filename(), {bytes});
    if (!equalsIgnoringCase(utf8Of(file.extension()), ".bsp")) {
        return;
    }
    for (const auto* extension : lightExtensions) {
        const auto light = Path{file}.replace_extension(extension);
        const auto copy = folder / light.filename();
        if (std::error_code error; isPresent(light)) {
            writeFile(copy, {readFile(light)});
        } else if (!std::filesystem::remove(copy, error) && error) {
            throw Failure{"{}: it is out of date, and cannot be removed: {}", utf8Of(copy), error.message()};
        }
    }
}

} // namespace

Compilation::Compilation(const Level& level, const GameProfile& game, const CompileProfile& profile)
    : m_tree{level.tree()}, m_source{level.location()}, m_map{exportPathFor(m_source.file)},
      m_textures{std::make_shared<TextureCatalog>(level.scene(), m_source)}
{
    const auto mods = modFolders(game, worldValue(level.scene(), keys::mod));
    const auto mod = mods.empty() ? Path{} : mods.front();
    m_variables = {{std::string{gameFolderVariable}, game.folder.is_absolute() ? utf8Of(game.folder) : ""},
                   {"MAP", utf8Of(m_map)},
                   {"BSP", utf8Of(Path{m_map}.replace_extension(".bsp"))},
                   {"NAME", utf8Of(m_map.stem())},
                   {"MOD", utf8Of(mod.filename())},
                   {"MOD_FOLDER", utf8Of(mod)}};
    for (const auto line : splitAt(withoutEndMarks(profile.steps), "\r\n")) {
        if (auto step = splitWords(line); !step.empty()) {
            requireWellFormed(step);
            m_steps.push_back(std::move(step));
        }
    }
    if (m_steps.empty()) {
        throw Failure{"the compile profile {} has no steps", profile.name};
    }
}

void Compilation::run(const LinePrinter& print, const std::stop_token& stop, const LinePrinter& showProgress) const
{
    const auto folder = m_map.parent_path();
    // Nothing of an earlier run may pass for a result of this one.
    QDir{folder}.removeRecursively();
    QDir{folder}.mkpath(".");
    const auto exported = input();
    exported.write();
    for (const auto& step : m_steps) {
        const auto words = resolved(step);
        print(fmt::format("> {}", fmt::join(words, " ")));
        if (words.front() == copyStep) {
            const auto file = folder / pathOfUtf8(words[1]);
            const bool isLevel = canonicalOf(file) == canonicalOf(m_map);
            copyInto(file, folder / pathOfUtf8(words[2]), isLevel ? exported.textForElsewhere() : readFile(file));
        } else {
            runProgram(words, folder, print, showProgress, stop);
        }
        if (stop.stop_requested()) {
            throw Failure{"stopped"};
        }
    }
}

NodeId Compilation::nodeOnLine(std::size_t line) const
{
    return brushback::nodeOnLine(input().level(), line);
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

void Compilation::requireWellFormed(const Words& step) const
{
    if (step.front() == copyStep && step.size() != 3) {
        throw Failure{"usage: copy FILE FOLDER"};
    }
    for (const auto& word : step) {
        expand(word, [&](std::string_view name) {
            const bool isAllowed = &word == &step.front() ? name == gameFolderVariable : m_variables.contains(name);
            return isAllowed ? std::optional{std::string{}} : std::nullopt;
        });
    }
}

Compilation::Words Compilation::resolved(Words step) const
{
    const auto valueOf = [&](std::string_view name) {
        const auto& value = m_variables.find(name)->second;
        if (value.empty()) {
            const auto& bsp = m_variables.at("BSP");
            throw Failure{"${{{}}} needs the game's folder, by its whole path, and its data folder: set them under "
                          "Game > Games{}",
                          name, isPresent(pathOfUtf8(bsp)) ? ". The compiled level is " + bsp : ""};
        }
        return value;
    };
    for (auto& word : step) {
        word = expand(word, valueOf);
    }
    if (step.front() != copyStep) {
        step.front() = findProgram(step.front());
    }
    return step;
}

Path Compilation::wadFolder() const
{
    const auto valueOf = [&](std::string_view name) { return m_variables.find(name)->second; };
    for (const auto& step : m_steps) {
        for (std::size_t index = 1; index + 1 < step.size(); ++index) {
            if (equalsIgnoringCase(step[index], "-wadpath") || equalsIgnoringCase(step[index], "-xwadpath")) {
                return m_map.parent_path() / pathOfUtf8(expand(step[index + 1], valueOf));
            }
        }
    }
    return {};
}

CompilerInput Compilation::input() const
{
    return {m_tree, *m_textures, m_source, m_map, wadFolder()};
}

} // namespace brushback
