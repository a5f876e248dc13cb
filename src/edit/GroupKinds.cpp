#include "edit/GroupKinds.h"

namespace brushback {

bool hasLink(const Scene& scene, NodeId id)
{
    return scene.contains(id) && scene.kind(id) == NodeKind::Group && scene.value(id, keys::linkId);
}

bool isLinkedCopy(const Level& level, NodeId id)
{
    const auto& scene = level.scene();
    return hasLink(scene, id) && level.links().find(LinkEnd::GroupLink, *scene.value(id, keys::linkId)).size() > 1;
}

bool isInstance(const Scene& scene, NodeId id)
{
    return scene.contains(id) && scene.kind(id) == NodeKind::Group && scene.value(id, keys::prefab);
}

NodeId instanceAround(const Scene& scene, NodeId id)
{
    while (id != NodeId::None && !isInstance(scene, id)) {
        id = scene.parent(id);
    }
    return id;
}

bool isInstanceKey(std::string_view key)
{
    return isRecordKey(key) || key == keys::prefabPlacement || key == keys::suffix;
}

bool isRecordKey(std::string_view key)
{
    return key.starts_with(keys::prefabBase) || isNoteKey(key);
}

bool isNoteKey(std::string_view key)
{
    return key.starts_with(keys::prefabNotes) || isKeyOfFirstForm(key);
}

bool isKeyOfFirstForm(std::string_view key)
{
    return key.starts_with(keys::firstFormChild) || key.starts_with(keys::firstFormOverride);
}

} // namespace brushback
