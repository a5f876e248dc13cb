#include "editing/operations/Keys.h"

#include "editing/operations/Creating.h"
#include "editing/operations/Visibility.h"
#include "editing/prefabs/Instance.h"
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
void changeKeys(UndoBlock& block, const NodeIds& entities, Change change)
{
    auto& scene = block.scene();
    for (const auto id : entities) {
        // A layer's own keys hold its flags, so they can always be edited.
        if (const auto kind = scene.kind(id); !isLayerOrWorld(kind) && !isEditable(block.document(), id)) {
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

NodeIds selectedEntities(const Document& document)
{
    const auto& tree = document.tree();
    NodeIds entities;
    for (const auto id : document.selection().nodes()) {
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

void setKey(UndoBlock& block, const KeyValue& pair)
{
    if (pair.key.empty()) {
        throw Failure{"a key needs a name"};
    }
    requireWritable(pair);
    const auto entities = selectedEntities(block.document());
    changeKeys(block, entities.empty() ? NodeIds{ensureWorld(block)} : entities,
               [&](Entity& entity) { entity.set(pair.key, pair.value); });
}

void unsetKey(UndoBlock& block, std::string_view key)
{
    changeKeys(block, selectedEntities(block.document()), [&](Entity& entity) { entity.unset(key); });
}

void renameKey(UndoBlock& block, std::string_view key, std::string_view newKey)
{
    if (newKey.empty()) {
        throw Failure{"a key needs a name"};
    }
    requireWritable({std::string{newKey}, {}});
    changeKeys(block, selectedEntities(block.document()), [&](Entity& entity) {
        if (key != newKey && entity.find(key) && entity.find(newKey)) {
            throw Failure{"there is a key \"{}\" already: remove it first", printable(newKey)};
        }
        std::ranges::for_each(entity.keys, [&](KeyValue& pair) { pair.key = pair.key == key ? newKey : pair.key; });
    });
}

void setBits(UndoBlock& block, std::string_view key, std::uint32_t bits, bool isOn)
{
    requireWritable({std::string{key}, {}});
    changeKeys(block, selectedEntities(block.document()), [&](Entity& entity) {
        const auto old = bitsOf(entity.value(key));
        if (const auto now = isOn ? old | bits : old & ~bits; now != old) {
            now == 0 ? entity.unset(key) : entity.set(key, std::to_string(now));
        }
    });
}

void setKeyOf(UndoBlock& block, NodeId id, const KeyValue& pair)
{
    requireWritable(pair);
    changeKeys(block, {id},
               [&](Entity& entity) { pair.value.empty() ? entity.unset(pair.key) : entity.set(pair.key, pair.value); });
}

} // namespace brushback
