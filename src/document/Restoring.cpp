#include "document/Restoring.h"

#include "copies/Instance.h"
#include "document/Marks.h"
#include "edit/Creating.h"
#include "edit/Selecting.h"
#include "edit/Texturing.h"
#include "merge/Comparison.h"
#include "support/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <span>
#include <utility>

namespace brushback {
namespace {

/// Another program may have converted the file since `source`, from which `nodes` have just been copied.
void convertNodes(Draft& draft, const NodeIds& nodes, const Scene& source, const Scene& present)
{
    if (hasSameDialect(present, source)) {
        return;
    }
    auto& scene = draft.scene();
    const auto imageSizes = imageSizesOf(draft);
    const auto existing = Selection{nodes}.existingIn(scene);
    for (const auto id : existing.nodes()) {
        if (isShape(scene.kind(id))) {
            try {
                scene.setShape(id, inDialectOf(present, source.shape(id), source, imageSizes));
            } catch (const Failure& failure) {
                throw Failure{"{} cannot come back: {}", describeNode(source, id), failure.what()};
            }
        } else if (scene.kind(id) == NodeKind::Entity && draft.tree().childCount(id) > 0) {
            scene.setEntity(id, brushEntityInDialectOf(present, scene.entity(id), source));
        } else if (id == scene.info().world) {
            auto world = scene.entity(id);
            if (const auto version = worldValue(present, "mapversion"); version.empty()) {
                world.unset("mapversion");
            } else {
                world.set("mapversion", version);
            }
            scene.setEntity(id, world);
        }
    }
}

void copyNode(Scene& scene, const Scene& source, NodeId id)
{
    if (!source.contains(id)) {
        scene.erase(id);
        return;
    }
    // The text that the file has now stays the base of the next save.
    const bool hasText = scene.contains(id) || !scene.record(id, Part::Text).empty();
    for (const auto part : {Part::Placement, Part::Body, Part::Text, Part::Comment}) {
        if (!hasText || part == Part::Placement || part == Part::Body) {
            scene.setRecord(id, part, source.record(id, part));
        }
    }
}

/// Whether the file would still give this tree: the node's parents all exist, without a loop, and are the ones that
/// its keys name.
bool hasSoundPlace(const Scene& scene, NodeId id)
{
    std::size_t depth = 0;
    for (auto above = scene.parent(id); above != NodeId::None; above = scene.parent(above)) {
        if (!scene.contains(above) || ++depth > deepestGroupNesting + 2) {
            return false;
        }
    }
    const auto where = scene.placement(id);
    if (isShape(where.kind) || where.kind == NodeKind::World) {
        return true;
    }
    if (where.parent == NodeId::None || scene.kind(where.parent) == NodeKind::World) {
        return where.parent == scene.info().world;
    }
    const auto key = scene.kind(where.parent) == NodeKind::Group ? keys::group : keys::layer;
    return scene.value(id, key) == scene.value(where.parent, keys::id);
}

/// Those of `touched` that have no sound place, that leave orphans, or whose id in the file another has taken.
NodeIds misfits(const Hierarchy& tree, const NodeIds& touched)
{
    const auto& scene = tree.scene();
    std::multiset<std::pair<NodeKind, std::string_view>> fileIds;
    for (const auto id : tree.containers()) {
        fileIds.emplace(scene.kind(id), *scene.value(id, keys::id));
    }
    NodeIds found;
    std::ranges::copy_if(touched, std::back_inserter(found), [&](NodeId id) {
        if (!scene.contains(id)) {
            return tree.childCount(id) > 0;
        }
        return !hasSoundPlace(scene, id) ||
               (isContainer(scene.kind(id)) && fileIds.count({scene.kind(id), *scene.value(id, keys::id)}) > 1);
    });
    return found;
}

bool isAsIn(const Scene& first, const Scene& second, NodeId id)
{
    return first.contains(id) == second.contains(id) && (!first.contains(id) || hasSameValue(first, second, id));
}

/// The newest step on the way to the present that changed the node, if it is not too far back to look for.
std::optional<StepInfo> lastChangeOf(const History& history, NodeId id, StepId since)
{
    constexpr int furthest = 2000;
    Scene after{history.table()};
    auto step = history.undoStep();
    for (int looked = 0; step && step->id > since && looked < furthest; ++looked, step = history.step(step->parent)) {
        const Scene before{history.tableAt(step->parent, after.table())};
        if (!isAsIn(before, std::exchange(after, before), id)) {
            return step;
        }
    }
    return std::nullopt;
}

std::string listOf(const History& history, const NodeIds& nodes, const Scene& first, const Scene& second, StepId since)
{
    constexpr std::size_t mostNamed = 5;
    std::vector<std::string> names;
    for (const auto id : nodes | std::views::take(mostNamed)) {
        names.push_back(describeNode(first.contains(id) ? first : second, id));
        if (const auto step = lastChangeOf(history, id, since)) {
            names.back() += fmt::format(" (step {}, {})", number(step->id), step->name);
        }
    }
    return fmt::format("{}{}", fmt::join(names, ", "),
                       nodes.size() > mostNamed ? fmt::format(" and {} more", nodes.size() - mostNamed) : "");
}

} // namespace

void restoreNodes(Draft& draft, const History& history, StepId step, const NodeIds& nodes)
{
    const auto past = Scene{history.tableAt(step, history.table())};
    if (std::ranges::none_of(nodes, [&](NodeId id) { return past.contains(id); })) {
        throw Failure{"none of these objects existed at step {}", number(step)};
    }
    const auto present = draft.scene();
    auto pastTree = draft.tree();
    const Selection below{pastTree.withDescendants(nodes)};
    pastTree.update(past);
    auto touched = below.with(pastTree.withDescendants(nodes)).nodes();
    std::erase_if(touched, [&](NodeId id) {
        return !past.contains(id) && (!present.contains(id) || id == present.info().world);
    });

    auto& scene = draft.scene();
    NodeIds formerParents;
    for (const auto id : touched) {
        formerParents.push_back(present.contains(id) ? present.parent(id) : NodeId::None);
        copyNode(scene, past, id);
    }
    for (std::size_t index = 0; index < touched.size(); ++index) {
        const auto id = touched[index];
        if (!scene.contains(id) || scene.kind(id) == NodeKind::World) {
            continue;
        }
        if (auto where = scene.placement(id); where.parent == past.info().world && where.parent != scene.info().world) {
            where.parent = isShape(where.kind) ? ensureWorld(draft) : scene.info().world;
            scene.setPlacement(id, where);
        } else if (where.parent != NodeId::None && !scene.contains(where.parent)) {
            copyNode(scene, past, touched.emplace_back(where.parent));
        }
    }
    convertNodes(draft, touched, past, present);
    deleteEmptied(draft, std::move(formerParents));
    if (const auto bad = misfits(draft.tree(), touched); !bad.empty()) {
        throw Failure{"the layers and groups have changed too much to restore {}",
                      listOf(history, bad, past, present, step)};
    }
    draft.noteRestoredFrom(std::move(pastTree));
    draft.selectNodes(Selection{nodes}.existingIn(scene).nodes());
}

void revertStep(Draft& draft, const History& history, StepId step)
{
    const auto info = history.step(step);
    if (!info) {
        throw Failure{"there is no step {} to revert", number(step)};
    }
    const auto after = Scene{history.tableAt(step, history.table())};
    const Scene before{history.tableAt(info->parent, after.table())};
    const auto changes = compare(before, after);
    auto touched = Selection{changes.added}.with(changes.removed).with(changes.changed).nodes();
    // Those follow from what becomes of the children.
    std::erase_if(touched, [&](NodeId id) { return differsOnlyInOverrides(before, after, id); });

    auto& scene = draft.scene();
    auto blocked = touched;
    std::erase_if(blocked, [&](NodeId id) { return isAsIn(scene, after, id); });
    if (blocked.empty()) {
        const auto present = scene;
        for (const auto id : touched) {
            copyNode(scene, before, id);
        }
        if (auto level = scene.info(); before.info().world != after.info().world) {
            level.world = before.info().world;
            scene.setInfo(level);
        }
        convertNodes(draft, touched, before, present);
        blocked = misfits(draft.tree(), touched);
    }
    if (!blocked.empty()) {
        throw Failure{"step {} cannot be reverted alone, because other steps have since changed {}", number(step),
                      listOf(history, blocked, after, before, step)};
    }
    auto pastTree = draft.tree();
    pastTree.update(before);
    draft.noteRestoredFrom(std::move(pastTree));
    auto shown = Selection{touched}.existingIn(scene).nodes();
    std::erase_if(shown, [&](NodeId id) { return !isSelectable(draft, id); });
    draft.selectNodes(std::move(shown));
}

} // namespace brushback
