#include "edit/Naming.h"

#include "edit/GroupKinds.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// For each LinkEnd, by their comparable spelling.
std::array<Renames, 3> linkTextsOf(const Scene& scene, const NodeIds& nodes, const Game& game)
{
    std::array<Renames, 3> texts;
    for (const auto id : nodes) {
        if (scene.kind(id) == NodeKind::Entity) {
            const auto entity = scene.entity(id);
            for (const auto& link : linksOf(entity, game)) {
                texts[number(link.end)].emplace(comparableName(link.text, game), link.text);
            }
        }
    }
    return texts;
}

/// Gives a copied instance a suffix of its own, and returns what becomes of the names that have the old one.
Renames renewSuffix(Draft& draft, NodeId instance, const Game& game)
{
    Renames renames;
    auto group = draft.scene().entity(instance);
    const std::string old{group.value(keys::suffix)};
    std::set<std::string> stems;
    for (const auto& texts : linkTextsOf(draft.scene(), draft.tree().withDescendants({instance}), game)) {
        for (const auto& [comparable, text] : texts) {
            if (!old.empty() && text.ends_with(old)) {
                stems.insert(text.substr(0, text.size() - old.size()));
            }
        }
    }
    const auto suffix = freeSuffix(draft, stems);
    for (const auto& stem : stems) {
        renames.emplace(comparableName(stem + old, game), stem + suffix);
    }
    group.set(keys::suffix, suffix);
    draft.scene().setEntity(instance, group);
    return renames;
}

} // namespace

std::set<std::string> namesLinkedWithin(const Scene& scene, const NodeIds& nodes, const Game& game)
{
    const auto texts = linkTextsOf(scene, nodes, game);
    std::set<std::string> names;
    for (const auto& [comparable, name] : texts[number(LinkEnd::Name)]) {
        if (game.naming().areUnique || texts[number(LinkEnd::Target)].contains(comparable)) {
            names.insert(name);
        }
    }
    return names;
}

std::string freeSuffix(const Level& level, const std::set<std::string>& names)
{
    std::set<std::string_view> taken;
    for (const auto id : level.tree().containers()) {
        taken.insert(level.scene().value(id, keys::suffix).value_or(""));
    }
    const auto& links = level.links();
    for (int count = 1;; ++count) {
        auto suffix = fmt::format("_p{}", count);
        if (!taken.contains(suffix) &&
            std::ranges::none_of(names, [&](const std::string& name) { return links.isInUse(name + suffix); })) {
            return suffix;
        }
    }
}

void giveFreshNames(Draft& draft, const NodeIds& copies)
{
    auto& scene = draft.scene();
    const Game game{draft.tree()};
    Renames renames;
    // Linked copies of an instance share their names, so each needs renames of its own.
    std::map<NodeId, Renames> withinInstance;
    for (const auto id : copies) {
        if (isInstance(scene, id)) {
            const auto& own = withinInstance[id] = renewSuffix(draft, id, game);
            renames.insert(own.begin(), own.end());
        }
    }
    std::set<std::string> taken;
    for (const auto& name : namesLinkedWithin(scene, copies, game)) {
        if (const auto [entry, isNew] = renames.try_emplace(comparableName(name, game)); isNew) {
            entry->second = freshName(draft, name, taken);
            taken.insert(lowerCase(entry->second));
        }
    }
    if (renames.empty()) {
        return;
    }
    for (const auto id : copies) {
        if (scene.kind(id) != NodeKind::Entity) {
            continue;
        }
        auto entity = scene.entity(id);
        if (const auto own = withinInstance.find(instanceAround(scene, id)); own != withinInstance.end()) {
            renameLinks(entity, game, own->second);
        }
        renameLinks(entity, game, renames);
        scene.setEntity(id, entity);
    }
}

std::string freshName(const Level& level, std::string_view name, const std::set<std::string>& taken)
{
    const auto stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    const auto& links = level.links();
    const auto numbered = [&](std::uint64_t count) { return fmt::format("{}{}", stem, count); };
    const auto isTaken = [&](std::uint64_t count) {
        return links.isInUse(numbered(count)) || taken.contains(lowerCase(numbered(count)));
    };
    // Doubling and then halving finds a free number just after a taken one, however many there are.
    std::uint64_t low = 1;
    std::uint64_t high = 2;
    for (; isTaken(high); high *= 2) {
        low = high;
    }
    while (high - low > 1) {
        const auto middle = (low + high) / 2;
        (isTaken(middle) ? low : high) = middle;
    }
    return numbered(high);
}

} // namespace brushback
