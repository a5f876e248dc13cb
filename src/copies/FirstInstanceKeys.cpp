#include "copies/FirstInstanceKeys.h"

#include "game/Directions.h"
#include "scene/Encoding.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <QByteArray>

#include <algorithm>

namespace brushback {
namespace {

struct Child {
    /// Among the instance's objects, numbered as Fingerprints are. 0 if it has been deleted.
    std::size_t position = 0;
    Aspects overrides;
};

struct FirstForm {
    Fingerprints base{2};
    std::vector<Child> children{2};
};

FirstForm parseFirstForm(const Entity& group)
{
    const auto hashIn = [](std::string_view word) {
        return static_cast<std::uint32_t>(QByteArrayView{word}.toULongLong(nullptr, 16));
    };
    FirstForm form;
    for (const auto& [key, value] : group.keys) {
        const std::size_t index = bitsOf(key.substr(key.rfind('_') + 1));
        if (!isKeyOfFirstForm(key) || index < 2 || index > group.keys.size() + 1) {
            continue;
        }
        form.base.resize(std::max(form.base.size(), index + 1), {{NodeKind::Brush, NodeId{1}}});
        form.children.resize(form.base.size());
        const auto words = splitAt(value, " ");
        if (key.starts_with(keys::firstFormOverride)) {
            for (const auto word : words) {
                form.children[index].overrides.insert(
                    QByteArray::fromPercentEncoding(QByteArray{word.data(), std::ssize(word)}).toStdString());
            }
        } else if (words.size() == 8 && bitsOf(words[1]) >= number(NodeKind::Group) &&
                   bitsOf(words[1]) <= number(NodeKind::Patch) && bitsOf(words[2]) > 0 && bitsOf(words[2]) < index) {
            form.children[index].position = bitsOf(words[0]) == 0 ? 0 : std::size_t{bitsOf(words[0])} + 1;
            form.base[index] = {.traits = {.kind = static_cast<NodeKind>(bitsOf(words[1])),
                                           .parent = NodeId{bitsOf(words[2])},
                                           .place = hashIn(words[5]),
                                           .likeness = hashIn(words[6]),
                                           .sort = hashIn(words[7])},
                                .bytesHash = hashIn(words[3])};
        }
    }
    return form;
}

bool isMoved(const Child& child)
{
    return child.overrides.contains(shapeAspect) || child.overrides.contains(aspectOfKey("origin"));
}

/// Another editor may have added or deleted objects and left the keys. Then the positions have shifted.
void mendPositions(FirstForm& form, const GroupView& instance)
{
    const auto& prints = instance.prints();
    std::set<std::size_t> taken;
    bool hasShifted = false;
    for (std::size_t index = 2; index < form.base.size(); ++index) {
        const auto& traits = form.base[index].traits;
        if (const auto position = form.children[index].position; position != 0) {
            hasShifted = hasShifted || position >= prints.size() || !taken.insert(position).second ||
                         prints[position].traits.kind != traits.kind ||
                         (prints[position].traits.place != traits.place && !isMoved(form.children[index]));
        }
    }
    if (!hasShifted) {
        return;
    }
    auto old = versionOf(form.base);
    for (std::size_t index = 2; index < form.base.size(); ++index) {
        old.traits[index].body = 0;
        form.children[index].position = 0;
    }
    old.boundsOf = [](NodeId) { return Box{}; };
    const auto partners = pairNodes(std::move(old), instance.version());
    for (std::size_t position = 2; position < partners.size(); ++position) {
        form.children[number(partners[position])].position = position;
    }
}

} // namespace

InstanceRecord readFirstForm(const Entity& group, const GroupView& instance)
{
    auto form = parseFirstForm(group);
    mendPositions(form, instance);
    InstanceRecord record{std::move(form.base)};
    // The number in the record of each of the instance's objects.
    std::vector<std::size_t> indices(instance.prints().size());
    indices[1] = 1;
    for (std::size_t index = 2; index < record.base.size(); ++index) {
        indices[form.children[index].position] = index;
    }
    for (std::size_t position = 2, next = record.base.size(); position < indices.size(); ++position) {
        auto seen = instance.printWithCentre(position);
        seen.traits.parent = static_cast<NodeId>(indices[number(seen.traits.parent)]);
        if (indices[position] == 0) {
            record.notes.push_back({indices[position] = next++, std::move(seen)});
            continue;
        }
        auto& base = record.base[indices[position]];
        auto overrides = form.children[indices[position]].overrides;
        // What has no override is as in the prefab, unless the traits say otherwise.
        base.centre = seen.centre;
        base.hashes = seen.hashes;
        if (isShape(base.traits.kind)) {
            if (base.traits.likeness != seen.traits.likeness && !overrides.contains(shapeAspect)) {
                overrides.emplace(textureAspect);
            }
            if (overrides.contains(textureAspect)) {
                overrides.emplace(textureLayoutAspect);
            }
        }
        if (base.traits.place != seen.traits.place) {
            overrides.insert(isShape(base.traits.kind) ? std::string{shapeAspect} : aspectOfKey("origin"));
        }
        if (base.traits.parent != seen.traits.parent) {
            overrides.emplace(parentAspect);
        }
        for (const auto& aspect : overrides) {
            base.hashes[aspect] = 0;
        }
        base.hashes.erase(std::string{parentAspect});
        record.notes.push_back({indices[position], std::move(seen), std::move(overrides)});
    }
    return record;
}

Aspects unnotedKeyEdits(const Fingerprint& base, const Body& ours, const Body& theirs, const Game& game)
{
    constexpr std::size_t mostKeys = 10;
    if (base.bytesHash == 0 || ours.kind != NodeKind::Entity) {
        return {};
    }
    // A turned instance differs in these anyway.
    std::vector<std::string> differing;
    for (const auto& aspect : differencesOf(ours, theirs, game)) {
        if (const auto key = aspect.substr(keyAspectPrefix.size()); key != "origin" && !isDirectionKey(key, game)) {
            differing.push_back(aspect);
        }
    }
    for (std::size_t mixture = 0; differing.size() <= mostKeys && mixture < 1U << differing.size(); ++mixture) {
        Aspects unchanged;
        Aspects edited;
        for (std::size_t index = 0; index < differing.size(); ++index) {
            ((mixture >> index & 1) != 0 ? unchanged : edited).insert(differing[index]);
        }
        if (shortHashOf(encode(*keeping(unchanged, ours, theirs).entity())) == base.bytesHash) {
            return edited;
        }
    }
    return {};
}

} // namespace brushback
