#include "commands/Reports.h"

#include "commands/Json.h"
#include "geometry/Polyhedron.h"
#include "scene/Bounds.h"
#include "support/Failure.h"
#include "support/Parallel.h"
#include "support/Text.h"

#include <ostream>

namespace brushback {
namespace {

QJsonObject describe(const Hierarchy& tree, NodeId id)
{
    const auto& scene = tree.scene();
    const auto where = scene.placement(id);
    QJsonObject object{{"id", json(id)}, {"kind", jsonBytes(nameOf(where.kind))}, {"parent", json(where.parent)}};
    Box bounds;
    if (where.kind == NodeKind::Brush) {
        const auto solid = buildPolyhedron(scene.brush(id));
        bounds = solid.bounds;
        object.insert("volume", solid.volume());
        object.insert("valid", solid.isSolid());
    } else {
        bounds = boundsOf(tree, {id});
    }
    object.insert("min", json(bounds.isEmpty() ? Vec3{0} : bounds.min));
    object.insert("max", json(bounds.isEmpty() ? Vec3{0} : bounds.max));
    if (!isShape(where.kind)) {
        QJsonArray pairs;
        for (const auto& [key, value] : scene.entity(id).keys) {
            pairs.append(QJsonArray{jsonBytes(key), jsonBytes(value)});
        }
        object.insert("keys", pairs);
    }
    return object;
}

} // namespace

void printList(const MapDocument& document, std::ostream& output, Listed subject)
{
    const auto& tree = document.tree();
    auto nodes = tree.fileOrder();
    std::erase_if(nodes, [&](NodeId id) {
        const auto kind = document.scene().kind(id);
        const std::array isListed{kind == NodeKind::Brush,
                                  kind == NodeKind::Patch,
                                  kind == NodeKind::World || kind == NodeKind::Entity,
                                  isContainer(kind),
                                  document.selection().contains(id),
                                  true};
        return !isListed[number(subject)];
    });
    std::vector<std::string> lines(nodes.size());
    parallelFor(nodes.size(), 256, [&](std::size_t index) { lines[index] = jsonLine(describe(tree, nodes[index])); });
    for (const auto& line : lines) {
        output << line;
    }
}

void printStats(const MapDocument& document, std::ostream& output)
{
    const auto& history = document.history();
    const auto nameOfStep = [](const std::optional<StepInfo>& step) {
        return QString::fromStdString(step ? step->name : "");
    };
    output << jsonLine({{"brushes", json(document.tree().count(NodeKind::Brush))},
                        {"step", json(history.current())},
                        {"undo_steps", json(history.tree().undoDepth(history.current()))},
                        {"redo_steps", json(history.tree().redoDepth(history.current()))},
                        {"undo_name", nameOfStep(history.undoStep())},
                        {"redo_name", nameOfStep(history.redoStep())},
                        {"modified", document.isModified()},
                        {"history_bytes", json(history.memoryUsed().value)}});
}

void printHistory(const MapDocument& document, std::ostream& output)
{
    for (const auto& step : document.history().steps()) {
        output << fmt::format("{} {} {}", step.id == document.history().current() ? '*' : ' ', number(step.id),
                              step.name);
        output << (step.parent + 1 == step.id ? "\n" : fmt::format(" (after {})\n", number(step.parent)));
    }
}

void printEcho(const MapDocument& /*document*/, std::ostream& output, const std::string& text)
{
    output << text << '\n';
}

void printHelp(const MapDocument& /*document*/, std::ostream& output, const std::string& wanted)
{
    bool hasFoundOne = false;
    for (const auto& row : commandTable()) {
        if (wanted.empty() || row.name == wanted || row.name.starts_with(wanted + " ")) {
            output << fmt::format("{:<30}  {}\n", row.usage(), row.summary);
            hasFoundOne = true;
        }
    }
    if (!hasFoundOne) {
        throw Failure{"unknown command '{}'", printable(wanted)};
    }
}

} // namespace brushback
