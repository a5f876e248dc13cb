#include "edit/Problems.h"

#include "edit/Creating.h"
#include "edit/GroupKinds.h"
#include "edit/Selecting.h"
#include "edit/Structure.h"
#include "formats/MapWriter.h"
#include "game/DefinitionFiles.h"
#include "geometry/Polyhedron.h"
#include "support/Parallel.h"
#include "support/Text.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>

namespace brushback {
namespace {

using Fix = Problem::Fix;
using Problems = std::vector<Problem>;

struct Inspector {
    const Hierarchy& tree;
    const LinkIndex& links;
    const MapLocation& map;
    Game game{tree};

    Problems of(NodeId id) const
    {
        Problems problems;
        const auto note = [&](Fix fix, std::string message) { problems.push_back({id, std::move(message), fix}); };
        if (const auto kind = tree.scene().kind(id); kind == NodeKind::Brush) {
            checkBrush(std::get<Brush>(tree.scene().unplacedShape(id)), note);
        } else if (kind != NodeKind::Patch) {
            checkKeys(tree.scene().entity(id), note);
            checkMeaning(id, tree.scene().entity(id), note);
        } else if (!std::get<Patch>(tree.scene().unplacedShape(id)).isValid()) {
            note(Fix::DeleteObject, "invalid patch: each side needs an odd number of points, 3 or more, in the world");
        }
        return problems;
    }

    static void checkBrush(const Brush& brush, const auto& note)
    {
        constexpr std::array brushFaults{"", "a number is NaN or infinite", "its faces do not close it",
                                         "it has no volume"};
        constexpr std::array faceFaults{"has no plane: its points lie on one line",
                                        "repeats the plane of an earlier face", "has no area"};
        const auto solid = buildPolyhedron(brush);
        if (!solid.isSolid()) {
            note(Fix::DeleteObject, fmt::format("invalid brush: {}", brushFaults[number(solid.fault)]));
        }
        for (const auto& [face, fault] : solid.idleFaces) {
            if (solid.isSolid() || fault == FaceFault::NoPlane) {
                note(solid.isSolid() ? Fix::DropIdleFaces : Fix::DeleteObject,
                     fmt::format("face {} of this brush {}", face + 1, faceFaults[number(fault)]));
            }
        }
    }

    static void checkKeys(const Entity& entity, const auto& note)
    {
        tsl::robin_map<std::string_view, std::string_view> seen;
        tsl::robin_set<std::string_view> repeated;
        for (const auto& [key, value] : entity.keys) {
            if (const auto [first, isNew] = seen.emplace(key, value); !isNew && repeated.insert(key).second) {
                note(first->second == value ? Fix::DropRepeatedKeys : Fix::None,
                     fmt::format("the key \"{}\" stands more than once", printable(key)));
            }
        }
        if (entity.find("origin") && !entity.vector("origin")) {
            note(Fix::None, fmt::format("the origin \"{}\" is not three numbers", printable(entity.value("origin"))));
        }
    }

