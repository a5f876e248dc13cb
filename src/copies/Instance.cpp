#include "copies/Instance.h"

#include "scene/GroupPlacement.h"

#include <algorithm>
#include <span>

namespace brushback {
namespace {

std::vector<KeyValue> recordKeysOf(const Scene& scene, NodeId group)
{
    return withRecordOf({}, scene.entity(group)).keys;
}

/// An edit that brings an aspect back to the prefab's ends the override.
void noteEdits(InstancePart& part, const Aspects& edits, const Fingerprint& before, const Fingerprint& after)
{
    const auto changed = differencesOf(before, after);
    const auto differing = differencesOf(part.base, after);
    for (const auto& aspect : edits) {
        if (changed.contains(aspect) && !differing.contains(aspect)) {
            part.overrides.erase(aspect);
        } else {
            part.overrides.insert(aspect);
        }
    }
}

/// What comes back exactly as a deleted part was, or from the history, is that part again.
void takeBackDeleted(InstanceParts& parts, const GroupContents& before, const GroupView& after, bool areRestored)
{
    const auto found = readParts(after);
    for (std::size_t index = 2; index < std::min(parts.size(), found.size()); ++index) {
        const auto& part = found[index];
        if (parts[index].node == NodeId::None && part.node != NodeId::None && !before.contains(part.node) &&
            (areRestored || part.overrides.empty())) {
            parts[index] = part;
        }
    }
}

void recordOverridesIn(Scene& scene, const GroupContents& before, const GroupContents& after, const Game& game,
                       bool areRestored)
{
    const auto carried = carryBetween(before.scene(), after.scene(), after.group(), keys::prefabPlacement);
    std::map<NodeId, Aspects> edits;
    bool hasNewcomers = false;
    for (const auto id : after.nodes()) {
        if (!before.contains(id)) {
            hasNewcomers = true;
        } else if (auto aspects = after.editsSince(before, id, carried, game); !aspects.empty()) {
            edits.emplace(id, std::move(aspects));
        }
    }
    if (edits.empty() && before.nodes() == after.nodes() && carried.isTranslation()) {
        return;
    }
    const auto old = GroupView::ofInstance(before, game);
    const auto now = GroupView::ofInstance(after, game);
    auto parts = readParts(old);
    for (auto& part : std::span{parts}.subspan(2)) {
        if (!after.contains(part.node)) {
            part = {std::move(part.base)};
        } else if (edits.contains(part.node)) {
            noteEdits(part, edits.at(part.node), old.prints()[old.indexOf(part.node)],
                      now.prints()[now.indexOf(part.node)]);
        }
    }
    if (hasNewcomers) {
        takeBackDeleted(parts, before, now, areRestored);
    }
    writeParts(scene, now, parts);
}

} // namespace

InstanceParts readParts(const GroupView& instance)
{
    auto record = readRecord(instance);
    InstanceParts parts;
    for (const auto& print : record.base) {
        parts.push_back({print});
    }
    auto seen = std::move(record.base);
    for (auto& note : record.notes) {
        if (note.index >= parts.size()) {
            seen.push_back(std::move(note.seen));
        } else if (note.seen.traits.kind == seen[note.index].traits.kind) {
            seen[note.index] = std::move(note.seen);
            parts[note.index].overrides = std::move(note.overrides);
        }
    }
    for (auto& print : seen) {
        print.traits.parent = number(print.traits.parent) < seen.size() ? print.traits.parent : NodeId{1};
    }
    const auto partners = pairVersions(versionOf(seen), instance.version());
    parts[1].node = instance.contents().group();
    for (std::size_t position = 2; position < partners.size(); ++position) {
        const auto index = number(partners[position]);
        if (index < 2 || index >= parts.size()) {
            continue;
        }
        const auto& print = instance.prints()[position];
        auto& part = parts[index];
        part.node = instance.nodeAt(position);
        const auto differing = differencesOf(part.base, print);
        for (const auto& aspect : differencesOf(seen[index], print)) {
            if (differing.contains(aspect)) {
                part.overrides.insert(aspect);
            }
        }
        part.overrides.erase(std::string{parentAspect});
        if (partners[number(print.traits.parent)] != part.base.traits.parent) {
            part.overrides.emplace(parentAspect);
        }
    }
    return parts;
}

void writeParts(Scene& scene, const GroupView& instance, const InstanceParts& parts)
{
    // The number in the record of each of the instance's objects.
    std::vector<std::size_t> indices(instance.prints().size());
    for (std::size_t index = 1; index < parts.size(); ++index) {
        if (parts[index].node != NodeId::None) {
            indices[instance.indexOf(parts[index].node)] = index;
        }
    }
    InstanceRecord record{baseOf(parts)};
    for (std::size_t position = 2, next = parts.size(); position < indices.size(); ++position) {
        const bool isAdded = indices[position] == 0;
        const auto index = indices[position] = isAdded ? next++ : indices[position];
        const auto& print = instance.prints()[position];
        const auto parent = static_cast<NodeId>(indices[number(print.traits.parent)]);
        auto overrides = isAdded ? Aspects{} : parts[index].overrides;
        overrides.erase(std::string{parentAspect}); // the parents tell that
        if (isAdded || !overrides.empty() || parent != parts[index].base.traits.parent ||
            print.hashes != parts[index].base.hashes) {
            record.notes.push_back({index, instance.printWithCentre(position), std::move(overrides)});
            record.notes.back().seen.traits.parent = parent;
        }
    }
    const auto group = instance.contents().group();
    scene.setEntity(group, withRecord(scene.entity(group), record));
}

Fingerprints baseOf(const InstanceParts& parts)
{
    Fingerprints base;
    std::ranges::transform(parts, std::back_inserter(base), &InstancePart::base);
    return base;
}

void recordOverrides(Draft& draft, const ChangeSet& changes, bool areRestored)
{
    const auto groups = groupsAround(changes, isInstance);
    if (groups.empty()) {
        return;
    }
    const Game game{draft.tree()};
    const FormerContents former{changes};
    for (const auto group : groups) {
        // A record that has changed has come along with the objects that it describes.
        if (isInstance(changes.before, group) && isInstance(changes.after, group) && !draft.wasRefreshed(group) &&
            recordKeysOf(changes.before, group) == recordKeysOf(changes.after, group)) {
            recordOverridesIn(draft.scene(), former.of(draft.tree(), group), {draft.tree(), group}, game, areRestored);
        }
    }
}

void renewInstanceKeys(Draft& draft)
{
    const Game game{draft.tree()};
    for (const auto group :
         NodeIds{draft.tree().instancesInFirstForm().begin(), draft.tree().instancesInFirstForm().end()}) {
        const auto view = GroupView::ofInstance({draft.tree(), group}, game);
        writeParts(draft.scene(), view, readParts(view));
    }
}

bool differsOnlyInOverrides(const Scene& first, const Scene& second, NodeId id)
{
    if (!isInstance(first, id) || !isInstance(second, id)) {
        return false;
    }
    const bool isRenewed = !first.value(id, keys::prefabBase) || !second.value(id, keys::prefabBase);
    const auto lastingKeys = [&](const Scene& scene) {
        auto pairs = (isRenewed ? withRecordOf(scene.entity(id), {}) : scene.entity(id)).keys;
        std::erase_if(pairs, [](const KeyValue& pair) { return isNoteKey(pair.key); });
        return pairs;
    };
    return first.record(id, Part::Placement) == second.record(id, Part::Placement) &&
           lastingKeys(first) == lastingKeys(second);
}

std::map<NodeId, Aspects> overridesOf(const Hierarchy& tree, NodeId group)
{
    const auto view = GroupView::ofInstance({tree, group}, Game{tree});
    std::map<NodeId, Aspects> overrides;
    for (const auto id : view.contents().nodes()) {
        overrides[id].emplace(addedAspect);
    }
    const auto parts = readParts(view);
    for (const auto& part : std::span{parts}.subspan(2)) {
        if (part.node == NodeId::None) {
            overrides[group].emplace(deletedAspect);
        } else {
            overrides[part.node] = part.overrides;
        }
    }
    std::erase_if(overrides, [](const auto& each) { return each.second.empty(); });
    return overrides;
}

} // namespace brushback
