#pragma once

#include "game/GameRules.h"
#include "scene/Hierarchy.h"

namespace brushback {

/// A level's game, as its entities need it. Make one for each operation, not for each entity.
class Game {
public:
    /// Goes by the `// Game:` line, or else by what the level and its definitions give away.
    explicit Game(const Hierarchy& tree);

    const GameRules& rules() const { return *m_rules; }
    const NameRules& naming() const { return m_rules->naming; }
    const Definitions& definitions() const { return *m_definitions; }

    bool operator==(const Game&) const = default;

private:
    std::shared_ptr<const Definitions> m_definitions;
    const GameRules* m_rules;
};

} // namespace brushback