    void checkMeaning(NodeId id, const Entity& entity, const auto& note) const
    {
        const auto& definitions = *tree.definitions();
        const auto* definition = definitions.find(entity.classname());
        const bool isOrdinary = tree.scene().kind(id) == NodeKind::Entity;
        if (entity.classname().empty()) {
            note(Fix::None, "this entity has no classname");
        } else if (isOrdinary && definition == nullptr && definitions.isForThisGame) {
            note(Fix::None, fmt::format("unknown class {}", printable(entity.classname())));
        } else if (tree.isPointEntity(id) && definition != nullptr && definition->kind == EntityClass::Kind::Brush &&
                   !entity.find("model") && (definitions.isForThisGame || !entity.find("origin"))) {
            note(entity.find("origin") ? Fix::None : Fix::DeleteObject,
                 fmt::format("this {} has no brushes", printable(entity.classname())));
        }
        for (const auto& link : linksOf(entity, game)) {
            if (links.isDead(link)) {
                note(Fix::DropDeadTargets, fmt::format("the target \"{}\" names nothing", printable(link.text)));
            }
        }
        if (const auto kind = tree.scene().kind(id); isContainer(kind) && tree.repeatsId(id)) {
            note(Fix::Renumber, fmt::format("this {} has the {} of an earlier one, so TrenchBroom would drop it",
                                            nameOf(kind), keys::id));
        }
        if (std::error_code error;
            isInstance(tree.scene(), id) && !std::filesystem::exists(map.locate(entity.value(keys::prefab)), error)) {
            note(Fix::None, fmt::format("the prefab {} is missing", printable(entity.value(keys::prefab))));
        }
    }
};

Entity withoutBadKeys(const Entity& entity, Fix fix, const Inspector& inspector)
{
    std::set<std::size_t> dead;
    for (const auto& link : linksOf(entity, inspector.game)) {
        if (inspector.links.isDead(link)) {
            dead.insert(link.index);
        }
    }
    std::set<std::pair<std::string_view, std::string_view>> seen;
    Entity mended;
    for (std::size_t index = 0; index < entity.keys.size(); ++index) {
        const auto& pair = entity.keys[index];
        if (fix == Fix::DropRepeatedKeys ? seen.emplace(pair.key, pair.value).second : !dead.contains(index)) {
            mended.keys.push_back(pair);
        }
    }
    return mended;
}

} // namespace

std::vector<Problem> findProblems(const Hierarchy& tree, const MapLocation& map)
{
    Problems problems;
    for (const auto& [file, line, message] : tree.definitions()->faults) {
        problems.push_back({.message = line == 0 ? "entity definitions: " + message
                                                 : fmt::format("{}: line {}: {}", file, line, message)});
    }
    LinkIndex links;
    links.update(tree);
    const Inspector inspector{tree, links, map};
    const auto nodes = tree.fileOrder();
    std::vector<Problems> found(nodes.size());
    parallelFor(nodes.size(), 256, [&](std::size_t index) { found[index] = inspector.of(nodes[index]); });
    std::vector<NodeLines> lines;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (auto& problem : found[index]) {
            if (lines.empty()) {
                lines = linesOfNodes(tree);
            }
            problem.line = lines[index].first;
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

void fixSelection(Draft& draft)
{
    const auto location = draft.location();
    const Inspector inspector{draft.tree(), draft.links(), location};
    std::set<std::pair<NodeId, Fix>> fixes;
    for (const auto id : selectedRoots(draft)) {
        std::ranges::for_each(inspector.of(id), [&](const Problem& problem) { fixes.emplace(id, problem.fix); });
    }
    std::erase_if(fixes, [](const auto& each) { return each.second == Fix::None; });
    if (fixes.empty()) {
        throw Failure{"the selection has no problem with a clear fix"};
    }
    auto& scene = draft.scene();
    NodeIds parents;
    for (const auto& [id, fix] : fixes) {
        if (fix == Fix::DeleteObject) {
            parents.push_back(scene.parent(id));
            scene.erase(id);
        } else if (fix == Fix::DropIdleFaces) {
            scene.setShape(id, withoutIdleFaces(scene.brush(id)));
        } else if (fix == Fix::Renumber) {
            renumberRepeatedIds(draft);
        } else if (scene.contains(id)) {
            scene.setEntity(id, withoutBadKeys(scene.entity(id), fix, inspector));
        }
    }
    deleteEmptied(draft, std::move(parents));
    draft.selectNodes(draft.selection().existingIn(scene).nodes());
}

LevelCounts countLevel(const Hierarchy& tree)
{
    LevelCounts counts{.brushes = tree.count(NodeKind::Brush), .patches = tree.count(NodeKind::Patch)};
    for (const auto id : tree.allNodes()) {
        const auto kind = tree.scene().kind(id);
        counts.entities += isShape(kind) ? 0 : 1;
        counts.faces += kind == NodeKind::Brush ? std::get<Brush>(tree.scene().unplacedShape(id)).faces.size() : 0;
    }
    return counts;
}

} // namespace brushback
