#include "editing/games/TextureCatalog.h"

#include "editing/games/GameFiles.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <QDir>

#include <algorithm>
#include <ranges>
#include <set>
#include <span>

namespace brushback {
namespace {

constexpr std::string_view texturesFolder = "textures/";

/// A name without its extension, and the extension in lower case.
std::pair<std::string_view, std::string> splitExtension(std::string_view name)
{
    const auto dot = name.find_last_of("./");
    if (dot == std::string_view::npos || name[dot] == '/') {
        return {name, {}};
    }
    return {name.substr(0, dot), lowerCase(name.substr(dot + 1))};
}

/// Such paths are often those of the author's computer, so the file's name alone is tried too.
std::optional<Path> findWad(std::string_view written, const std::vector<Path>& folders)
{
    const auto name = written.substr(written.find_last_of("/\\") + 1);
    for (const auto text : {written, name}) {
        for (const auto& folder : folders) {
            if (auto found = findIgnoringCase(resolveIn(folder, text))) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::string paletteFor(const Path& wad, const WadDirectory& directory, const std::string& gamePalette)
{
    if (directory.palette.size >= paletteSize) {
        return readerOf(wad, directory.palette)();
    }
    const auto beside = findIgnoringCase(wad.parent_path() / "palette.lmp");
    return beside ? sourceOf(*beside)(0, paletteSize) : gamePalette;
}

/// The map's own, and the one that holds the `maps` folder in which it lies.
std::vector<Path> foldersAround(const Path& map)
{
    if (map.empty()) {
        return {};
    }
    std::vector folders{canonicalOf(map).parent_path()};
    for (auto folder = folders.front(); folder.has_relative_path() && folders.size() == 1;
         folder = folder.parent_path()) {
        if (equalsIgnoringCase(utf8Of(folder.filename()), "maps")) {
            folders.push_back(folder.parent_path());
        }
    }
    return folders;
}

/// A failure is noted, and the work goes on.
void noting(std::vector<std::string>& faults, std::string_view subject, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Failure& failure) {
        faults.push_back(fmt::format("{}: {}", printable(subject), failure.what()));
    }
}

} // namespace

TextureCatalog::TextureCatalog(const Scene& scene, Path map)
    : m_wads{worldValue(scene, keys::wad)}, m_mods{worldValue(scene, keys::mod)}, m_map{std::move(map)},
      m_game{gameOf(scene)}, m_hasLongNames{scene.info().hasLocalBrushes}
{
}

bool TextureCatalog::isFor(const Scene& scene, const Path& map) const
{
    return m_wads == worldValue(scene, keys::wad) && m_mods == worldValue(scene, keys::mod) && m_map == map;
}

Image TextureCatalog::load(std::string_view name) const
{
    const auto found = index().loaders.find(keyOf(name));
    if (found == index().loaders.end()) {
        throw Failure{"is missing"};
    }
    try {
        auto image = found->second();
        const std::scoped_lock lock{m_factsMutex};
        m_facts[found->first] = {{image.width, image.height}, image.defaultFlags};
        return image;
    } catch (const Failure& failure) {
        throw Failure{"is damaged: {}", failure.what()};
    }
}

TextureFacts TextureCatalog::factsOf(std::string_view name) const
{
    const auto key = keyOf(name);
    std::unique_lock lock{m_factsMutex};
    if (!m_facts.contains(key)) {
        TextureFacts unusable;
        lock.unlock();
        try {
            load(name);
        } catch (const Failure& failure) {
            unusable.fault = failure.what();
        }
        lock.lock();
        m_facts.emplace(key, unusable); // unless load() has noted better
    }
    return m_facts.at(key);
}

std::string TextureCatalog::keyOf(std::string_view name)
{
    auto key = lowerCase(name);
    std::ranges::replace(key, '\\', '/');
    return key.erase(0, key.starts_with(texturesFolder) ? texturesFolder.size() : 0);
}

void TextureCatalog::Index::add(std::string name, std::function<Image()> loader)
{
    if (!name.empty() && loaders.emplace(keyOf(name), std::move(loader)).second) {
        names.push_back(std::move(name));
    }
}

const TextureCatalog::Index& TextureCatalog::index() const
{
    const std::scoped_lock lock{m_indexMutex};
    if (!m_index) {
        m_index = buildIndex();
    }
    return *m_index;
}

TextureCatalog::Index TextureCatalog::buildIndex() const
{
    auto folders = foldersAround(m_map);
    std::ranges::copy(modFolders(m_game, m_mods), std::back_inserter(folders));
    GameFiles files;
    for (std::set<Path> seen; const auto& folder : folders) {
        if (seen.insert(canonicalOf(folder)).second) {
            files.addFolder(folder);
        }
    }
    Index index{.faults = files.faults};
    std::string palette;
    noting(index.faults, "gfx/palette.lmp", [&] { palette = files.read("gfx/palette.lmp"); });
    folders.push_back(m_game.folder.empty() ? canonicalOf(m_map.empty() ? "untitled" : m_map).parent_path()
                                            : m_game.folder);
    addWads(index, folders, palette);
    addImages(index, files);
    // No compiler knows our own, so they must not hide that a game's texture is missing.
    for (const auto& own : index.names.empty() ? QDir{":/textures"}.entryInfoList() : QFileInfoList{}) {
        index.add(own.baseName().toStdString(),
                  [path = own.filesystemFilePath()] { return decodePicture(readFile(path)); });
    }
    std::ranges::sort(index.names, {}, lowerCase);
    return index;
}

void TextureCatalog::addWads(Index& index, const std::vector<Path>& folders, const std::string& gamePalette) const
{
    constexpr std::size_t mostWads = 1000;
    const auto written = splitAt(m_wads, ";");
    for (const auto each : written | std::views::take(mostWads)) {
        const auto wad = findWad(each, folders);
        index.wadPaths.push_back(wad ? utf8Of(*wad) : std::string{each});
        noting(index.faults, each, [&] {
            if (!wad) {
                throw Failure{"this WAD is neither by the map nor in the game's folder"};
            }
            const auto directory = readWadDirectory(sourceOf(*wad));
            const auto palette = std::make_shared<const std::string>(paletteFor(*wad, directory, gamePalette));
            for (const auto& entry : directory.textures) {
                index.add(entry.name, [read = readerOf(*wad, entry), palette, own = directory.hasOwnColours,
                                       isMasked = entry.name.starts_with('{')] {
                    return decodeMiptex(read(), *palette, own, isMasked);
                });
            }
            if (!directory.hasOwnColours && palette->size() < paletteSize) {
                throw Failure{"its textures are grey, since there is no palette.lmp beside it or in the game"};
            }
        });
    }
}

void TextureCatalog::addImages(Index& index, const GameFiles& files) const
{
    // Quake 2's palette ends this picture.
    auto palette = std::make_shared<std::string>();
    noting(index.faults, "pics/colormap.pcx", [&] { *palette = files.read("pics/colormap.pcx"); });
    palette->erase(0, palette->size() - std::min(palette->size(), paletteSize));
    const auto add = [&](std::string_view name, const std::function<Image()>& loader) {
        if (lowerCase(name).starts_with(texturesFolder)) {
            index.add(std::string{name.substr(m_hasLongNames ? 0 : texturesFolder.size())}, loader);
        }
    };
    bool hasWal = false;
    std::map<std::string, std::string> editorImages;
    for (const auto& file : files.files) {
        const auto [name, extension] = splitExtension(file.name);
        if (extension == "wal") {
            hasWal = true;
            add(name, [read = file.read, palette] { return decodeWal(read(), *palette); });
        } else if (std::set<std::string_view>{"png", "jpg", "jpeg", "tga", "bmp"}.contains(extension)) {
            add(name, [read = file.read] { return decodePicture(read()); });
        } else if (extension == "shader" || extension == "mtr") {
            noting(index.faults, file.name, [&] { editorImages.merge(readEditorImages(file.read())); });
        }
    }
    for (const auto& [material, image] : editorImages) {
        if (const auto found = index.loaders.find(keyOf(splitExtension(image).first)); found != index.loaders.end()) {
            add(material, found->second);
        }
    }
    if (hasWal && palette->size() < paletteSize) {
        index.faults.emplace_back("the .wal textures are grey, since the game has no pics/colormap.pcx");
    }
}

} // namespace brushback
