#include "scene/Links.h"

#include "scene/ChangeSet.h"

#include <algorithm>

namespace brushback {

std::optional<LinkEnd> linkEndOf(std::string_view key, const EntityClass* definition, bool isDoom3)
{
    const auto stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
    if (stem == "targetname" || (isDoom3 && key == "name")) {
        return LinkEnd::Name;
    }
    if (stem == "target" || stem == "killtarget" || (isDoom3 && key.starts_with("target"))) {
        return LinkEnd::Target;
    }
    if (key == keys::linkId) {
        return LinkEnd::GroupLink;
    }
    const auto* described = definition != nullptr ? definition->find(key) : nullptr;
    if (described == nullptr ||
        (described->type != KeyDefinition::Type::Name && described->type != KeyDefinition::Type::Target)) {
        return std::nullopt;
    }
    return described->type == KeyDefinition::Type::Name ? LinkEnd::Name : LinkEnd::Target;
}

bool isManagedTarget(std::string_view key)
{
    constexpr std::array<std::string_view, 7> own{"classname", "origin", "spawnflags", "angle",
                                                  "angles",    "wait",   "targetname"};
    // A repeated target is written as "name#1", which is left alone here.
    return !key.empty() && !key.starts_with('_') && key.find('#') == std::string_view::npos &&
           std::ranges::count(own, key) == 0;
}

void LinkIndex::update(const Hierarchy& tree)
{
    if (m_definitions != tree.definitions() || m_scene.info().hasLocalBrushes != tree.scene().info().hasLocalBrushes) {
        *this = {};
    }
    m_definitions.reset(); // so that the next call starts afresh if this one fails half way
    const auto changes = changesBetween(m_scene, tree.scene());
    const auto note = [&](const Scene& scene, const NodeIds& nodes, bool isAdding) {
        for (const auto id : nodes) {
            if (isShape(scene.kind(id))) {
                continue;
            }
            const auto entity = scene.entity(id);
            forEachLink(entity, tree, [&](LinkEnd end, const std::string& text) {
                auto& byText = m_byEnd[number(end)];
                if (isAdding) {
                    byText[text].insert(id);
                } else if (const auto found = byText.find(text);
                           found != byText.end() && found->second.erase(id) > 0 && found->second.empty()) {
                    byText.erase(found);
                }
            });
        }
    };
    note(changes.before, changes.removed, false);
    note(changes.before, changes.reshaped, false);
    note(changes.after, changes.reshaped, true);
    note(changes.after, changes.added, true);
    m_scene = tree.scene();
    m_definitions = tree.definitions();
}

const std::set<NodeId>& LinkIndex::find(LinkEnd end, std::string_view text) const
{
    static const std::set<NodeId> none;
    const auto found = m_byEnd[number(end)].find(text);
    return found == m_byEnd[number(end)].end() ? none : found->second;
}

} // namespace brushback
