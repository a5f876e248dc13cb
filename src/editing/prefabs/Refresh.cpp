#include "editing/prefabs/Refresh.h"

#include "editing/operations/Creating.h"
#include "editing/operations/Naming.h"
#include "editing/operations/Structure.h"
#include "scene/Bounds.h"
#include "scene/Ordering.h"

#include <algorithm>

namespace brushback {
namespace {

std::vector<Traits> traitsOf(const InstanceChildren& children)
{
    std::vector<Traits> traits;
    std::ranges::transform(children, std::back_inserter(traits), &InstanceChild::traits);
    return traits;
}

/// The prefab as the instance last saw it.
Version rememberedVersion(const Hierarchy& tree, NodeId instance, const InstanceChildren& children)
{
    const auto back = placementOf(tree.scene(), instance, keys::prefabPlacement).inverse();
    return {traitsOf(children), [&tree, &children, back](NodeId index) {
                const auto node = children[number(index)].node;
                const auto bounds = node == NodeId::None ? Box{} : pivotBounds(tree, {node});
                return bounds.isEmpty() ? bounds : Box{back(bounds.centre()), back(bounds.centre())};
            }};
}

Version versionOf(const Hierarchy& prefab)
{
    auto version = Version::of(prefab);
    version.traits[1] = worldTraits();
    return version;
}

/// Which of the prefab's objects have been deleted from the instance, and which stand where.
struct Plan {
    InstanceChildren children;
    std::vector<bool> isDeleted;
    /// Nodes of the instance that the prefab does not have, but that the user has made or edited.
    NodeIds own;
};

Plan planFor(const Hierarchy& tree, NodeId instance, const Hierarchy& prefab, Overrides overrides)
{
    const auto contents = contentsOf(tree, instance);
    const auto old = readChildren(tree.scene(), instance, contents);
    const auto version = versionOf(prefab);
    const auto& traits = version.traits;
    const auto partners = pairNodes(rememberedVersion(tree, instance, old), version);
    Plan plan{InstanceChildren(traits.size()), std::vector<bool>(traits.size())};
    for (std::size_t index = 1; index < traits.size(); ++index) {
        auto& child = plan.children[index] = old[number(partners[index])];
        child.traits = traits[index];
        child.node = index == 1 ? instance : overrides == Overrides::Applied ? contents[index - 2] : child.node;
        if (overrides == Overrides::Keep) {
            plan.isDeleted[index] = child.node == NodeId::None &&
                                    (partners[index] != NodeId::None || plan.isDeleted[number(traits[index].parent)]);
        } else {
            child.overrides.clear();
        }
    }
    if (overrides == Overrides::Keep) {
        NodeIds untouched;
        for (const auto& child : old) {
            untouched.push_back(child.overrides.empty() ? child.node : NodeId::None);
        }
        std::ranges::transform(plan.children, std::back_inserter(untouched), &InstanceChild::node);
        plan.own = Selection{contents}.without(untouched).nodes();
    }
    return plan;
}

/// Erases all in the instance but `kept` and what holds them.
void eraseOthers(UndoBlock& block, NodeId instance, const NodeIds& kept)
{
    std::set<NodeId> staying{instance};
    for (auto id : kept) {
        while (id != NodeId::None && staying.insert(id).second) {
            id = block.scene().parent(id);
        }
    }
    for (const auto id : block.tree().withDescendants({instance})) {
        if (!staying.contains(id)) {
            block.scene().erase(id);
        }
    }
}

} // namespace

void refreshInstance(UndoBlock& block, NodeId instance, const Hierarchy& prefab, Overrides overrides)
{
    auto& scene = block.scene();
    auto [children, isDeleted, kept] = planFor(block.tree(), instance, prefab, overrides);
    const auto placement = placementOf(scene, instance, keys::prefabPlacement);
    Renames renames;
    for (const auto& name : namesLinkedWithin(prefab, prefab.fileOrder())) {
        renames.emplace(name, name + std::string{scene.value(instance, keys::suffix).value_or("")});
    }
    // An entity that the user has edited keeps its brushes, even if the prefab has lost it.
    auto ownEntities = kept;
    std::erase_if(ownEntities, [&](NodeId id) { return scene.kind(id) != NodeKind::Entity; });
    std::ranges::copy(block.tree().withDescendants(ownEntities), std::back_inserter(kept));

    BodyWriter writer{block};
    std::map<NodeId, NodeIds> byParent;
    for (std::uint32_t index = 2; index < children.size(); ++index) {
        auto& child = children[index];
        if (isDeleted[index]) {
            continue;
        }
        auto body = Body::of(prefab.scene(), NodeId{index}).transformed(placement, prefab.isPointEntity(NodeId{index}));
        if (auto* entity = body.entity()) {
            renameLinks(*entity, prefab, renames);
        }
        auto parent = children[number(child.traits.parent)].node;
        if (child.node == NodeId::None) {
            child.node = writer.add(std::move(body), parent);
        } else {
            const bool staysPut =
                child.overrides.contains(parentAspect) || parent == NodeId::None || isWithin(scene, parent, child.node);
            parent = staysPut ? scene.parent(child.node) : parent;
            const auto ours = Body::of(scene, child.node);
            const auto merged = keeping(child.overrides, ours, std::move(body));
            writer.replace(child.node, differencesOf(ours, merged).empty() ? ours : merged, parent);
        }
        byParent[parent].push_back(kept.emplace_back(child.node));
    }
    eraseOthers(block, instance, kept);
    for (auto& [parent, siblings] : byParent) {
        putChildrenInOrder(scene, std::move(siblings), [&] { return block.newId(); });
    }
    writeChildren(scene, instance, contentsOf(block.tree(), instance), children);
    requireShallow(block.tree(), {instance});
    block.noteRefreshed(instance);
}

void requireUpToDate(const Hierarchy& tree, NodeId instance, const Hierarchy& prefab, const Path& file)
{
    const auto old = traitsOf(readChildren(tree, instance));
    const auto now = versionOf(prefab).traits;
    std::set<std::uint64_t> bodies;
    std::transform(old.begin() + 2, old.end(), std::inserter(bodies, bodies.end()), std::mem_fn(&Traits::body));
    if (old.size() != now.size() ||
        !std::all_of(now.begin() + 2, now.end(), [&](const Traits& each) { return bodies.contains(each.body); })) {
        throw Failure{
            "{} has changed since this instance last followed it: update first, so that those changes are not lost",
            utf8Of(file)};
    }
}

} // namespace brushback
