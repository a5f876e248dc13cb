#include "game/TextureCatalog.h"

#include "formats/Dialects.h"
#include "game/LevelPaths.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <QDir>

#include <algorithm>
#include <ranges>
#include <set>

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

std::string paletteFor(const Path& wad, const WadDirectory& directory, const std::string& gamePalette)
{
    if (directory.palette.size >= paletteSize) {
        return readerOf(wad, directory.palette)();
    }
    const auto beside = findIgnoringCase(wad.parent_path() / "palette.lmp");
    return beside ? sourceOf(*beside)(0, paletteSize) : gamePalette;
}

/// Holding on to the whole scene would keep its pages in memory for as long as the textures are in use.
Scene settingsOf(const Scene& scene)
{
    Scene settings;
    auto info = scene.info();
    info.family = rulesOf(scene).family; // there will be no faces to tell it by
    settings.setInfo(info);
    settings.setRecord(NodeId::None, Part::Text, scene.record(NodeId::None, Part::Text));
    if (info.world != NodeId::None) {
        settings.addEntity(info.world, NodeKind::World, NodeId::None, scene.entity(info.world));
    }
    return settings;
}

/// Equal for two names of one image: a game tries every extension, whichever a material gives.
std::string imageKeyOf(std::string_view name)
{
    return lowerCase(splitExtension(utf8Of(pathOfWritten(name).relative_path().lexically_normal())).first);
}

/// Nothing for a file that is no image.
std::function<Image()> imageLoaderOf(const GameFiles::File& file, const std::shared_ptr<const std::string>& palette)
{
    const auto extension = splitExtension(file.name).second;
    if (extension == "wal") {
        return [read = file.read, palette] { return decodeWal(read(), *palette); };
    }
    if (std::set<std::string_view>{"png", "jpg", "jpeg", "tga", "bmp"}.contains(extension)) {
        return [read = file.read] { return decodePicture(read()); };
    }
    return {};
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

std::vector<MaterialImages> materialsIn(const GameFiles& files, std::vector<std::string>& faults)
{
    std::vector<MaterialImages> materials;
    for (std::set<std::string> seen; const auto& file : files.files) {
        const auto extension = splitExtension(file.name).second;
        if ((extension == "shader" || extension == "mtr") && seen.insert(lowerCase(file.name)).second) {
            noting(faults, file.name, [&] {
                const auto script = file.read();
                requireNotUtf16(script, "it");
                std::ranges::move(readEditorImages(script), std::back_inserter(materials));
            });
        }
    }
    return materials;
}

bool isTextureName(std::string_view name)
{
    return lowerCase(utf8Of(pathOfWritten(name))).starts_with(texturesFolder);
}

/// Those in which materials have images that `files` does not cover.
GameFiles::TopFolders otherFoldersOf(const std::vector<MaterialImages>& materials, const GameFiles& files)
{
    GameFiles::TopFolders others;
    for (const auto& material : materials) {
        if (isTextureName(material.name)) {
            if (!material.editorImage.empty()) {
                others.insert(GameFiles::topFolderOf(imageKeyOf(material.editorImage)));
            }
            for (const auto& image : material.stageImages) {
                others.insert(GameFiles::topFolderOf(imageKeyOf(image)));
            }
        }
    }
    std::erase_if(others, [&](const std::string& folder) { return files.topFolders.contains(folder); });
    return others;
}

} // namespace

std::map<std::string, Path> builtInTextures()
{
    std::map<std::string, Path> textures;
    for (const auto& file : QDir{":/textures"}.entryInfoList()) {
        textures.emplace(file.baseName().toStdString(), file.filesystemFilePath());
    }
    return textures;
}

TextureCatalog::TextureCatalog(const Scene& scene, MapLocation map)
    : m_settings{settingsOf(scene)}, m_map{std::move(map)}, m_game{gameOf(scene)},
      m_hasLongNames{!rulesOf(scene).texturePrefix.empty()},
      m_precedence{scene.info().hasLocalBrushes ? GameFiles::Precedence::LooseFirst
                                                : GameFiles::Precedence::ArchivesFirst}
{
}

