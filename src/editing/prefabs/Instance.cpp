#include "editing/prefabs/Instance.h"

#include "editing/prefabs/LinkedGroups.h"
#include "scene/Ordering.h"
#include "support/Text.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <span>

namespace brushback {
namespace {

constexpr std::string_view childPrefix = "_bb_child_";
constexpr std::string_view overridePrefix = "_bb_override_";

std::uint64_t numberIn(std::string_view word, int base = 10)
{
    std::uint64_t value = 0;
    std::from_chars(word.data(), word.data() + word.size(), value, base);
    return value;
}

bool isChildKey(std::string_view key)
{
    return key.starts_with(childPrefix) || key.starts_with(overridePrefix);
}

std::vector<KeyValue> childKeysOf(const Scene& scene, NodeId group)
{
    auto pairs = scene.entity(group).keys;
    std::erase_if(pairs, [](const KeyValue& pair) { return !isChildKey(pair.key); });
    return pairs;
}

/// Nothing if it was no instance then.
InstanceChildren childrenIn(const Scene& past, Hierarchy tree, NodeId group)
{
    if (!isInstance(past, group)) {
        return {};
    }
    tree.update(past);
    return readChildren(tree, group);
}

} // namespace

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
    return isChildKey(key) || key == keys::prefabPlacement || key == keys::suffix;
}

InstanceChildren readChildren(const Scene& scene, NodeId group, const NodeIds& contents)
{
    const auto pairs = childKeysOf(scene, group);
    InstanceChildren children(2);
    children[1] = {worldTraits(), group};
    std::set<NodeId> taken;
    for (const auto& [key, value] : pairs) {
        const auto index = numberIn(std::string_view{key}.substr(key.rfind('_') + 1));
        const auto words = splitAt(value, " ");
        if (index < 2 || index > pairs.size() + 1) {
            continue;
        }
        children.resize(std::max<std::size_t>(children.size(), index + 1));
        auto& child = children[index];
        if (key.starts_with(overridePrefix)) {
            for (const auto word : words) {
                child.overrides.insert(
                    QByteArray::fromPercentEncoding(QByteArray{word.data(), std::ssize(word)}).toStdString());
            }
        } else if (words.size() == 8 && numberIn(words[1]) <= number(NodeKind::Patch) && numberIn(words[2]) < index) {
            child.traits = {static_cast<NodeKind>(numberIn(words[1])),
                            static_cast<NodeId>(numberIn(words[2])),
                            numberIn(words[3], 16),
                            numberIn(words[4], 16),
                            numberIn(words[5], 16),
                            numberIn(words[6], 16),
                            numberIn(words[7], 16)};
            // Another editor may have changed the contents and left the keys.
            const auto position = numberIn(words[0]);
            if (position >= 1 && position <= contents.size() &&
                scene.kind(contents[position - 1]) == child.traits.kind &&
                taken.insert(contents[position - 1]).second) {
                child.node = contents[position - 1];
            }
        }
    }
    return children;
}

InstanceChildren readChildren(const Hierarchy& tree, NodeId group)
{
    return readChildren(tree.scene(), group, contentsOf(tree, group));
}

void writeChildren(Scene& scene, NodeId group, const NodeIds& contents, const InstanceChildren& children)
{
    std::map<NodeId, std::size_t> positions;
    std::ranges::for_each(contents, [&](NodeId id) { positions.emplace(id, positions.size() + 1); });
    auto entity = scene.entity(group);
    std::erase_if(entity.keys, [](const KeyValue& pair) { return isChildKey(pair.key); });
    for (std::size_t index = 2; index < children.size(); ++index) {
        const auto& [traits, node, overrides] = children[index];
        const auto position = positions.contains(node) ? positions[node] : 0;
        entity.keys.push_back(
            {fmt::format("{}{}", childPrefix, index),
             fmt::format("{} {} {} {:x} {:x} {:x} {:x} {:x}", position, number(traits.kind), number(traits.parent),
                         traits.body, traits.content, traits.place, traits.likeness, traits.sort)});
        QByteArray words;
        for (const auto& aspect : position > 0 ? overrides : Aspects{}) {
            words += QByteArray::fromStdString(aspect).toPercentEncoding(":") + ' ';
        }
        if (!words.isEmpty()) {
            entity.keys.push_back({fmt::format("{}{}", overridePrefix, index), words.trimmed().toStdString()});
        }
    }
    auto written = entity.keys;
    std::erase_if(written, [](const KeyValue& pair) { return !isChildKey(pair.key); });
    if (written != childKeysOf(scene, group)) {
        scene.setEntity(group, entity);
    }
}

