#include "edit/Keys.h"

#include "edit/Creating.h"
#include "edit/GroupKinds.h"
#include "edit/Visibility.h"
#include "formats/MapFormatter.h"
#include "support/Failure.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// The tree is read from these keys, so a changed one would give another level on reopening.
void requireSameStructure(NodeKind kind, const Entity& before, const Entity& after)
{
    for (const auto key : {keys::type, keys::id, keys::layer, keys::group}) {
        if (before.find(key) != after.find(key)) {
            throw Failure{"{} says how layers and groups nest, and cannot be edited as a key", key};
        }
    }
    if (kind == NodeKind::Group) {
        for (const auto* entity : {&before, &after}) {
            for (const auto& [key, value] : entity->keys) {
                if ((isInstanceKey(key) || key == keys::transformation) && before.find(key) != after.find(key)) {
                    throw Failure{"{} is the editor's record of {}, and cannot be edited as a key", key,
                                  isInstanceKey(key) ? "a prefab instance" : "where a linked group stands"};
                }
            }
        }
    }
    if (before.find("classname") == after.find("classname")) {
        return;
    }
    if (kind != NodeKind::Entity) {
        throw Failure{"the classname of a {} cannot be changed", nameOf(kind)};
    }
    requireClassname(after.classname());
}

template <typename Change>
void changeKeys(Draft& draft, const NodeIds& entities, Change change)
{
    auto& scene = draft.scene();
    for (const auto id : entities) {
        // A layer's own keys hold its flags, so they can always be edited.
        if (const auto kind = scene.kind(id); !isLayerOrWorld(kind) && !isEditable(draft, id)) {
            if (entities.size() == 1) {
                throw Failure{"that entity is hidden or locked"};
            }
            continue;
        }
        const auto before = scene.entity(id);
        auto after = before;
        change(after);
        requireSameStructure(scene.kind(id), before, after);
        scene.setEntity(id, after);
    }
}

} // namespace

NodeIds selectedEntities(const Level& level)
{
    const auto& tree = level.tree();
    NodeIds entities;
    for (const auto id : level.selection().nodes()) {
        const auto owner = isShape(tree.kind(id)) ? tree.parent(id) : id;
        if (owner == id || tree.kind(owner) == NodeKind::Entity) {
            entities.push_back(owner);
        }
    }
    if (const auto world = tree.scene().info().world; entities.empty() && world != NodeId::None) {
        return {world};
    }
    return Selection{std::move(entities)}.nodes();
}

void setKey(Draft& draft, const KeyValue& pair)
{
    if (pair.key.empty()) {
        throw Failure{"a key needs a name"};
    }
    requireWritable(pair);
    const auto entities = selectedEntities(draft);
    changeKeys(draft, entities.empty() ? NodeIds{ensureWorld(draft)} : entities,
               [&](Entity& entity) { entity.set(pair.key, pair.value); });
}

void unsetKey(Draft& draft, std::string_view key)
{
    changeKeys(draft, selectedEntities(draft), [&](Entity& entity) { entity.unset(key); });
}

void renameKey(Draft& draft, std::string_view key, std::string_view newKey)
{
    if (newKey.empty()) {
        throw Failure{"a key needs a name"};
    }
    requireWritable({std::string{newKey}, {}});
    changeKeys(draft, selectedEntities(draft), [&](Entity& entity) {
        if (key != newKey && entity.find(key) && entity.find(newKey)) {
            throw Failure{"there is a key \"{}\" already: remove it first", printable(newKey)};
        }
        std::ranges::for_each(entity.keys, [&](KeyValue& pair) { pair.key = pair.key == key ? newKey : pair.key; });
    });
}

void setBits(Draft& draft, std::string_view key, std::uint32_t bits, bool isOn)
{
    requireWritable({std::string{key}, {}});
    changeKeys(draft, selectedEntities(draft), [&](Entity& entity) {
        const auto old = bitsOf(entity.value(key));
        if (const auto now = isOn ? old | bits : old & ~bits; now != old) {
            now == 0 ? entity.unset(key) : entity.set(key, std::to_string(now));
        }
    });
}

void setKeyOf(Draft& draft, NodeId id, const KeyValue& pair)
{
    requireWritable(pair);
    changeKeys(draft, {id},
               [&](Entity& entity) { pair.value.empty() ? entity.unset(pair.key) : entity.set(pair.key, pair.value); });
}

} // namespace brushback
