#include "copies/Prefabs.h"

#include "copies/Applying.h"
#include "copies/Reconciling.h"
#include "copies/Refresh.h"
#include "edit/Naming.h"
#include "edit/Selecting.h"
#include "edit/Structure.h"
#include "edit/Visibility.h"
#include "formats/MapFormatter.h"
#include "formats/MapWriter.h"
#include "game/LevelPaths.h"
#include "game/MapReading.h"
#include "scene/GroupPlacement.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

PrefabFile readPrefab(const Level& level, const Path& file)
{
    return {level, file, readMapFile(ordinaryFile(file)).scene};
}

void requireOtherFile(const Level& level, const Path& file)
{
    if (level.location().isAt(file)) {
        throw Failure{"{} is the level's own file", utf8Of(file)};
    }
}

NodeIds requireInstances(const Level& level)
{
    auto instances = selectedInstances(level);
    if (instances.empty()) {
        throw Failure{"no prefab instance is {}", level.selection().isEmpty() ? "in the level" : "selected"};
    }
    return instances;
}

/// A lock keeps an instance from every edit, but one that was not asked for by name must not go unmentioned.
NodeIds withoutLocked(Draft& draft, NodeIds instances)
{
    if (const auto count = std::erase_if(instances, [&](NodeId id) { return isLocked(draft, id); })) {
        draft.tell(counted(count, "locked instance was", "locked instances were") + " not updated");
    }
    return instances;
}

void refreshFromFiles(Draft& draft, Overrides overrides)
{
    std::map<Path, PrefabFile> prefabs;
    for (const auto instance : withoutLocked(draft, requireInstances(draft))) {
        if (!draft.scene().contains(instance)) {
            continue; // it lay in one that has been reverted
        }
        const auto file = prefabFileOf(draft, instance);
        if (!prefabs.contains(file)) {
            prefabs.emplace(file, readPrefab(draft, file));
        }
        refreshInstance(draft, instance, prefabs.at(file), overrides);
    }
    draft.selectNodes(draft.selection().existingIn(draft.scene()).nodes());
}

} // namespace

void savePrefab(const Level& level, const Path& file)
{
    requireOtherFile(level, file);
    Hierarchy part{extractLevel(level.tree(), affectedNodes(level), [](Body& body, NodeId) { makePlain(body); })};
    part.update(withPathsRebased(part, level.location(), file));
    writeFile(file, writeMapBlocks(part));
}

void placePrefab(Draft& draft, const Path& file, const Vec3& position)
{
    requireOtherFile(draft, file);
    const auto prefab = readPrefab(draft, file);
    const KeyValue link{std::string{keys::prefab}, writtenPath(file, draft.location().file)};
    requireWritable(link);
    const auto suffix = freeSuffix(draft, prefab.names);

    const auto instance = addGroup(draft, utf8Of(file.stem()), homeForNewObjects(draft));
    auto group = draft.scene().entity(instance);
    group.keys.push_back(link);
    group.set(keys::prefabPlacement, formatTransform({.translation = position}));
    group.set(keys::suffix, suffix);
    draft.scene().setEntity(instance, group);
    refreshInstance(draft, instance, prefab, Overrides::Drop);
    draft.selectNodes({instance});
}

NodeIds selectedInstances(const Level& level)
{
    const auto& scene = level.scene();
    auto found = level.selection().isEmpty() ? level.tree().containers() : affectedNodes(level);
    std::erase_if(found, [&](NodeId id) { return !isInstance(scene, id); });
    for (const auto id : level.selection().nodes()) {
        if (const auto instance = instanceAround(scene, id); instance != NodeId::None && isEditable(level, instance)) {
            found.push_back(instance);
        }
    }
    return Selection{std::move(found)}.nodes();
}

Path prefabFileOf(const Level& level, NodeId instance)
{
    return level.location().locate(level.scene().value(instance, keys::prefab).value_or(""));
}

void updatePrefabs(Draft& draft)
{
    refreshFromFiles(draft, Overrides::Keep);
}

void revertPrefabs(Draft& draft)
{
    selectedRoots(draft); // dropping every override in the level must be asked for
    refreshFromFiles(draft, Overrides::Drop);
}

void unpackPrefabs(Draft& draft)
{
    selectedRoots(draft);
    for (const auto instance : requireInstances(draft)) {
        draft.scene().setEntity(instance, unpacked(draft.scene().entity(instance)));
    }
}

void applyPrefab(Draft& draft)
{
    const auto instances = requireInstances(draft);
    if (instances.size() != 1) {
        throw Failure{"select one instance to apply"};
    }
    // The link comes from a file, so it must not be able to make us write over anything but a prefab.
    const auto file = canonicalOf(prefabFileOf(draft, instances.front()));
    requireOtherFile(draft, file);
    if (!equalsIgnoringCase(utf8Of(file.extension()), ".map")) {
        throw Failure{"{} is not a .map file", utf8Of(file)};
    }
    const auto text = withOverridesApplied(draft, instances.front(), file);
    const PrefabFile prefab{draft, file, readMap(text).scene};
    auto all = draft.tree().containers();
    std::erase_if(
        all, [&](NodeId id) { return !isInstance(draft.scene(), id) || canonicalOf(prefabFileOf(draft, id)) != file; });
    for (const auto other : withoutLocked(draft, std::move(all))) {
        if (draft.scene().contains(other)) {
            refreshInstance(draft, other, prefab, other == instances.front() ? Overrides::Drop : Overrides::Keep);
        }
    }
    draft.selectNodes(draft.selection().existingIn(draft.scene()).nodes());
    reconcile(draft); // it can fail, and then the file must be as it was
    writeFile(file, {text});
}

} // namespace brushback
