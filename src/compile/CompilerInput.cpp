#include "compile/CompilerInput.h"

#include "edit/TextureUse.h"
#include "formats/Dialects.h"
#include "formats/MapWriter.h"
#include "formats/WadWriter.h"
#include "game/LevelPaths.h"
#include "support/Failure.h"
#include "support/Text.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace brushback {
namespace {

constexpr auto builtInWadName = "brushback.wad";
/// qbsp 0.18 stops at a longer one.
constexpr std::size_t longestCompilerValue = 1023;

Scene withoutOmittedLayers(const Hierarchy& tree)
{
    auto scene = tree.scene();
    const auto world = scene.info().world;
    const auto isOmitted = [&](NodeId layer) { return scene.value(layer, keys::layerOmitted) == "1"; };
    NodeIds omitted;
    std::ranges::copy_if(tree.layers(), std::back_inserter(omitted), isOmitted);
    if (world != NodeId::None && isOmitted(world)) {
        std::ranges::copy_if(tree.children(world), std::back_inserter(omitted),
                             [&](NodeId id) { return scene.kind(id) != NodeKind::Layer; });
    }
    for (const auto id : tree.withDescendants(omitted)) {
        scene.erase(id);
    }
    return scene;
}

/// Ours mean nothing to a compiler, and would take up room in the BSP.
Scene withoutOwnKeys(const Hierarchy& tree)
{
    auto scene = tree.scene();
    auto owners = tree.containers();
    if (const auto world = scene.info().world; world != NodeId::None) {
        owners.push_back(world);
    }
    for (const auto id : owners) {
        auto entity = scene.entity(id);
        if (std::erase_if(entity.keys, [](const KeyValue& pair) { return pair.key.starts_with("_bb_"); }) > 0) {
            scene.setEntity(id, entity);
        }
    }
    return scene;
}

std::string builtInWadFor(const Hierarchy& level, const TextureCatalog& textures)
{
    const auto used = texturesInUse(level);
    std::map<std::string, Image> images;
    for (const auto& [name, file] : builtInTextures()) {
        if (used.contains(name)) {
            images.emplace(name, decodePicture(readFile(file)));
        }
    }
    if (images.empty()) {
        return {};
    }
    return hasColoursInWads(textures.game()) ? writeWad3(images) : writeWad2(images, textures.palette());
}

/// Never just the file's own: a compiler would write its log or its BSP through a link of that name.
std::string_view linkExtension(PathKind kind, const Path& file)
{
    if (kind != PathKind::Definitions) {
        return ".map";
    }
    return equalsIgnoringCase(utf8Of(file.extension()), ".fgd") ? ".fgd" : ".def";
}

bool isPlainName(std::string_view name)
{
    return std::ranges::all_of(name, [](char byte) { return byte >= ' ' && byte <= '~'; }) &&
           name.find_first_of("\";\\") == std::string_view::npos;
}

} // namespace

CompilerInput::CompilerInput(const Hierarchy& level, const TextureCatalog& textures, const MapLocation& source,
                             Path copy, Path wadFolder)
    : m_level{level}, m_copy{std::move(copy)}, m_wadFolder{std::move(wadFolder)},
      m_links{{utf8Of(m_copy.filename()), {}}, {builtInWadName, {}}}
{
    m_level.update(withoutOmittedLayers(level));
    m_level.update(withoutOwnKeys(m_level));
    if (rulesOf(level.scene()).usesWads) {
        m_builtInWad = builtInWadFor(m_level, textures);
    }
    // Lists of glowing textures, which no key names.
    if (!source.file.empty()) {
        m_links["lights.rad"] = findIgnoringCase(source.file.parent_path() / "lights.rad").value_or(Path{});
        if (const auto own = findIgnoringCase(Path{source.file}.replace_extension(".rad"))) {
            m_links[utf8Of(m_copy.stem()) + ".rad"] = *own;
        }
    }
    auto scene = withPathsRewritten(m_level, [&](PathKind kind, std::string_view written) {
        const auto file = kind == PathKind::Wad ? std::nullopt : findFile(kind, written, level.scene(), source);
        return file ? linkTo(*file, linkExtension(kind, *file), Naming::AsFiles) : std::string{written};
    });
    if (const auto world = scene.info().world; world != NodeId::None) {
        const auto otherLinks = m_links;
        auto wads = wadList(textures, Naming::AsFiles);
        if (wads.size() > longestCompilerValue && m_wadFolder.empty()) {
            m_links = otherLinks;
            wads = wadList(textures, Naming::Shortest);
        }
        auto settings = scene.entity(world);
        if (wadKeyOf(scene) != keys::wad) {
            settings.unset(keys::wad); // overridden, but it would still end up in the BSP
        }
        if (!wads.empty() || settings.find(wadKeyOf(scene))) {
            settings.set(wadKeyOf(scene), wads);
        }
        scene.setEntity(world, settings);
    }
    m_level.update(scene);
}

