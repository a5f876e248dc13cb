#include "edit/Level.h"

#include "game/DefinitionFiles.h"
#include "game/TextureCatalog.h"

namespace brushback {

Level::Level(const Scene& scene, const MapLocation& location)
    : m_scene{scene}, m_location{std::make_shared<const MapLocation>(location)},
      m_caches{std::make_shared<Caches>(Caches{Hierarchy{scene}})}
{
}

const Hierarchy& Level::tree() const
{
    auto& tree = m_caches->tree;
    auto& source = m_caches->definitionSource;
    if (source && tree.scene().table().root().page == m_scene.table().root().page) {
        return tree;
    }
    tree.update(m_scene);
    if (const auto setting = worldValue(m_scene, keys::definitions);
        !source || source->first != setting || source->second != location().file) {
        source.reset();
        tree.setDefinitions(definitionsFor(m_scene, location()));
        source.emplace(setting, location().file);
    }
    return tree;
}

const SpatialIndex& Level::spatialIndex() const
{
    m_caches->spatialIndex.update(tree());
    return m_caches->spatialIndex;
}

const LinkIndex& Level::links() const
{
    m_caches->links.update(tree());
    return m_caches->links;
}

const std::shared_ptr<const TextureCatalog>& Level::textures() const
{
    auto& textures = m_caches->textures;
    if (!textures || !textures->isFor(m_scene, location().file)) {
        textures = std::make_shared<TextureCatalog>(m_scene, location());
    }
    return textures;
}

} // namespace brushback
