#include "formats/InstanceBackup.h"

#include "formats/SourceText.h"
#include "geometry/Polyhedron.h"
#include "history/Types.h"
#include "scene/Encoding.h"
#include "scene/GroupPlacement.h"
#include "scene/LongValues.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace brushback {
namespace {

constexpr std::string_view groupPrefix = "_bb_group_";
constexpr std::string_view basePrefix = "_bb_base_";
constexpr char separator = '|';

std::string tagOf(std::string_view text)
{
    return hexOf(hashOf(text)).substr(0, 10);
}

/// TrenchBroom gives a deleted group's id to the next one, which must not pass for the instance. The instance itself
/// may have been renamed there, or edited; so either its name or the first thing in it has to be the same.
struct Witnesses {
    std::string name;
    std::string content;

    static Witnesses of(const Hierarchy& tree, NodeId group)
    {
        const auto& scene = tree.scene();
        auto first = group;
        while (tree.childCount(first) > 0) {
            first = tree.sortedChildren(first).front();
        }
        std::string content{nameOf(scene.kind(first))};
        if (scene.kind(first) == NodeKind::Brush) {
            content = fmt::format("{:.5g}", buildPolyhedron(scene.brush(first)).volume());
        } else if (!isShape(scene.kind(first))) {
            content = scene.value(first, "classname").value_or("");
        }
        return {tagOf(scene.value(group, keys::name).value_or("")).substr(0, 6), tagOf(content).substr(0, 6)};
    }
};

struct Backup {
    std::string path;
    Witnesses witnesses;
    std::string suffix;
    /// Within the group's `_tb_transformation`, which TrenchBroom keeps up when it moves the group.
    std::string placement;
    std::string baseTag;
    std::string notes;

    std::array<std::string*, 7> fields()
    {
        return {&path, &witnesses.name, &witnesses.content, &suffix, &placement, &baseTag, &notes};
    }

    std::string text()
    {
        std::string joined;
        for (const auto* field : fields()) {
            joined.append(*field) += separator;
        }
        return joined;
    }

    /// From the end, since the path may hold a separator.
    static std::optional<Backup> parse(std::string_view text)
    {
        Backup backup;
        for (auto* field : std::views::reverse(backup.fields())) {
            if (!text.ends_with(separator)) {
                return std::nullopt;
            }
            text.remove_suffix(1);
            const auto start = field == &backup.path ? 0 : text.rfind(separator) + 1;
            *field = text.substr(start);
            text = text.substr(0, start);
        }
        return backup;
    }
};

bool isBackupKey(const KeyValue& pair)
{
    return pair.key.starts_with(groupPrefix) || pair.key.starts_with(basePrefix);
}

Entity worldWithBackups(const Hierarchy& tree)
{
    const auto& scene = tree.scene();
    auto world = scene.entity(scene.info().world);
    // In the order of their ids, so that two people's changes to different instances merge as text.
    std::map<std::pair<std::size_t, std::string>, std::string> backups;
    std::map<std::string, std::string> bases;
    for (const auto id : tree.containers()) {
        if (!scene.value(id, keys::prefab) || !scene.value(id, keys::prefabBase)) {
            continue;
        }
        const auto group = scene.entity(id);
        auto base = longValue(group, keys::prefabBase);
        const auto placement =
            placementOf(scene, id, keys::transformation).inverse().after(placementOf(scene, id, keys::prefabPlacement));
        Backup backup{std::string{group.value(keys::prefab)},
                      Witnesses::of(tree, id),
                      std::string{group.value(keys::suffix)},
                      formatTransform(placement),
                      tagOf(base),
                      longValue(group, keys::prefabNotes)};
        std::ranges::replace(backup.path, '\\', '/');
        bases.try_emplace(backup.baseTag, std::move(base));
        backups.try_emplace({group.value(keys::id).size(), std::string{group.value(keys::id)}}, backup.text());
    }
    for (const auto& [id, text] : backups) {
        appendLongValue(world, std::string{groupPrefix} + id.second, text);
    }
    for (const auto& [tag, base] : bases) {
        appendLongValue(world, std::string{basePrefix} + tag, base);
    }
    return world;
}

/// Makes the writer copy the node's text for as long as it would write `meaning`.
void letTextStandFor(Scene& scene, NodeId id, const Entity& meaning)
{
    scene.setRecord(id, Part::Text, SourceText::encode(encode(meaning), SourceText::of(scene, id)->pieces));
}

void restoreInstance(Scene& scene, const Hierarchy& tree, NodeId id, const Entity& backups)
{
    auto group = scene.entity(id);
    const auto backup = Backup::parse(longValue(backups, std::string{groupPrefix}.append(group.value(keys::id))));
    if (!backup) {
        return;
    }
    const auto base = longValue(backups, std::string{basePrefix} + backup->baseTag);
    const auto witnesses = Witnesses::of(tree, id);
    if (base.empty() || (witnesses.name != backup->witnesses.name && witnesses.content != backup->witnesses.content)) {
        return;
    }
    group.set(keys::prefab, backup->path);
    group.set(keys::prefabPlacement,
              formatTransform(placementOf(scene, id, keys::transformation).after(parseTransform(backup->placement))));
    group.set(keys::suffix, backup->suffix);
    setLongValue(group, keys::prefabBase, base);
    setLongValue(group, keys::prefabNotes, backup->notes);
    scene.setEntity(id, group);
    letTextStandFor(scene, id, group);
}

} // namespace

Scene withInstanceBackups(const Hierarchy& tree)
{
    auto scene = tree.scene();
    if (const auto world = scene.info().world; world != NodeId::None && tree.hasCopies()) {
        scene.setEntity(world, worldWithBackups(tree));
    }
    return scene;
}

void restoreInstances(Scene& scene, const NodeIds& entities)
{
    const auto worldId = scene.info().world;
    if (worldId == NodeId::None) {
        return;
    }
    auto world = scene.entity(worldId);
    Entity backups;
    std::ranges::copy_if(world.keys, std::back_inserter(backups.keys), isBackupKey);
    const auto hasRecord = [&](NodeId id) {
        return scene.kind(id) == NodeKind::Group && scene.value(id, keys::prefabBase);
    };
    if (backups.keys.empty() && std::ranges::none_of(entities, hasRecord)) {
        return;
    }
    std::erase_if(world.keys, isBackupKey);
    scene.setEntity(worldId, world);
    Hierarchy tree{scene};
    for (const auto id : tree.containers()) {
        if (scene.kind(id) == NodeKind::Group && !scene.value(id, keys::prefab)) {
            restoreInstance(scene, tree, id, backups);
        }
    }
    tree.update(scene);
    letTextStandFor(scene, worldId, worldWithBackups(tree));
}

} // namespace brushback
