#include "copies/PrefabFile.h"

#include "copies/InstanceKeys.h"
#include "edit/Naming.h"
#include "edit/Texturing.h"
#include "formats/Conversion.h"
#include "game/LevelPaths.h"

namespace brushback {
namespace {

/// A prefab made for another game lacks the names that this one needs, or repeats them.
void giveUniqueName(Entity& entity, bool hasBrushes, const NameRules& rules, std::set<std::string>& taken)
{
    const std::string own{entity.value(rules.nameKey)};
    if (own.empty() && !hasBrushes) {
        return;
    }
    auto name = own.empty() ? std::string{entity.classname()} : own;
    const auto stem = name;
    for (int count = 2; !taken.insert(name).second; ++count) {
        name = fmt::format("{}_{}", stem, count);
    }
    if (name != own) {
        entity.set(rules.nameKey, name);
        if (hasBrushes) {
            entity.set(rules.modelKey, name);
        }
    }
}

Hierarchy objectsOf(const Level& level, const Path& path, const Scene& file, NodeIds& fileIds)
{
    Hierarchy whole{file};
    whole.update(withPathsRebased(whole, {path}, level.location().file));
    const Game game{level.tree()};
    const auto imageSizes = imageSizesOf(level);
    std::set<std::string> names;
    Hierarchy objects{extractLevel(whole, whole.fileOrder(), [&](Body& body, NodeId id) {
        fileIds.push_back(id);
        makePlain(body);
        if (body.shape() != nullptr) {
            body.value = inDialectOf(level.scene(), *body.shape(), file, imageSizes);
        }
        if (body.kind == NodeKind::Entity && !whole.isPointEntity(id)) {
            body.value = brushEntityInDialectOf(level.scene(), *body.entity(), file);
        }
        if (body.kind == NodeKind::Entity && game.naming().areUnique) {
            giveUniqueName(*body.entity(), !whole.isPointEntity(id), game.naming(), names);
        }
    })};
    if (objects.childCount(NodeId{1}) == 0) {
        throw Failure{"the prefab has nothing in it"};
    }
    return objects;
}

} // namespace

PrefabFile::PrefabFile(const Level& level, const Path& path, const Scene& file)
    : objects{objectsOf(level, path, file, fileIds)}, view{{objects, NodeId{1}}, {}, Game{level.tree()}}, prints(2),
      names{namesLinkedWithin(objects.scene(), view.contents().nodes(), view.game())}
{
    for (std::size_t index = 2; index < view.prints().size(); ++index) {
        prints.push_back(view.printWithCentre(index));
    }
}

} // namespace brushback
