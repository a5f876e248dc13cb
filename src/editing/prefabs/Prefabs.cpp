#include "editing/prefabs/Prefabs.h"

#include "editing/LevelPaths.h"
#include "editing/Opening.h"
#include "editing/operations/Naming.h"
#include "editing/operations/Selecting.h"
#include "editing/operations/Structure.h"
#include "editing/operations/Visibility.h"
#include "editing/prefabs/Applying.h"
#include "editing/prefabs/Refresh.h"
#include "formats/MapFormatter.h"
#include "formats/MapWriter.h"
#include "scene/GroupPlacement.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

PrefabFile readPrefab(const Document& document, const Path& file)
{
    return {document, file, readMapFile(ordinaryFile(file)).scene};
}

void requireOtherFile(const Document& document, const Path& file)
{
    if (document.file().isAt(file)) {
        throw Failure{"{} is the level's own file", utf8Of(file)};
    }
}

NodeIds requireInstances(const Document& document)
{
    auto instances = selectedInstances(document);
    if (instances.empty()) {
        throw Failure{"no prefab instance is {}", document.selection().isEmpty() ? "in the level" : "selected"};
    }
    return instances;
}

/// A lock keeps an instance from every edit, but one that was not asked for by name must not go unmentioned.
NodeIds withoutLocked(UndoBlock& block, NodeIds instances)
{
    if (const auto count = std::erase_if(instances, [&](NodeId id) { return isLocked(block.document(), id); })) {
        block.tell(counted(count, "locked instance was", "locked instances were") + " not updated");
    }
    return instances;
}

void refreshFromFiles(UndoBlock& block, Overrides overrides)
{
    std::map<Path, PrefabFile> prefabs;
    for (const auto instance : withoutLocked(block, requireInstances(block.document()))) {
        if (!block.scene().contains(instance)) {
            continue; // it lay in one that has been reverted
        }
        const auto file = prefabFileOf(block.document(), instance);
        if (!prefabs.contains(file)) {
            prefabs.emplace(file, readPrefab(block.document(), file));
        }
        refreshInstance(block, instance, prefabs.at(file), overrides);
    }
    block.select(block.selection().existingIn(block.scene()).nodes());
}

} // namespace

void savePrefab(const Document& document, const Path& file)
{
    requireOtherFile(document, file);
    Hierarchy part{extractLevel(document.tree(), affectedNodes(document), [](Body& body, NodeId) { makePlain(body); })};
    part.update(withPathsRebased(part, document.file().location(), file));
    writeFile(file, writeMapBlocks(part));
}

void placePrefab(UndoBlock& block, const Path& file, const Vec3& position)
{
    const auto& document = block.document();
    requireOtherFile(document, file);
    const auto prefab = readPrefab(document, file);
    const KeyValue link{std::string{keys::prefab}, writtenPath(file, document.file().path())};
    requireWritable(link);
    const auto suffix = freeSuffix(document, prefab.names);

    const auto instance = addGroup(block, utf8Of(file.stem()), homeForNewObjects(block));
    auto group = block.scene().entity(instance);
    group.keys.push_back(link);
    group.set(keys::prefabPlacement, formatTransform({.translation = position}));
    group.set(keys::suffix, suffix);
    block.scene().setEntity(instance, group);
    refreshInstance(block, instance, prefab, Overrides::Drop);
    block.select({instance});
}

NodeIds selectedInstances(const Document& document)
{
    const auto& scene = document.scene();
    auto found = document.selection().isEmpty() ? document.tree().containers() : affectedNodes(document);
    std::erase_if(found, [&](NodeId id) { return !isInstance(scene, id); });
    for (const auto id : document.selection().nodes()) {
        if (const auto instance = instanceAround(scene, id);
            instance != NodeId::None && isEditable(document, instance)) {
            found.push_back(instance);
        }
    }
    return Selection{std::move(found)}.nodes();
}

Path prefabFileOf(const Document& document, NodeId instance)
{
    return document.file().location().locate(document.scene().value(instance, keys::prefab).value_or(""));
}

void updatePrefabs(UndoBlock& block)
{
    refreshFromFiles(block, Overrides::Keep);
}

void revertPrefabs(UndoBlock& block)
{
    selectedRoots(block.document()); // dropping every override in the level must be asked for
    refreshFromFiles(block, Overrides::Drop);
}

void unpackPrefabs(UndoBlock& block)
{
    selectedRoots(block.document());
    for (const auto instance : requireInstances(block.document())) {
        block.scene().setEntity(instance, unpacked(block.scene().entity(instance)));
    }
}

void applyPrefab(UndoBlock& block)
{
    const auto& document = block.document();
    const auto instances = requireInstances(document);
    if (instances.size() != 1) {
        throw Failure{"select one instance to apply"};
    }
    // The link comes from a file, so it must not be able to make us write over anything but a prefab.
    const auto file = canonicalOf(prefabFileOf(document, instances.front()));
    requireOtherFile(document, file);
    if (!equalsIgnoringCase(utf8Of(file.extension()), ".map")) {
        throw Failure{"{} is not a .map file", utf8Of(file)};
    }
    const auto text = withOverridesApplied(document, instances.front(), file);
    const PrefabFile prefab{document, file, readMap(text).scene};
    auto all = document.tree().containers();
    std::erase_if(all, [&](NodeId id) {
        return !isInstance(block.scene(), id) || canonicalOf(prefabFileOf(document, id)) != file;
    });
    for (const auto other : withoutLocked(block, std::move(all))) {
        if (block.scene().contains(other)) {
            refreshInstance(block, other, prefab, other == instances.front() ? Overrides::Drop : Overrides::Keep);
        }
    }
    block.select(block.selection().existingIn(block.scene()).nodes());
    block.reconcile(); // it can fail, and then the file must be as it was
    writeFile(file, {text});
}

} // namespace brushback
