#include "editing/Problems.h"

#include "formats/MapWriter.h"
#include "geometry/Polyhedron.h"
#include "support/Parallel.h"
#include "support/Text.h"

#include <fmt/core.h>
#include <tsl/robin_set.h>

namespace brushback {
namespace {

using Messages = std::vector<std::string>;

Messages problemsOf(const Brush& brush)
{
    constexpr std::array brushFaults{"", "a number is NaN or infinite", "its faces do not close it",
                                     "it has no volume"};
    constexpr std::array faceFaults{"has no plane: its points lie on one line", "repeats the plane of an earlier face",
                                    "has no area"};
    const auto solid = buildPolyhedron(brush);
    Messages messages;
    if (!solid.isSolid()) {
        messages.push_back(fmt::format("invalid brush: {}", brushFaults[number(solid.fault)]));
    }
    for (const auto& [face, fault] : solid.idleFaces) {
        if (solid.isSolid() || fault == FaceFault::NoPlane) {
            messages.push_back(fmt::format("face {} of this brush {}", face + 1, faceFaults[number(fault)]));
        }
    }
    return messages;
}

Messages problemsOf(const Patch& patch)
{
    return patch.isValid()
               ? Messages{}
               : Messages{"invalid patch: each side needs an odd number of points, 3 or more, in the world"};
}

Messages problemsOf(const Entity& entity)
{
    Messages messages;
    tsl::robin_set<std::string_view> seen;
    tsl::robin_set<std::string_view> repeated;
    for (const auto& [key, value] : entity.keys) {
        if (!seen.insert(key).second && repeated.insert(key).second) {
            messages.push_back(fmt::format("the key \"{}\" stands more than once", printable(key)));
        }
    }
    if (entity.classname().empty()) {
        messages.emplace_back("this entity has no classname");
    }
    if (entity.find("origin") && !entity.vector("origin")) {
        messages.push_back(fmt::format("the origin \"{}\" is not three numbers", printable(entity.value("origin"))));
    }
    return messages;
}

} // namespace

std::vector<Problem> findProblems(const Hierarchy& tree)
{
    const auto& scene = tree.scene();
    const auto nodes = tree.fileOrder();
    std::vector<Messages> messages(nodes.size());
    parallelFor(nodes.size(), 256, [&](std::size_t index) {
        const auto id = nodes[index];
        messages[index] = isShape(scene.kind(id))
                              ? std::visit([](const auto& shape) { return problemsOf(shape); }, scene.unplacedShape(id))
                              : problemsOf(scene.entity(id));
    });
    std::vector<Problem> problems;
    std::vector<NodeLines> lines;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (auto& message : messages[index]) {
            if (lines.empty()) {
                lines = linesOfNodes(tree);
            }
            problems.push_back({nodes[index], std::move(message), lines[index].first});
        }
    }
    return problems;
}

LevelCounts countLevel(const Hierarchy& tree)
{
    LevelCounts counts{.brushes = tree.count(NodeKind::Brush), .patches = tree.count(NodeKind::Patch)};
    for (const auto id : tree.withDescendants(tree.children(NodeId::None))) {
        const auto kind = tree.scene().kind(id);
        counts.entities += isShape(kind) ? 0 : 1;
        counts.faces += kind == NodeKind::Brush ? std::get<Brush>(tree.scene().unplacedShape(id)).faces.size() : 0;
    }
    return counts;
}

} // namespace brushback
