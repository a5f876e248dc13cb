#pragma once

#include "game/Game.h"

#include <map>

namespace brushback {

enum class LinkEnd : std::uint8_t {
    /// `targetname` and the like.
    Name,
    /// `target`, `killtarget` and the like.
    Target,
    /// `_tb_linked_group_id`.
    GroupLink,
};

/// A text that ties an entity to others.
struct Link {
    LinkEnd end;
    /// Points into the entity: mostly at a value, but Half-Life's multi_manager has its targets as keys.
    std::string_view text;
    /// Which of the entity's keys.
    std::size_t index;
};

std::vector<Link> linksOf(const Entity& entity, const Game& game);

/// The spelling by which the game compares names.
std::string comparableName(std::string_view name, const Game& game);

/// New names, by the comparable spelling of the old.
using Renames = std::map<std::string, std::string, std::less<>>;
void renameLinks(Entity& entity, const Game& game, const Renames& renames);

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
    /// A target that names nothing, now or when the game runs.
    bool isDead(const Link& link) const;

private:
    void note(const Game& game, const Scene& scene, const NodeIds& nodes, bool isAdding);

    Scene m_scene;
    std::optional<Game> m_game;
    std::array<std::map<std::string, std::set<NodeId>, std::less<>>, 3> m_byEnd;
};

} // namespace brushback