NodeIds contentsOf(const Hierarchy& tree, NodeId group)
{
    return subtreeOf(tree.scene(), group, tree.withDescendants({group}));
}

void recordOverrides(UndoBlock& block, const ChangeSet& changes, const std::optional<Scene>& past)
{
    const auto& before = changes.before;
    auto groups = groupsAround(changes, isInstance);
    // Inner instances first, since their keys are contents of the outer.
    const auto depthOf = [&](NodeId id) {
        int depth = 0;
        for (; changes.after.contains(id); id = changes.after.parent(id)) {
            ++depth;
        }
        return depth;
    };
    std::ranges::stable_sort(groups, std::greater{}, depthOf);
    for (const auto group : groups) {
        if (!isInstance(changes.after, group) || block.wasRefreshed(group)) {
            continue;
        }
        const auto& tree = block.tree();
        const auto earlier = past ? childrenIn(*past, tree, group) : InstanceChildren{};
        // Child keys that have changed came along with the children that they describe, though perhaps not with all.
        if (const auto childKeys = childKeysOf(changes.after, group);
            !isInstance(before, group) || childKeysOf(before, group) != childKeys) {
            if (!earlier.empty() && childKeysOf(*past, group) == childKeys) {
                writeChildren(block.scene(), group, contentsOf(tree, group), earlier);
            }
            continue;
        }
        const GroupContents contents{changes, tree, group};
        const Selection staying{contents.after};
        const auto carried = carryBetween(before, changes.after, group, keys::prefabPlacement);
        auto children = readChildren(before, group, contents.before);
        const auto isRestored = [&](NodeId id) {
            return staying.contains(id) && (!before.contains(id) || !hasSameValue(before, changes.after, id));
        };
        for (std::size_t index = 2; index < children.size(); ++index) {
            auto& child = children[index];
            if (index < earlier.size() && earlier[index].traits.body == child.traits.body &&
                isRestored(earlier[index].node)) {
                child = earlier[index];
                child.overrides.merge(
                    editsOf(*past, tree, child.node, carryBetween(*past, changes.after, group, keys::prefabPlacement)));
            } else if (staying.contains(child.node)) {
                child.overrides.merge(editsOf(before, tree, child.node, carried));
            }
        }
        writeChildren(block.scene(), group, contents.after, children);
    }
}

bool differsOnlyInOverrides(const Scene& first, const Scene& second, NodeId id)
{
    const auto lastingKeys = [&](const Scene& scene) {
        auto pairs = scene.entity(id).keys;
        std::erase_if(pairs, [](const KeyValue& pair) { return pair.key.starts_with(overridePrefix); });
        for (auto& [key, value] : pairs) {
            value.erase(0, key.starts_with(childPrefix) ? value.find(' ') : 0); // the position
        }
        std::ranges::stable_sort(pairs, {}, &KeyValue::key);
        return pairs;
    };
    return isInstance(first, id) && isInstance(second, id) &&
           first.record(id, Part::Placement) == second.record(id, Part::Placement) &&
           lastingKeys(first) == lastingKeys(second);
}

std::map<NodeId, Aspects> overridesOf(const Hierarchy& tree, NodeId group)
{
    const auto contents = contentsOf(tree, group);
    std::map<NodeId, Aspects> overrides;
    std::ranges::for_each(contents, [&](NodeId id) { overrides[id].emplace(addedAspect); });
    const auto children = readChildren(tree.scene(), group, contents);
    for (const auto& child : std::span{children}.subspan(2)) {
        if (child.node == NodeId::None) {
            overrides[group].emplace(deletedAspect);
        } else {
            overrides[child.node] = child.overrides;
        }
    }
    std::erase_if(overrides, [](const auto& each) { return each.second.empty(); });
    return overrides;
}

} // namespace brushback
