#include "copies/Applying.h"

#include "copies/FirstInstanceKeys.h"
#include "copies/Reconciling.h"
#include "copies/Refresh.h"
#include "edit/Creating.h"
#include "edit/Structure.h"
#include "edit/Texturing.h"
#include "formats/Conversion.h"
#include "formats/MapWriter.h"
#include "game/LevelPaths.h"
#include "game/MapReading.h"
#include "scene/Ordering.h"

namespace brushback {
namespace {

/// The parts by the numbers that their objects have in the prefab now.
InstanceParts requireUpToDate(const GroupView& instance, const PrefabFile& prefab, const Path& path)
{
    const auto old = readParts(instance);
    const auto earlier = earlierParts(old, prefab);
    InstanceParts parts(2);
    for (std::size_t index = 2; index < earlier.size() && earlier[index] != NodeId::None; ++index) {
        auto part = old[number(earlier[index])];
        const auto& print = prefab.prints[index];
        const auto id = prefab.view.nodeAt(index);
        const bool isSame = part.base.bytesHash == 0
                                ? part.base.hashes == print.hashes
                                : part.base.bytesHash == shortHashOf(prefab.objects.scene().record(id, Part::Body));
        if (!isSame || part.base.traits.parent != earlier[number(print.traits.parent)]) {
            break;
        }
        if (part.node != NodeId::None) {
            part.overrides.merge(unnotedKeyEdits(part.base, instance.body(part.node),
                                                 Body::of(prefab.objects.scene(), id), instance.game()));
        }
        parts.push_back(std::move(part));
    }
    if (parts.size() != old.size() || parts.size() != earlier.size()) {
        throw Failure{
            "{} has changed since this instance last followed it: update first, so that those changes are not lost",
            utf8Of(path)};
    }
    return parts;
}

/// Makes an instance's overrides in the prefab's file, which `draft` edits.
void applyOverrides(Draft& draft, const GroupView& instance, const InstanceParts& parts, const PrefabFile& prefab,
                    const ImageSizeOf& imageSizes)
{
    auto& file = draft.scene();
    const auto& level = instance.contents().scene();
    const auto& game = instance.game();
    const auto forFile = [&](Body body) {
        if (body.shape() != nullptr) {
            body.value = inDialectOf(file, *body.shape(), level, imageSizes);
        } else if (body.kind == NodeKind::Entity && !body.isPointEntity) {
            body.value = brushEntityInDialectOf(file, *body.entity(), level);
        }
        return body;
    };
    std::map<NodeId, std::size_t> indices;
    for (std::size_t index = 2; index < parts.size(); ++index) {
        indices.emplace(parts[index].node, index);
    }
    BodyWriter writer{draft};
    std::map<NodeId, NodeId> fileIds;
    for (const auto id : instance.contents().nodes()) {
        const auto parent = [&] {
            return level.parent(id) == instance.contents().group() ? ensureWorld(draft) : fileIds.at(level.parent(id));
        };
        if (!indices.contains(id)) {
            fileIds[id] = writer.add(forFile(instance.body(id)), parent());
            continue;
        }
        const auto index = indices.at(id);
        const auto& overrides = parts[index].overrides;
        const auto target = fileIds[id] = prefab.fileIds[index];
        if (overrides.empty()) {
            continue;
        }
        // A shape is compared in the level's dialect, so that what that cannot hold does not count as an edit.
        const auto stored = Body::of(file, target);
        const auto before = stored.shape() != nullptr
                                ? prefab.view.body(prefab.view.nodeAt(index))
                                : Body{stored.kind, stored.value, instance.body(id).isPointEntity};
        const auto after = keeping(overrides, instance.body(id), before);
        const bool isRehomed = overrides.contains(parentAspect) && !isWithin(file, parent(), target);
        writer.replace(target, withEdit(stored, forFile(before), forFile(after), game),
                       isRehomed ? parent() : file.parent(target));
    }
    NodeIds deleted;
    for (std::size_t index = 2; index < parts.size(); ++index) {
        if (parts[index].node == NodeId::None) {
            deleted.push_back(prefab.fileIds[index]);
        }
    }
    for (const auto id : draft.tree().withDescendants(std::move(deleted))) {
        file.erase(id);
    }
}

} // namespace

std::string withOverridesApplied(const Level& level, NodeId instance, const Path& path)
{
    const auto read = readMapFile(ordinaryFile(path));
    Draft file{Level{read.scene, {path}}, read.lastId};
    const PrefabFile prefab{level, path, read.scene};
    const auto& game = prefab.view.game();
    const auto parts = requireUpToDate(GroupView::ofInstance({level.tree(), instance}, game), prefab, path);
    const GroupContents fromThere{withPathsRebased(level.tree(), level.location(), path), instance,
                                  level.tree().withDescendants({instance})};
    applyOverrides(file, GroupView::ofInstance(fromThere, game), parts, prefab, imageSizesOf(level));
    reconcile(file);
    return writeMap(file.tree());
}

} // namespace brushback
