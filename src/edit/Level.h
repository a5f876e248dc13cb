#pragma once

#include "edit/ViewState.h"
#include "game/Files.h"
#include "game/Links.h"
#include "scene/SpatialIndex.h"

namespace brushback {

class TextureCatalog;

/// How new and moved things get their textures. Not part of the scene.
struct EditSettings {
    std::string texture = "default";
    bool locksTextures = true;
};

/// A scene with all that an operation or a view reads beside it: its indexes, its game's data, and what is selected
/// and shown. Copying one costs only its selection. Copies share their indexes, so they belong to one thread.
class Level {
public:
    explicit Level(const Scene& scene, const MapLocation& location = {});
    Level(const Level&) = default;
    Level& operator=(const Level&) = default;
    virtual ~Level() = default;

    const Scene& scene() const { return m_scene; }
    const MapLocation& location() const { return *m_location; }

    /// These three catch up with the scene when asked for, at the cost of what differs from the last that they saw.
    const Hierarchy& tree() const;
    const SpatialIndex& spatialIndex() const;
    const LinkIndex& links() const;
    /// As tree() last gave it, which several threads may ask for at once.
    const Hierarchy& lastTree() const { return m_caches->tree; }
    /// Follows the level's `wad` and `_tb_mod` keys, and its folder.
    const std::shared_ptr<const TextureCatalog>& textures() const;

    // None of these is in the snapshots, so changing them makes no step.

    const Selection& selection() const { return m_selection; }
    virtual void select(Selection selection) { m_selection = std::move(selection); }
    const ViewState& viewState() const { return *m_viewState; }
    virtual void setViewState(ViewState state) { m_viewState = std::make_shared<const ViewState>(std::move(state)); }
    const EditSettings& settings() const { return m_settings; }
    EditSettings& settings() { return m_settings; }

protected:
    Scene& writableScene() { return m_scene; }
    void setLocation(const MapLocation& location) { m_location = std::make_shared<const MapLocation>(location); }
    // Each is read again when it is next needed.
    void forgetDefinitions() { m_caches->definitionSource.reset(); }
    void forgetTextures() { m_caches->textures.reset(); }

private:
    struct Caches {
        Hierarchy tree;
        SpatialIndex spatialIndex;
        LinkIndex links;
        /// What the tree's definitions were chosen by: `_tb_def`, and the file that it is relative to.
        std::optional<std::pair<std::string, Path>> definitionSource;
        std::shared_ptr<const TextureCatalog> textures;
    };

    Scene m_scene;
    std::shared_ptr<const MapLocation> m_location;
    std::shared_ptr<Caches> m_caches;
    Selection m_selection;
    std::shared_ptr<const ViewState> m_viewState = std::make_shared<const ViewState>();
    EditSettings m_settings;
};

} // namespace brushback
