#include "scene/Bounds.h"

#include "geometry/Polyhedron.h"
#include "support/Parallel.h"

#include <mutex>

namespace brushback {
namespace {

template <typename BoxOf>
Box uniteAll(const NodeIds& nodes, BoxOf boxOf)
{
    Box all;
    std::mutex mutex;
    parallelRanges(nodes.size(), 512, [&](std::size_t begin, std::size_t end) {
        Box some;
        for (auto index = begin; index < end; ++index) {
            some.add(boxOf(nodes[index]));
        }
        const std::scoped_lock lock{mutex};
        all.add(some);
    });
    return all;
}

} // namespace

Box ownBounds(const Hierarchy& tree, NodeId id)
{
    const auto& scene = tree.scene();
    if (const auto where = scene.placement(id); isShape(where.kind)) {
        return boundsOf(scene.unplacedShape(id)).moved(where.offset);
    }
    if (!tree.isPointEntity(id)) {
        return {};
    }
    const auto entity = scene.entity(id);
    return tree.definitions()->boxOf(entity.classname()).moved(entity.origin());
}

Box boundsOf(const Hierarchy& tree, const NodeIds& nodes)
{
    return uniteAll(tree.withDescendants(nodes), [&](NodeId id) { return ownBounds(tree, id); });
}

Box pivotBounds(const Hierarchy& tree, const NodeIds& nodes)
{
    const auto& scene = tree.scene();
    const auto sound = uniteAll(tree.withDescendants(nodes), [&](NodeId id) {
        if (tree.isPointEntity(id)) {
            const auto origin = scene.entity(id).origin();
            return Box{origin, origin};
        }
        if (const auto where = scene.placement(id); where.kind == NodeKind::Brush) {
            const auto solid = buildPolyhedron(std::get<Brush>(scene.unplacedShape(id)));
            return solid.isSolid() ? solid.bounds.moved(where.offset) : Box{};
        }
        return ownBounds(tree, id);
    });
    return sound.isEmpty() ? boundsOf(tree, nodes) : sound;
}

} // namespace brushback
