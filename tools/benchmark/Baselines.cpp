#include "Measure.h"
#include "storage/Opening.h"

#include <QUndoStack>

namespace brushback {
namespace {

/// A level as most editors hold it, indexed by id.
using PlainLevel = std::vector<std::variant<Entity, Shape>>;

/// The least that a command object can be: an id, an offset and a hand-written inverse.
class MoveCommand : public QUndoCommand {
public:
    MoveCommand(PlainLevel& level, NodeId id, const Vec3& offset)
        : QUndoCommand{"Move"}, m_level{level}, m_id{id}, m_offset{offset}
    {
    }

    void redo() override { transform(std::get<Shape>(m_level[number(m_id)]), {.translation = m_offset}); }
    void undo() override { transform(std::get<Shape>(m_level[number(m_id)]), {.translation = -m_offset}); }

private:
    PlainLevel& m_level;
    NodeId m_id;
    Vec3 m_offset;
};

} // namespace

void measureBaselines(const Path& map)
{
    constexpr std::size_t steps = 20'000;
    const MapDocument document{readMapFile(map)};
    const auto& scene = document.scene();
    const auto nodes = document.tree().fileOrder();
    PlainLevel level(nodes.size() + 1);
    for (const auto id : nodes) {
        isShape(scene.kind(id)) ? level[number(id)] = scene.shape(id) : level[number(id)] = scene.entity(id);
    }
    const auto brushes = randomBrushes(document, steps);

    auto resident = residentBytes();
    QUndoStack stack;
    const auto push = [&](std::size_t index) { stack.push(new MoveCommand{level, brushes[index], {16, 0, 0}}); };
    const double pushTime = quantile(sample(steps, push), 0.5);
    report("QUndoStack: memory for a step on one brush, B", (residentBytes() - resident) / steps);
    report("QUndoStack: move one brush", pushTime, quantile(sample(steps, [&](std::size_t) { stack.undo(); }), 0.5));

    resident = residentBytes();
    std::vector<PlainLevel> copies;
    report("full copy: move one brush", quantile(sample(2, [&](std::size_t) { copies.push_back(level); }), 0));
    report("full copy: memory for a step, MiB",
           (residentBytes() - resident) / static_cast<double>(copies.size()) / (1 << 20));
}

} // namespace brushback