void CompilerInput::write() const
{
    const auto folder = m_copy.parent_path();
    writeFile(m_copy, writeMapBlocks(m_level));
    if (!m_builtInWad.empty()) {
        writeFile(folder / builtInWadName, {m_builtInWad});
    }
    for (const auto& [name, file] : m_links) {
        std::error_code error;
        if (!file.empty()) {
            std::filesystem::create_symlink(ordinaryFile(file), folder / pathOfUtf8(name), error);
        }
        if (error) {
            throw Failure{"{}: cannot link to it from {}: {}", utf8Of(file), utf8Of(folder), error.message()};
        }
    }
}

std::string CompilerInput::textForElsewhere() const
{
    auto level = m_level;
    level.update(withPathsRebased(m_level, {m_copy}, {}));
    return writeMap(level);
}

std::string CompilerInput::wadList(const TextureCatalog& textures, Naming naming)
{
    std::vector<std::string> entries;
    if (!m_builtInWad.empty()) {
        entries.push_back(pathForQbsp(builtInWadName)); // first, so that any other WAD overrides it
    }
    for (const auto& wad : textures.wads()) {
        if (!wad.file.empty()) {
            entries.push_back(pathForQbsp(linkTo(wad.file, ".wad", naming)));
        } else if (const auto path = pathOfWritten(wad.written); !m_wadFolder.empty()) {
            entries.push_back(utf8Of(path)); // qbsp may find what we did not
        } else if (const auto name = utf8Of(path.filename());
                   naming == Naming::AsFiles && m_links.try_emplace(name).second) {
            entries.push_back(name); // for the compiler to warn of
        }
    }
    return fmt::format("{}", fmt::join(entries, ";"));
}

std::string CompilerInput::linkTo(const Path& file, std::string_view extension, Naming naming)
{
    const auto whole = canonicalOf(file);
    // A file keeps its name if it can, since Half-Life loads a BSP's WADs by their names.
    auto name = utf8Of(file.filename());
    const auto isFree = [&] {
        const auto taken = m_links.find(name);
        return taken == m_links.end() || taken->second == whole;
    };
    // Compilers write maps too, whose names start as the copy's does.
    const bool mayBeOverwritten = extension == ".map" && name.starts_with(utf8Of(m_copy.stem()));
    const bool keepsName =
        naming == Naming::AsFiles && isPlainName(name) && lowerCase(name).ends_with(extension) && !mayBeOverwritten;
    if (!keepsName) {
        name = fmt::format("0{}", extension);
    }
    for (std::size_t count = 1; !isFree(); ++count) {
        name = fmt::format("{}{}", count, extension);
    }
    m_links[name] = whole;
    return name;
}

std::string CompilerInput::pathForQbsp(const std::string& linkName) const
{
    if (m_wadFolder.empty()) {
        return linkName;
    }
    // Given a folder, qbsp 0.18 looks nowhere else. A way from there to the file names fewer of the mapper's folders.
    const auto& target = m_links.at(linkName);
    const auto link = canonicalOf(m_copy.parent_path()) / linkName;
    const auto file = !target.empty() && target.filename() == linkName ? target : link;
    const auto path = isPresent(m_wadFolder) ? utf8Of(file.lexically_proximate(canonicalOf(m_wadFolder))) : "";
    return !path.empty() && isPlainName(path) ? path : utf8Of(link);
}

} // namespace brushback
