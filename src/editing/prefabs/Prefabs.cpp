#include "editing/prefabs/Prefabs.h"

#include "editing/DefinitionFiles.h"
#include "editing/Opening.h"
#include "editing/operations/Creating.h"
#include "editing/operations/EntityTransform.h"
#include "editing/operations/Naming.h"
#include "editing/operations/Selecting.h"
#include "editing/operations/Structure.h"
#include "editing/prefabs/Refresh.h"
#include "formats/MapFormatter.h"
#include "formats/MapWriter.h"
#include "scene/Bounds.h"
#include "support/Text.h"

#include <algorithm>
#include <numeric>

namespace brushback {
namespace {

/// An instance or a linked group inside a prefab comes along as a plain group.
void makePlain(Body& body)
{
    if (body.kind == NodeKind::Group) {
        std::erase_if(body.entity()->keys, [](const KeyValue& pair) {
            return isInstanceKey(pair.key) || pair.key == keys::prefab || pair.key == keys::linkId ||
                   pair.key == keys::transformation;
        });
    }
}

/// A file's objects without its layers, in this level's dialect, and numbered as InstanceChildren are.
Hierarchy prefabOf(const Document& document, const Scene& read)
{
    const Hierarchy file{read};
    Hierarchy prefab{extractLevel(file, file.fileOrder(), [&](Body& body, NodeId) {
        makePlain(body);
        if (auto* shape = std::get_if<Shape>(&body.value)) {
            *shape = inDialectOf(document.tree(), std::move(*shape));
        }
    })};
    prefab.setDefinitions(document.tree().definitions());
    if (prefab.childCount(NodeId{1}) == 0) {
        throw Failure{"the prefab has nothing in it"};
    }
    return prefab;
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

void refreshFromFiles(UndoBlock& block, Overrides overrides)
{
    std::map<Path, Hierarchy> prefabs;
    for (const auto instance : requireInstances(block.document())) {
        if (!block.scene().contains(instance)) {
            continue; // it lay in one that has been reverted
        }
        const auto file = prefabFileOf(block.document(), instance);
        if (!prefabs.contains(file)) {
            prefabs.emplace(file, prefabOf(block.document(), readMapFile(ordinaryFile(file)).scene));
        }
        refreshInstance(block, instance, prefabs.at(file), overrides);
    }
    block.select(block.selection().existingIn(block.scene()).nodes());
}

/// An instance holds none of these, and undo cannot bring back a file.
void requireNothingToLose(const Hierarchy& prefab, const Path& file)
{
    const auto& scene = prefab.scene();
    if (std::ranges::any_of(prefab.containers(), [&](NodeId id) {
            return scene.kind(id) == NodeKind::Layer || scene.value(id, keys::linkId) || isInstance(scene, id);
        })) {
        throw Failure{"{} has layers, linked groups or instances, which applying would lose: edit the file itself",
                      utf8Of(file)};
    }
}

/// The instance as its prefab would be: back at the file's origin, in its dialect, and without its suffix.
Scene prefabFrom(const Document& document, NodeId instance, const Hierarchy& old)
{
    const auto& oldFile = old.scene();
    const auto& tree = document.tree();
    const auto back = placementOf(document.scene(), instance, keys::prefabPlacement).inverse();
    const auto suffix = document.scene().value(instance, keys::suffix).value_or("");
    auto level = extractLevel(tree, contentsOf(tree, instance), [&](Body& body, NodeId id) {
        makePlain(body);
        body = body.transformed(back, tree.isPointEntity(id));
        if (auto* entity = body.entity()) {
            Renames renames;
            forEachLink(*entity, tree, [&](LinkEnd, const std::string& text) {
                renames.emplace(text, text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text);
            });
            renameLinks(*entity, tree, renames);
        } else {
            body.value = inDialectOf(old, std::get<Shape>(std::move(body.value)));
        }
    });
    auto info = oldFile.info();
    info.world = level.info().world;
    info.isDepthFirst = true;
    level.setInfo(info);
    level.setRecord(NodeId::None, Part::Text, oldFile.record(NodeId::None, Part::Text));
    if (const auto oldWorld = oldFile.info().world; oldWorld != NodeId::None) {
        level.setEntity(info.world, oldFile.entity(oldWorld));
    }
    return level;
}

} // namespace

void savePrefab(const Document& document, const Path& file)
{
    requireOtherFile(document, file);
    writeFile(file, writeMapBlocks(Hierarchy{extractLevel(document.tree(), affectedNodes(document),
                                                          [](Body& body, NodeId) { makePlain(body); })}));
}

void placePrefab(UndoBlock& block, const Path& file, const Vec3& position)
{
    const auto& document = block.document();
    requireOtherFile(document, file);
    const auto prefab = prefabOf(document, readMapFile(ordinaryFile(file)).scene);
    const KeyValue link{std::string{keys::prefab}, writtenPath(file, document.file().path())};
    requireWritable(link);
    const auto suffix = freeSuffix(document, namesLinkedWithin(prefab, prefab.fileOrder()));

    const auto instance = addGroup(block, utf8Of(file.stem()), homeForNewObjects(block));
    auto group = block.scene().entity(instance);
    group.keys.push_back(link);
    group.set(keys::prefabPlacement, formatTransform({.translation = position}));
    group.set(keys::suffix, suffix);
    block.scene().setEntity(instance, group);
    refreshInstance(block, instance, prefab, Overrides::Drop);
    requireInsideWorld(boundsOf(block.tree(), {instance}));
    block.select({instance});
}

NodeIds selectedInstances(const Document& document)
{
    const auto& scene = document.scene();
    auto found = document.selection().isEmpty() ? document.tree().containers() : affectedNodes(document);
    std::erase_if(found, [&](NodeId id) { return !isInstance(scene, id); });
    std::ranges::transform(document.selection().nodes(), std::back_inserter(found),
                           [&](NodeId id) { return instanceAround(scene, id); });
    std::erase_if(found, [&](NodeId id) { return id == NodeId::None || !isEditable(document, id); });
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
        auto group = block.scene().entity(instance);
        std::erase_if(group.keys,
                      [](const KeyValue& pair) { return isInstanceKey(pair.key) || pair.key == keys::prefab; });
        block.scene().setEntity(instance, group);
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
    const auto oldFile = readMapFile(ordinaryFile(file)).scene;
    requireUpToDate(document.tree(), instances.front(), prefabOf(document, oldFile), file);

    const Hierarchy old{oldFile};
    requireNothingToLose(old, file);

    const auto blocks = writeMapBlocks(Hierarchy{prefabFrom(document, instances.front(), old)});
    const auto prefab = prefabOf(document, readMap(std::accumulate(blocks.begin(), blocks.end(), std::string{})).scene);
    for (const auto other : document.tree().containers()) {
        if (block.scene().contains(other) && isInstance(block.scene(), other) &&
            canonicalOf(prefabFileOf(document, other)) == file) {
            refreshInstance(block, other, prefab, other == instances.front() ? Overrides::Applied : Overrides::Keep);
        }
    }
    block.select(block.selection().existingIn(block.scene()).nodes());
    block.reconcile(); // it can fail, and then the file must be as it was
    writeFile(file, blocks);
}

void rebasePaths(Scene& scene, const Document& document, const Path& to)
{
    const auto location = document.file().location();
    const auto& from = location.file;
    const bool isNewFolder = from.empty() || !areInOneFolder(from, to);
    const auto rebase = [&](NodeId id, std::string_view key, std::string_view prefix) {
        const auto old = scene.value(id, key).value_or("");
        const auto written = old.substr(std::min(prefix.size(), old.size()));
        const auto file = location.locate(written);
        // A path that leads nowhere here may be right on its author's computer.
        if (std::error_code error; old.starts_with(prefix) && std::filesystem::is_regular_file(file, error) &&
                                   (isNewFolder || file != resolvePath(written, from))) {
            auto entity = scene.entity(id);
            entity.set(key, std::string{prefix} + writtenPath(file, to));
            scene.setEntity(id, entity);
        }
    };
    for (const auto id : document.tree().containers()) {
        if (isInstance(scene, id)) {
            rebase(id, keys::prefab, "");
        }
    }
    if (const auto world = scene.info().world; world != NodeId::None) {
        rebase(world, keys::definitions, externalPrefix);
    }
}

} // namespace brushback
