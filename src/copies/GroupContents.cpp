#include "copies/GroupContents.h"

#include "copies/ShapeSameness.h"
#include "game/Directions.h"
#include "scene/Ordering.h"

namespace brushback {

GroupContents::GroupContents(const Hierarchy& tree, NodeId group)
    : GroupContents{tree.scene(), group, tree.withDescendants({group})}
{
}

GroupContents::GroupContents(Scene scene, NodeId group, const NodeIds& candidates)
    : m_scene{std::move(scene)}, m_group{group}, m_nodes{subtreeOf(m_scene, group, candidates)}, m_sorted{m_nodes}
{
    for (const auto id : m_nodes) {
        m_firstChildren.try_emplace(m_scene.parent(id), id);
    }
}

Body GroupContents::body(NodeId id) const
{
    auto body = Body::of(m_scene, id);
    body.isPointEntity = body.kind == NodeKind::Entity && !m_firstChildren.contains(id);
    return body;
}

Vec3 GroupContents::centreOf(NodeId id, const Game& game) const
{
    while (m_firstChildren.contains(id)) {
        id = m_firstChildren.at(id);
    }
    return isShape(m_scene.kind(id)) ? centroidOf(m_scene.shape(id)) : anchorOf(m_scene.entity(id), game);
}

Aspects GroupContents::editsSince(const GroupContents& before, NodeId id, const Transform& carried,
                                  const Game& game) const
{
    const auto old = before.scene().placement(id);
    const auto now = m_scene.placement(id);
    const bool hasSameBody = before.scene().record(id, Part::Body) == m_scene.record(id, Part::Body);
    const auto shift = isShape(now.kind) ? now.offset - old.offset : Vec3{0};
    Aspects aspects;
    if (!hasSameBody || !carried.isTranslation() || glm::distance(shift, carried.translation) > 1e-6) {
        aspects = differencesOf(before.body(id).transformed(carried, game), body(id), game);
    }
    if (old.parent != now.parent) {
        aspects.emplace(parentAspect);
    }
    return aspects;
}

FormerContents::FormerContents(const ChangeSet& changes) : m_before{changes.before}
{
    for (const auto* nodes : {&changes.removed, &changes.rehomed}) {
        for (const auto id : *nodes) {
            m_leavers.emplace(m_before.parent(id), id);
        }
    }
}

GroupContents FormerContents::of(const Hierarchy& tree, NodeId group) const
{
    NodeIds nodes{group};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const auto parent = nodes[index];
        for (const auto child : tree.children(parent)) {
            if (m_before.contains(child) && m_before.parent(child) == parent) {
                nodes.push_back(child);
            }
        }
        for (auto [leaver, end] = m_leavers.equal_range(parent); leaver != end; ++leaver) {
            nodes.push_back(leaver->second);
        }
    }
    return {m_before, group, nodes};
}

NodeIds groupsAround(const ChangeSet& changes, const std::function<bool(const Scene&, NodeId)>& isWanted)
{
    std::set<NodeId> groups;
    const auto look = [&](const Scene& scene, std::initializer_list<const NodeIds*> lists) {
        std::set<NodeId> seen{NodeId::None};
        for (const auto* nodes : lists) {
            for (const auto id : *nodes) {
                for (auto above = scene.parent(id); seen.insert(above).second; above = scene.parent(above)) {
                    if (isWanted(scene, above)) {
                        groups.insert(above);
                    }
                }
            }
        }
    };
    look(changes.before, {&changes.removed, &changes.changed});
    look(changes.after, {&changes.added, &changes.changed});
    return {groups.begin(), groups.end()};
}

} // namespace brushback
