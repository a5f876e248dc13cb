#include "copies/Refresh.h"

#include "copies/FirstInstanceKeys.h"
#include "edit/Creating.h"
#include "edit/Structure.h"
#include "scene/Bounds.h"
#include "scene/GroupPlacement.h"
#include "scene/Ordering.h"

#include <algorithm>

namespace brushback {
namespace {

/// Which of the prefab's objects have been deleted from the instance, and which stand where.
struct Plan {
    InstanceParts parts;
    std::vector<bool> isDeleted;
    /// Nodes of the instance that the prefab does not have, but that the user has made or edited.
    NodeIds own;
};

Plan planWithoutOverrides(const GroupView& instance, const PrefabFile& prefab)
{
    const auto partners = pairVersions(instance.version(), versionOf(prefab.prints));
    Plan plan{InstanceParts(partners.size()), std::vector<bool>(partners.size())};
    for (std::size_t index = 1; index < partners.size(); ++index) {
        const auto position = number(partners[index]);
        plan.parts[index] = {prefab.prints[index], position == 0 ? NodeId::None : instance.nodeAt(position)};
    }
    return plan;
}

/// What has been added to both, say by Apply and then Undo, is one object.
void pairAdditions(Plan& plan, const GroupView& instance, const PrefabFile& prefab, const NodeIds& earlier)
{
    const auto direct = planWithoutOverrides(instance, prefab);
    const Selection own{plan.own};
    const auto traits = instance.version().traits;
    const auto theirTraits = versionOf(prefab.prints).traits;
    for (std::size_t index = 2; index < plan.parts.size(); ++index) {
        const auto node = direct.parts[index].node;
        if (earlier[index] != NodeId::None || !own.contains(node)) {
            continue;
        }
        const auto position = instance.indexOf(node);
        if (traits[position].place == theirTraits[index].place && traits[position].sort == theirTraits[index].sort &&
            traits[position].content == theirTraits[index].content) {
            plan.parts[index] = {prefab.prints[index], node,
                                 differencesOf(instance.prints()[position], prefab.prints[index])};
            plan.isDeleted[index] = false;
        }
    }
}

Plan planWithOverrides(const GroupView& instance, const PrefabFile& prefab)
{
    const auto old = readParts(instance);
    const auto earlier = earlierParts(old, prefab);
    Plan plan{InstanceParts(earlier.size()), std::vector<bool>(earlier.size())};
    plan.parts[1].node = instance.contents().group();
    NodeIds following;
    for (std::size_t index = 2; index < earlier.size(); ++index) {
        auto& part = plan.parts[index] = old[number(earlier[index])];
        if (part.node != NodeId::None) {
            part.overrides.merge(unnotedKeyEdits(part.base, instance.body(part.node),
                                                 Body::of(prefab.objects.scene(), prefab.view.nodeAt(index)),
                                                 instance.game()));
        }
        part.base = prefab.prints[index];
        plan.isDeleted[index] = part.node == NodeId::None &&
                                (earlier[index] != NodeId::None || plan.isDeleted[number(part.base.traits.parent)]);
        following.push_back(part.node);
    }
    for (const auto& part : old) {
        following.push_back(part.overrides.empty() ? part.node : NodeId::None);
    }
    plan.own = Selection{instance.contents().nodes()}.without(following).nodes();
    if (!plan.own.empty()) {
        pairAdditions(plan, instance, prefab, earlier);
    }
    return plan;
}

/// The names that get the instance's suffix: those that link the prefab's objects to each other. But the level may have
/// come to point at a name, so one that has the suffix keeps it, and one that is pointed at without it stays so.
Renames renamesFor(const Level& level, const GroupView& instance, const PrefabFile& prefab)
{
    const auto& game = instance.game();
    const auto& contents = instance.contents();
    const std::string suffix{contents.scene().value(contents.group(), keys::suffix).value_or("")};
    const auto isInside = [&](NodeId id) { return contents.contains(id); };
    const auto isNamedInside = [&](const std::string& name) {
        return std::ranges::any_of(level.links().find(LinkEnd::Name, name), isInside);
    };
    Renames renames;
    for (const auto id : prefab.view.contents().nodes()) {
        const auto entity = prefab.objects.kind(id) == NodeKind::Entity ? prefab.objects.scene().entity(id) : Entity{};
        for (const auto& link : linksOf(entity, game)) {
            const std::string name{link.text};
            if (link.end != LinkEnd::Name) {
                continue;
            }
            const bool isUsedAsItIs =
                isNamedInside(name) && !std::ranges::all_of(level.links().find(LinkEnd::Target, name), isInside);
            if (isNamedInside(name + suffix) || (prefab.names.contains(name) && !isUsedAsItIs)) {
                renames.emplace(comparableName(name, game), name + suffix);
            }
        }
    }
    return renames;
}

/// Erases all in the instance but `kept` and what holds them.
void eraseOthers(Draft& draft, NodeId instance, const NodeIds& kept)
{
    std::set<NodeId> staying{instance};
    for (auto id : kept) {
        while (id != NodeId::None && staying.insert(id).second) {
            id = draft.scene().parent(id);
        }
    }
    for (const auto id : draft.tree().withDescendants({instance})) {
        if (!staying.contains(id)) {
            draft.scene().erase(id);
        }
    }
}

/// Gives the node all of `theirs` but its overrides. One that the prefab has come to agree with is none any more.
Body followed(InstancePart& part, const Body& ours, const Body& theirs, const Game& game)
{
    auto plain = ours; // a group's links to its copies are none of the prefab's business
    makePlain(plain);
    const auto differing = differencesOf(plain, theirs, game);
    std::erase_if(part.overrides,
                  [&](const std::string& aspect) { return aspect != parentAspect && !differing.contains(aspect); });
    return withEdit(ours, plain, keeping(part.overrides, plain, theirs), game);
}

} // namespace

void refreshInstance(Draft& draft, NodeId instance, const PrefabFile& prefab, Overrides overrides)
{
    auto& scene = draft.scene();
    const auto& game = prefab.view.game();
    const auto view = GroupView::ofInstance({draft.tree(), instance}, game);
    auto [parts, isDeleted, kept] =
        overrides == Overrides::Keep ? planWithOverrides(view, prefab) : planWithoutOverrides(view, prefab);
    const auto placement = placementOf(scene, instance, keys::prefabPlacement);
    const auto renames = renamesFor(draft, view, prefab);

    // An entity that the user has edited keeps its brushes, even if the prefab has lost it.
    auto ownEntities = kept;
    std::erase_if(ownEntities, [&](NodeId id) { return scene.kind(id) != NodeKind::Entity; });
    std::ranges::copy(draft.tree().withDescendants(ownEntities), std::back_inserter(kept));

    BodyWriter writer{draft};
    std::map<NodeId, NodeIds> byParent;
    for (std::size_t index = 2; index < parts.size(); ++index) {
        auto& part = parts[index];
        if (isDeleted[index]) {
            continue;
        }
        auto body = prefab.view.contents().body(prefab.view.nodeAt(index)).transformed(placement, game);
        if (auto* entity = body.entity()) {
            renameLinks(*entity, game, renames);
        }
        auto parent = parts[number(part.base.traits.parent)].node;
        if (part.node == NodeId::None) {
            part.node = writer.add(std::move(body), parent);
        } else {
            const bool staysPut =
                part.overrides.contains(parentAspect) || parent == NodeId::None || isWithin(scene, parent, part.node);
            parent = staysPut ? scene.parent(part.node) : parent;
            writer.replace(part.node, followed(part, view.contents().body(part.node), body, game), parent);
        }
        byParent[parent].push_back(kept.emplace_back(part.node));
    }
    eraseOthers(draft, instance, kept);
    for (auto& [parent, siblings] : byParent) {
        putChildrenInOrder(scene, std::move(siblings), [&] { return draft.newId(); });
    }
    writeParts(scene, GroupView::ofInstance({draft.tree(), instance}, game), parts);
    requireShallow(draft.tree(), {instance});
    requireInsideWorld(boundsOf(draft.tree(), {instance}));
    draft.noteRefreshed(instance);
}

NodeIds earlierParts(const InstanceParts& parts, const PrefabFile& prefab)
{
    const auto base = baseOf(parts);
    return pairVersions(versionOf(base), versionOf(prefab.prints));
}

} // namespace brushback
