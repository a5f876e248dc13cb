#include "editing/operations/Naming.h"

#include "editing/prefabs/Instance.h"

#include <algorithm>

namespace brushback {
namespace {

std::array<std::set<std::string>, 3> linkTextsOf(const Hierarchy& tree, const NodeIds& nodes)
{
    std::array<std::set<std::string>, 3> texts;
    for (const auto id : nodes) {
        if (tree.scene().kind(id) == NodeKind::Entity) {
            const auto entity = tree.scene().entity(id);
            forEachLink(entity, tree, [&](LinkEnd end, const std::string& text) { texts[number(end)].insert(text); });
        }
    }
    return texts;
}

/// Gives a copied instance a suffix of its own, and returns what becomes of the names that have the old one.
Renames renewSuffix(UndoBlock& block, NodeId instance)
{
    Renames renames;
    auto group = block.scene().entity(instance);
    const std::string old{group.value(keys::suffix)};
    std::set<std::string> stems;
    for (const auto& texts : linkTextsOf(block.tree(), block.tree().withDescendants({instance}))) {
        for (const auto& text : texts) {
            if (!old.empty() && text.ends_with(old)) {
                stems.insert(text.substr(0, text.size() - old.size()));
            }
        }
    }
    const auto suffix = freeSuffix(block.document(), stems);
    std::ranges::for_each(stems, [&](const std::string& stem) { renames.emplace(stem + old, stem + suffix); });
    group.set(keys::suffix, suffix);
    block.scene().setEntity(instance, group);
    return renames;
}

} // namespace

std::set<std::string> namesLinkedWithin(const Hierarchy& tree, const NodeIds& nodes)
{
    auto texts = linkTextsOf(tree, nodes);
    auto& names = texts[number(LinkEnd::Name)];
    if (!tree.scene().info().hasLocalBrushes) {
        std::erase_if(names, [&](const std::string& name) { return !texts[number(LinkEnd::Target)].contains(name); });
    }
    return std::move(names);
}

void renameLinks(Entity& entity, const Hierarchy& tree, const Renames& renames)
{
    const bool isOwnModel = entity.find("name") && entity.find("model") == entity.find("name");
    forEachLink(entity, tree, [&](LinkEnd end, std::string& text) {
        if (const auto found = renames.find(text); found != renames.end() && end != LinkEnd::GroupLink) {
            text = found->second;
        }
    });
    if (isOwnModel) { // Doom 3 finds an entity's brushes so
        entity.set("model", std::string{entity.value("name")});
    }
}

std::string freeSuffix(const Document& document, const std::set<std::string>& names)
{
    std::set<std::string_view> taken;
    for (const auto id : document.tree().containers()) {
        taken.insert(document.scene().value(id, keys::suffix).value_or(""));
    }
    const auto& links = document.links();
    for (int count = 1;; ++count) {
        auto suffix = fmt::format("_p{}", count);
        if (!taken.contains(suffix) &&
            std::ranges::none_of(names, [&](const std::string& name) { return links.isInUse(name + suffix); })) {
            return suffix;
        }
    }
}

void giveFreshNames(UndoBlock& block, const NodeIds& copies)
{
    auto& scene = block.scene();
    Renames renames;
    // Linked copies of an instance share their names, so each needs renames of its own.
    std::map<NodeId, Renames> withinInstance;
    for (const auto id : copies) {
        if (isInstance(scene, id)) {
            const auto& own = withinInstance[id] = renewSuffix(block, id);
            renames.insert(own.begin(), own.end());
        }
    }
    std::set<std::string> taken;
    for (const auto& name : namesLinkedWithin(block.tree(), copies)) {
        if (!renames.contains(name)) {
            taken.insert(renames[name] = freshName(block.document(), name, taken));
        }
    }
    const auto& tree = block.tree();
    for (const auto id : renames.empty() ? NodeIds{} : copies) {
        if (scene.kind(id) == NodeKind::Entity) {
            auto entity = scene.entity(id);
            const auto own = withinInstance.find(instanceAround(scene, id));
            if (own != withinInstance.end()) {
                renameLinks(entity, tree, own->second);
            }
            renameLinks(entity, tree, renames);
            scene.setEntity(id, entity);
        }
    }
}

std::string freshName(const Document& document, std::string_view name, const std::set<std::string>& taken)
{
    const auto stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    const auto& links = document.links();
    const auto numbered = [&](std::uint64_t count) { return fmt::format("{}{}", stem, count); };
    const auto isTaken = [&](std::uint64_t count) {
        return links.isInUse(numbered(count)) || taken.contains(numbered(count));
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
