#include "game/Links.h"

#include "scene/ChangeSet.h"
#include "support/Text.h"

#include <utility>

namespace brushback {
namespace {

std::optional<LinkEnd> linkEndOf(std::string_view key, const EntityClass* definition, const NameRules& rules)
{
    const auto stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
    if (stem == "targetname" || key == rules.nameKey) {
        return LinkEnd::Name;
    }
    if (matches(rules.targetKeys, stem)) {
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

std::string indexedText(LinkEnd end, std::string_view text, const Game& game)
{
    return end == LinkEnd::GroupLink ? std::string{text} : comparableName(text, game);
}

} // namespace

std::vector<Link> linksOf(const Entity& entity, const Game& game)
{
    const auto& rules = game.naming();
    const auto* definition = game.definitions().find(entity.classname());
    const bool isManager = matches(rules.managerClasses, entity.classname());
    std::vector<Link> links;
    for (std::size_t index = 0; index < entity.keys.size(); ++index) {
        const std::string_view key = entity.keys[index].key;
        const std::string_view value = entity.keys[index].value;
        if (const auto end = linkEndOf(key, definition, rules); end && !value.empty()) {
            links.push_back({*end, value, index});
        } else if (isManager && !key.empty() && !matches(rules.managerSettings, key)) {
            links.push_back({LinkEnd::Target, key.substr(0, key.find('#')), index}); // "name#1" fires it again
        }
    }
    return links;
}

std::string comparableName(std::string_view name, const Game& game)
{
    return game.naming().ignoresCase ? lowerCase(name) : std::string{name};
}

void renameLinks(Entity& entity, const Game& game, const Renames& renames)
{
    const auto& rules = game.naming();
    const bool isOwnModel = !rules.modelKey.empty() && entity.find(rules.nameKey) &&
                            entity.find(rules.modelKey) == entity.find(rules.nameKey);
    for (const auto& [end, text, index] : linksOf(entity, game)) {
        const auto found = renames.find(comparableName(text, game));
        if (found != renames.end() && end != LinkEnd::GroupLink) {
            auto& [key, value] = entity.keys[index];
            auto& holder = text.data() == key.data() ? key : value;
            holder.replace(0, text.size(), found->second);
        }
    }
    if (isOwnModel) {
        entity.set(rules.modelKey, std::string{entity.value(rules.nameKey)});
    }
}

void LinkIndex::update(const Hierarchy& tree)
{
    const Game game{tree};
    // Without a game, the next call starts afresh, should this one fail half way.
    if (std::exchange(m_game, std::nullopt) != game) {
        *this = {};
    }
    const auto changes = changesBetween(m_scene, tree.scene());
    note(game, changes.before, changes.removed, false);
    note(game, changes.before, changes.reshaped, false);
    note(game, changes.after, changes.reshaped, true);
    note(game, changes.after, changes.added, true);
    m_scene = tree.scene();
    m_game = game;
}

void LinkIndex::note(const Game& game, const Scene& scene, const NodeIds& nodes, bool isAdding)
{
    for (const auto id : nodes) {
        if (isShape(scene.kind(id))) {
            continue;
        }
        const auto entity = scene.entity(id);
        for (const auto& link : linksOf(entity, game)) {
            auto& byText = m_byEnd[number(link.end)];
            const auto entry = byText.try_emplace(indexedText(link.end, link.text, game)).first;
            if (isAdding) {
                entry->second.insert(id);
            } else if (entry->second.erase(id); entry->second.empty()) {
                byText.erase(entry);
            }
        }
    }
}

const std::set<NodeId>& LinkIndex::find(LinkEnd end, std::string_view text) const
{
    static const std::set<NodeId> none;
    const auto& byText = m_byEnd[number(end)];
    const auto found = m_game ? byText.find(indexedText(end, text, *m_game)) : byText.end();
    return found == byText.end() ? none : found->second;
}

bool LinkIndex::isDead(const Link& link) const
{
    return link.end == LinkEnd::Target && find(LinkEnd::Name, link.text).empty() &&
           !matches(m_game->naming().runtimeNames, link.text);
}

} // namespace brushback
