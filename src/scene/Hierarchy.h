#pragma once

#include "scene/Definitions.h"
#include "scene/Scene.h"

#include <map>
#include <memory>
#include <set>

namespace brushback {

/// The child lists of a scene. Nodes store only their parents, because a list inside the world node would make every
/// create and delete cost as much as the level. NodeId::None is the parent of the nodes at the top.
class Hierarchy {
public:
    Hierarchy() = default;
    explicit Hierarchy(const Scene& scene) { update(scene); }

    /// Costs what differs from the scene of the last update.
    void update(const Scene& scene);
    const Scene& scene() const { return m_scene; }

    /// As the scene has them, but quicker for loops over a level. They require that the node exists.
    NodeKind kind(NodeId id) const { return links(id).kind; }
    NodeId parent(NodeId id) const { return links(id).parent; }

    std::size_t childCount(NodeId parent) const { return links(parent).childCount; }
    /// In no particular order.
    NodeIds children(NodeId parent) const;
    /// Shapes, then entities and groups, then layers, each by their order.
    NodeIds sortedChildren(NodeId parent) const;
    /// `roots` and all below them, ascending.
    NodeIds withDescendants(NodeIds roots) const;

    /// Ascending.
    NodeIds allNodes() const { return withDescendants(children(NodeId::None)); }
    /// Every node, as it will stand in the file: each entity is followed by its shapes.
    NodeIds fileOrder() const;

    std::size_t count(NodeKind kind) const { return m_counts[number(kind)]; }
    /// Layers and groups, in no particular order.
    NodeIds containers() const;

    const std::set<NodeId>& layers() const { return m_layers; }
    /// Entities whose keys name a layer or group that is not their parent, or give an id although they are none. A new
    /// container must not take such an id, or the file would read back as another tree.
    const std::set<NodeId>& strays() const { return m_strays; }
    /// Whether any group is a linked copy or a prefab instance.
    bool hasCopies() const { return !m_copies.empty(); }

    /// Instances whose keys have no `_bb_base`, as maps may have them.
    const std::set<NodeId>& instancesInFirstForm() const { return m_instancesInFirstForm; }
    /// Whether two groups or two layers have one `_tb_id`, as a merge of two people's changes leaves them.
    bool hasRepeatedIds() const { return m_idUses.size() < m_containers.size(); }
    /// Whether an earlier group or layer has this one's id.
    bool repeatsId(NodeId container) const;

    /// They decide how large point entities are, and which keys link. Never null.
    const std::shared_ptr<const Definitions>& definitions() const { return m_definitions; }
    void setDefinitions(std::shared_ptr<const Definitions> definitions) { m_definitions = std::move(definitions); }

    /// An entity that has no shapes, and so stands at its origin.
    bool isPointEntity(NodeId id) const { return childCount(id) == 0 && m_scene.kind(id) == NodeKind::Entity; }

private:
    struct Links {
        NodeKind kind = NodeKind::World;
        NodeId parent = NodeId::None;
        NodeId firstChild = NodeId::None;
        NodeId previous = NodeId::None;
        NodeId next = NodeId::None;
        std::uint32_t childCount = 0;
    };

    const Links& links(NodeId id) const;
    void link(NodeId id, const Placement& placement);
    void unlink(NodeId id, const Placement& placement);
    void noteContainer(const Scene& before, const Scene& after, NodeId id);

    Scene m_scene;
    std::vector<Links> m_links;
    std::array<std::size_t, 6> m_counts{};
    std::set<NodeId> m_containers;
    std::set<NodeId> m_layers;
    std::set<NodeId> m_copies;
    std::set<NodeId> m_instancesInFirstForm;
    std::map<std::pair<NodeKind, std::string>, std::set<NodeId>> m_idUses;
    std::set<NodeId> m_strays;
    std::shared_ptr<const Definitions> m_definitions =
        std::make_shared<Definitions>(Definitions{.isForThisGame = false});
};

} // namespace brushback
