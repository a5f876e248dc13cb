#include "scene/Hierarchy.h"

#include "scene/Encoding.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace brushback {

namespace {

void include(std::set<NodeId>& nodes, NodeId id, bool isMember)
{
    if (isMember) {
        nodes.insert(id);
    } else {
        nodes.erase(id);
    }
}

/// Nothing for any other node than a group or a layer.
std::optional<std::pair<NodeKind, std::string>> fileIdOf(const Scene& scene, NodeId id)
{
    if (!scene.contains(id) || !isContainer(scene.kind(id))) {
        return std::nullopt;
    }
    return std::pair{scene.kind(id), std::string{scene.value(id, keys::id).value_or("")}};
}

bool isStray(const Scene& scene, NodeId id)
{
    if (!scene.contains(id) || isShape(scene.kind(id))) {
        return false;
    }
    const auto parent = scene.parent(id);
    const auto namesOtherThanParent = [&](std::string_view key, NodeKind kind) {
        return scene.value(id, key) && (!scene.contains(parent) || scene.kind(parent) != kind);
    };
    return namesOtherThanParent(keys::group, NodeKind::Group) || namesOtherThanParent(keys::layer, NodeKind::Layer) ||
           (!isContainer(scene.kind(id)) && scene.value(id, keys::id));
}

} // namespace

void Hierarchy::update(const Scene& scene)
{
    // If this fails half way, the next call finds no scene, and starts afresh.
    const auto known = std::exchange(m_scene, {});
    if (known.table().root().page == nullptr) {
        m_links.clear();
        m_counts = {};
        m_containers.clear();
        m_layers.clear();
        m_copies.clear();
        m_instancesInFirstForm.clear();
        m_idUses.clear();
        m_strays.clear();
    }
    forEachDifference(known, scene, [&](NodeId id, Part part, std::string_view old, std::string_view now) {
        if (part == Part::Body &&
            (old.find("_tb_") != std::string_view::npos || now.find("_tb_") != std::string_view::npos)) {
            noteContainer(known, scene, id);
            include(m_strays, id, isStray(scene, id));
        }
        if (part != Part::Placement) {
            return true;
        }
        if (!old.empty() && !now.empty()) {
            const auto before = decodePlacement(id, old);
            const auto after = decodePlacement(id, now);
            if (before.parent != after.parent || before.kind != after.kind) {
                unlink(id, before);
                link(id, after);
                noteContainer(known, scene, id);
            }
        } else if (old.empty()) {
            link(id, decodePlacement(id, now));
        } else {
            unlink(id, decodePlacement(id, old));
        }
        return true;
    });
    m_scene = scene;
}

NodeIds Hierarchy::children(NodeId parent) const
{
    NodeIds result(childCount(parent));
    auto child = links(parent).firstChild;
    for (auto slot = result.rbegin(); slot != result.rend(); ++slot, child = links(child).next) {
        *slot = child; // from the back, which mostly gives ascending ids and quick sorts
    }
    return result;
}

NodeIds Hierarchy::sortedChildren(NodeId parent) const
{
    auto result = children(parent);
    std::vector<std::tuple<int, double, NodeId>> keyed;
    keyed.reserve(result.size());
    for (const auto child : result) {
        const auto where = m_scene.placement(child);
        keyed.emplace_back(rankAmongSiblings(where.kind), where.order, child);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, result.begin(), [](const auto& each) { return std::get<NodeId>(each); });
    return result;
}

NodeIds Hierarchy::withDescendants(NodeIds roots) const
{
    for (std::size_t index = 0; index < roots.size(); ++index) {
        for (auto child = links(roots[index]).firstChild; child != NodeId::None; child = links(child).next) {
            roots.push_back(child);
        }
    }
    if (!std::ranges::is_sorted(roots)) {
        std::ranges::stable_sort(roots); // a merge sort, which is quick on runs
    }
    roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
    return roots;
}

NodeIds Hierarchy::fileOrder() const
{
    struct Block {
        double order;
        NodeIds nodes;
    };
    std::vector<Block> blocks;
    auto pending = sortedChildren(NodeId::None);
    std::ranges::reverse(pending);
    while (!pending.empty()) {
        const auto id = pending.back();
        pending.pop_back();
        auto below = sortedChildren(id);
        const auto shapesEnd =
            std::ranges::partition_point(below, [&](NodeId each) { return isShape(m_scene.kind(each)); });
        pending.insert(pending.end(), below.rbegin(), std::reverse_iterator{shapesEnd});
        below.erase(shapesEnd, below.end());
        below.insert(below.begin(), id);
        blocks.push_back({m_scene.placement(id).order, std::move(below)});
    }
    if (!m_scene.info().isDepthFirst) {
        std::ranges::stable_sort(blocks, {}, &Block::order);
    }
    NodeIds result;
    for (const auto& block : blocks) {
        result.insert(result.end(), block.nodes.begin(), block.nodes.end());
    }
    return result;
}

NodeIds Hierarchy::containers() const
{
    return {m_containers.begin(), m_containers.end()};
}

bool Hierarchy::repeatsId(NodeId container) const
{
    return *m_idUses.at(*fileIdOf(m_scene, container)).begin() != container;
}

void Hierarchy::noteContainer(const Scene& before, const Scene& after, NodeId id)
{
    if (const auto old = fileIdOf(before, id)) {
        if (const auto uses = m_idUses.find(*old);
            uses != m_idUses.end() && uses->second.erase(id) > 0 && uses->second.empty()) {
            m_idUses.erase(uses);
        }
    }
    const auto fileId = fileIdOf(after, id);
    if (fileId) {
        m_idUses[*fileId].insert(id);
    }
    const bool isInstance = fileId && fileId->first == NodeKind::Group && after.value(id, keys::prefab);
    include(m_copies, id, isInstance || (fileId && after.value(id, keys::linkId)));
    include(m_instancesInFirstForm, id, isInstance && !after.value(id, keys::prefabBase));
}

const Hierarchy::Links& Hierarchy::links(NodeId id) const
{
    static const Links none;
    return number(id) < m_links.size() ? m_links[number(id)] : none;
}

void Hierarchy::link(NodeId id, const Placement& placement)
{
    m_links.resize(std::max<std::size_t>(m_links.size(), number(std::max(id, placement.parent)) + 1));
    auto& parent = m_links[number(placement.parent)];
    auto& node = m_links[number(id)];
    node.kind = placement.kind;
    node.parent = placement.parent;
    node.previous = NodeId::None;
    node.next = parent.firstChild;
    if (node.next != NodeId::None) {
        m_links[number(node.next)].previous = id;
    }
    parent.firstChild = id;
    ++parent.childCount;
    ++m_counts[number(placement.kind)];
    if (isContainer(placement.kind)) {
        m_containers.insert(id);
    }
    if (placement.kind == NodeKind::Layer) {
        m_layers.insert(id);
    }
}

void Hierarchy::unlink(NodeId id, const Placement& placement)
{
    auto& parent = m_links[number(placement.parent)];
    const auto& node = m_links[number(id)];
    (node.previous == NodeId::None ? parent.firstChild : m_links[number(node.previous)].next) = node.next;
    if (node.next != NodeId::None) {
        m_links[number(node.next)].previous = node.previous;
    }
    --parent.childCount;
    --m_counts[number(placement.kind)];
    m_containers.erase(id);
    m_layers.erase(id);
}

} // namespace brushback
