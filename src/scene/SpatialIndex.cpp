#include "scene/SpatialIndex.h"

#include "scene/Bounds.h"
#include "scene/ChangeSet.h"
#include "support/Parallel.h"

#include <algorithm>

namespace brushback {

void SpatialIndex::update(const Hierarchy& tree)
{
    if (m_definitions != tree.definitions()) {
        *this = {};
    } else if (m_scene.table().root().page == tree.scene().table().root().page) {
        return;
    }
    m_definitions.reset(); // so that the next call starts afresh if this one fails half way
    const auto changes = changesBetween(m_scene, tree.scene());
    const auto stale = nodesToRedraw(changes);
    std::vector<Box> boxes(stale.size());
    parallelFor(stale.size(), 256, [&](std::size_t index) { boxes[index] = ownBounds(tree, stale[index]); });

    for (const auto id : changes.removed) {
        m_octree.place(number(id), {});
    }
    for (const auto id : changes.changed) {
        const auto shift = changes.after.placement(id).offset - changes.before.placement(id).offset;
        m_octree.place(number(id), boundsOf(id).moved(shift));
    }
    for (std::size_t index = 0; index < stale.size(); ++index) {
        m_octree.place(number(stale[index]), boxes[index]);
    }
    m_scene = tree.scene();
    m_definitions = tree.definitions();
}

Box SpatialIndex::boundsOf(const NodeIds& nodes) const
{
    Box all;
    std::ranges::for_each(nodes, [&](NodeId id) { all.add(boundsOf(id)); });
    return all;
}

NodeIds SpatialIndex::query(const std::function<bool(const Box&)>& test) const
{
    NodeIds found;
    m_octree.query(test, [&](std::uint32_t item) { found.push_back(static_cast<NodeId>(item)); });
    return found;
}

NodeIds SpatialIndex::touching(const Box& box) const
{
    return query([&](const Box& other) { return other.touches(box); });
}

std::vector<Pick> SpatialIndex::pick(const Ray& ray) const
{
    std::vector<Pick> picks;
    for (const auto id : query([&](const Box& box) { return touches(ray, box); })) {
        if (const auto hit =
                isShape(m_scene.kind(id)) ? intersect(ray, m_scene.shape(id)) : intersect(ray, boundsOf(id))) {
            picks.push_back({id, *hit});
        }
    }
    // Of two that coincide, such as a fresh duplicate and its original, the newer comes first.
    std::ranges::sort(picks, [](const Pick& a, const Pick& b) {
        return a.hit.distance != b.hit.distance ? a.hit.distance < b.hit.distance : a.node > b.node;
    });
    return picks;
}

} // namespace brushback
