#include "edit/NameKeeping.h"

#include "edit/Naming.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// Ascending.
NodeIds entitiesWithNewShapes(const ChangeSet& changes)
{
    NodeIds found;
    for (const auto* nodes : {&changes.added, &changes.rehomed}) {
        for (const auto id : *nodes) {
            if (const auto where = changes.after.placement(id); isShape(where.kind)) {
                found.push_back(where.parent);
            }
        }
    }
    return Selection{std::move(found)}.nodes();
}

} // namespace

void keepNamesInStep(Draft& draft, const ChangeSet& changes)
{
    const Game game{draft.tree()};
    const auto& rules = game.naming();
    const auto withNewShapes = entitiesWithNewShapes(changes);
    const auto touched = Selection{changes.added}.with(changes.reshaped).with(withNewShapes);
    for (const auto id : touched.nodes()) {
        if (changes.after.kind(id) != NodeKind::Entity) {
            continue;
        }
        auto entity = draft.scene().entity(id);
        const bool isNew = !changes.before.contains(id);
        const auto old = isNew ? Entity{} : changes.before.entity(id);
        const std::string name{entity.value(rules.nameKey)};
        const bool isRenamed = name != old.value(rules.nameKey);
        const auto hasTheName = [&](NodeId other) {
            return other != id && draft.scene().value(other, rules.nameKey) == name;
        };
        const bool isTaken = isRenamed && std::ranges::any_of(draft.links().find(LinkEnd::Name, name), hasTheName);
        if (isTaken && !isNew) {
            throw Failure{"this game needs a name of its own for each entity, and \"{}\" would stand twice",
                          printable(name)};
        }
        // A move is no reason to mend what a file has had wrong.
        const bool isAffected = isNew || isRenamed || old.find(rules.modelKey) != entity.find(rules.modelKey) ||
                                std::ranges::binary_search(withNewShapes, id);
        const bool needsModel = isAffected && !draft.tree().isPointEntity(id);
        const bool wasInStep = old.find(rules.modelKey) && old.find(rules.modelKey) == old.find(rules.nameKey);
        if (needsModel && wasInStep && (name.empty() || (!isRenamed && entity.value(rules.modelKey) != name))) {
            throw Failure{"this game finds an entity's brushes by its {}, which must be the same as its {}",
                          rules.modelKey, rules.nameKey};
        }
        if (isTaken || (needsModel && name.empty())) {
            entity.set(rules.nameKey, freshName(draft, isTaken ? name : std::string{entity.classname()} + "_"));
        }
        if (needsModel) {
            entity.set(rules.modelKey, std::string{entity.value(rules.nameKey)});
        }
        draft.scene().setEntity(id, entity);
    }
}

} // namespace brushback
