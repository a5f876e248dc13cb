#include "game/Game.h"

#include "formats/Dialects.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

Engine engineOf(DialectFamily family)
{
    switch (family) {
    case DialectFamily::Quake:
    case DialectFamily::Hexen2:
        return Engine::Quake;
    case DialectFamily::Quake2:
    case DialectFamily::Daikatana:
        return Engine::Quake2;
    case DialectFamily::Quake2Or3:
    case DialectFamily::Quake3:
    case DialectFamily::MedalOfHonor:
        return Engine::Quake3;
    case DialectFamily::Doom3:
    case DialectFamily::Quake4:
        break;
    }
    return Engine::Doom3;
}

const GameRules& rulesFor(const Scene& scene, const Definitions& definitions)
{
    const auto all = builtInGameRules();
    const auto named = headerValue(scene, "Game");
    for (const auto& rules : all) {
        if (std::ranges::any_of(rules.names,
                                [&](const std::string& name) { return equalsIgnoringCase(name, named); })) {
            return rules;
        }
    }
    const auto wads = lowerCase(worldValue(scene, keys::wad));
    for (const auto& rules : all) {
        if ((!rules.telltaleWad.empty() && wads.find(rules.telltaleWad) != std::string::npos) ||
            (!rules.telltaleClass.empty() && definitions.find(rules.telltaleClass) != nullptr)) {
            return rules;
        }
    }
    return all[number(engineOf(rulesOf(scene).family))];
}

} // namespace

Game::Game(const Hierarchy& tree) : m_definitions{tree.definitions()}, m_rules{&rulesFor(tree.scene(), *m_definitions)}
{
}

} // namespace brushback
