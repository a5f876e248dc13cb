#pragma once

#include "scene/Hierarchy.h"

namespace brushback {

enum class LinkEnd : std::uint8_t {
    /// `targetname` and the like.
    Name,
    /// `target`, `killtarget` and the like.
    Target,
    /// `_tb_linked_group_id`.
    GroupLink,
};

/// Calls `visit(end, text)` for each text of `entity` that links it to others. That is mostly a value, but Half-Life's
/// multi_manager has its targets as keys. It works on const and on writable entities.
template <typename AnyEntity, typename Visit>
void forEachLink(AnyEntity& entity, const Hierarchy& tree, Visit visit);

std::optional<LinkEnd> linkEndOf(std::string_view key, const EntityClass* definition, bool isDoom3);
bool isManagedTarget(std::string_view key);

template <typename AnyEntity, typename Visit>
void forEachLink(AnyEntity& entity, const Hierarchy& tree, Visit visit)
{
    const auto* definition = tree.definitions()->find(entity.classname());
    const bool isManager = entity.classname() == "multi_manager";
    const bool isDoom3 = tree.scene().info().hasLocalBrushes;
    for (auto& [key, value] : entity.keys) {
        if (const auto end = linkEndOf(key, definition, isDoom3); end && !value.empty()) {
            visit(*end, value);
        } else if (isManager && isManagedTarget(key)) {
            visit(LinkEnd::Target, key);
        }
    }
}

/// Finds entities by the names that they have or point at.
class LinkIndex {
public:
    /// Costs what differs from the scene of the last update.
    void update(const Hierarchy& tree);
    const std::set<NodeId>& find(LinkEnd end, std::string_view text) const;
    bool isInUse(std::string_view name) const
    {
        return !find(LinkEnd::Name, name).empty() || !find(LinkEnd::Target, name).empty();
    }

private:
    Scene m_scene;
    std::shared_ptr<const Definitions> m_definitions;
    std::array<std::map<std::string, std::set<NodeId>, std::less<>>, 3> m_byEnd;
};

} // namespace brushback
