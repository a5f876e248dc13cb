#pragma once

#include "formats/Images.h"
#include "game/GameFiles.h"
#include "game/GameProfile.h"

#include <functional>
#include <map>
#include <mutex>

namespace brushback {

struct TextureFacts {
    /// 64 by 64 for one that is missing or damaged, as its placeholder is.
    Vec2 size{64};
    std::array<std::uint32_t, 3> defaultFlags{};
    /// Why it cannot be shown; empty if it can.
    std::string fault;
};

struct ListedWad {
    std::string written;
    /// Empty if it was not found.
    Path file;
};

/// The textures that come with the editor, by their names.
std::map<std::string, Path> builtInTextures();

/// The textures that a level can use. Making one is cheap: the first question looks at the disk, on whichever thread
/// asks it, and images are decoded only when they are wanted.
class TextureCatalog {
public:
    TextureCatalog(const Scene& scene, MapLocation map);
    /// Whether a new one would look in the same places, as far as the level decides that.
    bool isFor(const Scene& scene, const Path& map) const;

    const GameProfile& game() const { return m_game; }
    /// Sorted, and spelt as this level's faces would.
    const std::vector<std::string>& names() const { return index().names; }
    /// Of whole files.
    const std::vector<std::string>& faults() const { return index().faults; }
    /// In the order of the level's list: the last overrides the others.
    const std::vector<ListedWad>& wads() const { return index().wads; }
    /// The colours in which the game shows a WAD2's textures; empty if they were not found.
    const std::string& palette() const { return index().palette; }

    /// Fails with the cause if it is missing or damaged.
    Image load(std::string_view name) const;
    TextureFacts factsOf(std::string_view name) const;

    /// Equal for two names of one texture.
    static std::string keyOf(std::string_view name);

private:
    struct Index {
        std::map<std::string, std::function<Image()>> loaders;
        std::vector<std::string> names;
        std::vector<std::string> faults;
        std::vector<ListedWad> wads;
        std::string palette;

        void add(std::string name, std::function<Image()> loader);
    };

    const Index& index() const;
    Index buildIndex() const;
    std::vector<ListedWad> findWads() const;
    static void addWads(Index& index);
    void addImages(Index& index, const GameFiles& files) const;

    /// Only the world and what the level says of its game.
    Scene m_settings;
    MapLocation m_map;
    GameProfile m_game;
    /// Doom 3's names start with `textures/`.
    bool m_hasLongNames;
    /// Doom 3 looks for a loose file before it looks in archives, and the Quakes the other way round.
    GameFiles::Precedence m_precedence;

    mutable std::mutex m_indexMutex;
    mutable std::optional<Index> m_index;
    mutable std::mutex m_factsMutex;
    mutable std::map<std::string, TextureFacts> m_facts;
};

} // namespace brushback