bool TextureCatalog::isFor(const Scene& scene, const Path& map) const
{
    return worldValue(m_settings, wadKeyOf(m_settings)) == worldValue(scene, wadKeyOf(scene)) &&
           worldValue(m_settings, keys::mod) == worldValue(scene, keys::mod) && m_map.file == map;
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
    const GameFiles files{
        dataFolders(m_settings, m_map.file), {"textures", "scripts", "materials", "gfx", "pics"}, m_precedence};
    Index index{.faults = files.faults, .wads = findWads()};
    noting(index.faults, "gfx/palette.lmp", [&] { index.palette = files.read("gfx/palette.lmp"); });
    addWads(index);
    addImages(index, files);
    // Our own must not hide that a game's texture is missing.
    if (index.names.empty()) {
        for (const auto& [name, file] : builtInTextures()) {
            index.add(name, [path = file] { return decodePicture(readFile(path)); });
        }
    }
    std::ranges::sort(index.names, {}, lowerCase);
    return index;
}

std::vector<ListedWad> TextureCatalog::findWads() const
{
    constexpr std::size_t mostWads = 1000;
    const auto entries = entriesOf(worldValue(m_settings, wadKeyOf(m_settings)));
    std::vector<ListedWad> wads;
    for (const auto entry : entries | std::views::take(mostWads)) {
        wads.push_back({std::string{entry}, findFile(PathKind::Wad, entry, m_settings, m_map).value_or(Path{})});
    }
    // The compilers fall back on a WAD of the map's own name.
    if (!m_map.file.empty() && std::ranges::all_of(wads, [](const ListedWad& wad) { return wad.file.empty(); })) {
        if (const auto own = findIgnoringCase(Path{m_map.file}.replace_extension(".wad"))) {
            wads.insert(wads.begin(), {utf8Of(own->filename()), *own});
        }
    }
    return wads;
}

void TextureCatalog::addWads(Index& index)
{
    const auto gamePalette = index.palette;
    std::vector<std::string> faults;
    for (const auto& wad : index.wads | std::views::reverse) {
        noting(faults, wad.written, [&] {
            if (wad.file.empty()) {
                throw Failure{"this WAD is neither by the map nor in the game's folder"};
            }
            const auto directory = readWadDirectory(sourceOf(wad.file));
            const auto palette = std::make_shared<const std::string>(paletteFor(wad.file, directory, gamePalette));
            for (const auto& entry : directory.textures) {
                index.add(entry.name, [read = readerOf(wad.file, entry), palette, own = directory.hasOwnColours,
                                       isMasked = entry.name.starts_with('{')] {
                    return decodeMiptex(read(), *palette, own, isMasked);
                });
            }
            if (index.palette.empty()) {
                index.palette = *palette;
            }
            if (!directory.hasOwnColours && palette->size() < paletteSize) {
                throw Failure{"its textures are grey, since there is no palette.lmp beside it or in the game"};
            }
        });
    }
    index.faults.insert(index.faults.end(), faults.rbegin(), faults.rend());
}

void TextureCatalog::addImages(Index& index, const GameFiles& files) const
{
    // Quake 2's palette ends this picture.
    auto palette = std::make_shared<std::string>();
    noting(index.faults, "pics/colormap.pcx", [&] { *palette = files.read("pics/colormap.pcx"); });
    palette->erase(0, palette->size() - std::min(palette->size(), paletteSize));

    const auto materials = materialsIn(files, index.faults);
    const GameFiles others{files.folders, otherFoldersOf(materials, files), m_precedence};
    std::map<std::string, std::function<Image()>> images;
    for (const auto* source : {&files, &others}) {
        for (const auto& file : source->files) {
            if (auto loader = imageLoaderOf(file, palette)) {
                images.emplace(imageKeyOf(file.name), std::move(loader));
            }
        }
    }
    const auto add = [&](std::string_view name, std::string_view image) {
        if (const auto found = images.find(imageKeyOf(image)); found != images.end() && isTextureName(name)) {
            index.add(std::string{name.substr(m_hasLongNames ? 0 : texturesFolder.size())}, found->second);
        }
    };
    // The first that gives a name its image counts.
    for (const auto& material : materials) {
        add(material.name, material.editorImage);
    }
    bool hasWal = false;
    for (const auto& file : files.files) {
        const auto [name, extension] = splitExtension(file.name);
        hasWal = hasWal || extension == "wal";
        add(name, file.name);
    }
    for (const auto& material : materials) {
        for (const auto& image : material.stageImages) {
            add(material.name, image);
        }
    }
    if (hasWal && palette->size() < paletteSize) {
        index.faults.emplace_back("the .wal textures are grey, since the game has no pics/colormap.pcx");
    }
}

} // namespace brushback
