#include "formats/Nesting.h"

#include "support/Failure.h"

#include <algorithm>
#include <map>

namespace brushback {
namespace {

using Containers = std::map<std::pair<NodeKind, std::string>, NodeIds>;

/// A container without an id stays an ordinary entity.
Containers markContainers(Scene& scene, const NodeIds& entities)
{
    Containers containers;
    for (const auto id : entities) {
        const auto type = scene.value(id, keys::type);
        const auto fileId = type ? scene.value(id, keys::id) : std::nullopt;
        if (!fileId || (type != keys::layer && type != keys::group) || scene.value(id, "classname") != "func_group") {
            continue;
        }
        auto where = scene.placement(id);
        where.kind = type == keys::layer ? NodeKind::Layer : NodeKind::Group;
        containers[{where.kind, std::string{*fileId}}].push_back(id);
        scene.setPlacement(id, where);
    }
    return containers;
}

/// Also enforces the limit on nesting.
bool isInside(const Scene& scene, NodeId node, NodeId ancestor)
{
    for (std::size_t depth = 0; node != NodeId::None && node != ancestor; node = scene.parent(node)) {
        if (++depth > deepestGroupNesting + 2) {
            throw Failure{"groups nest more than {} deep", deepestGroupNesting};
        }
    }
    return node != NodeId::None;
}

NodeId namedParent(const Scene& scene, NodeId id, const Containers& containers)
{
    for (const auto& [kind, key] : {std::pair{NodeKind::Group, keys::group}, std::pair{NodeKind::Layer, keys::layer}}) {
        if (const auto fileId = scene.value(id, key)) {
            const auto found = containers.find({kind, std::string{*fileId}});
            if (found == containers.end()) {
                continue;
            }
            // Where a merge has left several with one id, each is followed by its own members.
            const auto later = std::ranges::lower_bound(found->second, id);
            const auto parent = later == found->second.begin() ? *later : *std::prev(later);
            if (!isInside(scene, parent, id)) {
                return parent;
            }
        }
    }
    return NodeId::None;
}

bool isInTreeOrder(const Scene& scene, const NodeIds& entities)
{
    NodeIds open;
    bool hasSeenLayer = false;
    for (const auto id : entities) {
        const auto where = scene.placement(id);
        while (!open.empty() && open.back() != where.parent) {
            open.pop_back();
        }
        const bool followsLayers = hasSeenLayer && open.size() <= 1 && where.kind != NodeKind::Layer;
        if (followsLayers || (open.empty() && where.parent != NodeId::None)) {
            return false;
        }
        hasSeenLayer = hasSeenLayer || where.kind == NodeKind::Layer;
        open.push_back(id);
    }
    return true;
}

} // namespace

void nestEntities(Scene& scene, const NodeIds& entities, LevelInfo& info)
{
    const auto world = std::ranges::find(entities, NodeKind::World, [&](NodeId id) { return scene.kind(id); });
    info.world = world == entities.end() ? NodeId::None : *world;
    const auto containers = markContainers(scene, entities);
    for (const auto id : entities) {
        auto where = scene.placement(id);
        if (where.kind != NodeKind::World) {
            where.parent = where.kind == NodeKind::Layer ? NodeId::None : namedParent(scene, id, containers);
            where.parent = where.parent == NodeId::None ? info.world : where.parent;
            scene.setPlacement(id, where);
        }
    }
    for (const auto& [name, namesakes] : containers) {
        for (const auto container : namesakes) {
            isInside(scene, container, NodeId::None);
        }
    }
    info.isDepthFirst = isInTreeOrder(scene, entities);
}

} // namespace brushback
