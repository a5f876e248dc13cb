#include "viewport/Overlays.h"

#include "app/Colours.h"

#include <algorithm>
#include <span>

namespace brushback {
namespace {

/// Lines at multiples of `spacing` across `area`, which lies flat along `first` and `second`.
void paintLines(WorldPainter& world, const Box& area, int first, int second, double spacing)
{
    QList<QLineF> lines;
    for (const auto& [across, along] : {std::pair{first, second}, std::pair{second, first}}) {
        for (auto index = std::llround(std::ceil(area.min[across] / spacing)); index * spacing <= area.max[across];
             ++index) {
            auto from = area.min;
            from[across] = static_cast<double>(index) * spacing;
            auto to = from;
            to[along] = area.max[along];
            if (const auto line = world.camera().project(from, to)) {
                // On a pixel's centre, a line stays sharp.
                lines.append(world.camera().isFlat() ? QLineF{line->toLine()}.translated(0.5, 0.5) : *line);
            }
        }
    }
    world.painter().drawLines(lines);
}

Box visibleArea(const Camera& camera)
{
    Box area;
    area.add(camera.rayThrough({0, 0}).origin);
    area.add(camera.rayThrough({camera.size.width(), camera.size.height()}).origin);
    return area;
}

} // namespace

void paintGrid(WorldPainter& world, const Grid& grid)
{
    constexpr double closestLines = 7;
    const auto& camera = world.camera();
    const int first = camera.isFlat() ? majorAxis(camera.right()) : 0;
    const int second = camera.isFlat() ? majorAxis(camera.up()) : 1;
    const auto area = camera.isFlat() ? visibleArea(camera) : Box{{-1024, -1024, 0}, {1024, 1024, 0}};
    double spacing = camera.isFlat() ? grid.size : 64;
    while (camera.isFlat() && spacing * camera.zoom < closestLines) {
        spacing *= 2;
    }
    world.setPen(colours::minorGrid);
    paintLines(world, area, first, second, spacing);
    world.setPen(colours::majorGrid);
    paintLines(world, area, first, second, std::max(64.0, spacing * 4));
    for (const int axis : {first, second}) {
        world.setPen(colours::axes[axis].darker(210));
        world.line(unitVector(axis) * area.min[axis], unitVector(axis) * area.max[axis]);
    }
}

void paintLeak(WorldPainter& world, std::span<const Vec3> line)
{
    world.setPen(QColor{255, 60, 60}, 2);
    for (std::size_t index = 1; index < line.size(); ++index) {
        world.line(line[index - 1], line[index]);
    }
}

void paintSelectionSize(WorldPainter& world, const Box& bounds)
{
    const auto& camera = world.camera();
    const auto down = camera.isFlat() ? -camera.up() : -unitVector(2);
    if (const auto foot =
            bounds.isEmpty() ? std::nullopt : camera.project(bounds.centre() + down * bounds.size() / 2.0)) {
        const auto size = glm::round(bounds.size() * 1000.0) / 1000.0;
        const auto text =
            QString{"%1 × %2 × %3"}.arg(size.x, 0, 'g', 10).arg(size.y, 0, 'g', 10).arg(size.z, 0, 'g', 10);
        const auto rect = world.labelRect(*foot, text);
        world.label(rect.translated(0, rect.height() + 8), text, colours::selection.lighter(130));
    }
}

void paintCaption(WorldPainter& world, bool isActive)
{
    const auto& camera = world.camera();
    const std::array names{QObject::tr("3D"), QObject::tr("Top"), QObject::tr("Front"), QObject::tr("Side")};
    const auto& name = names[static_cast<std::size_t>(camera.kind)];
    auto rect = world.labelRect({}, name);
    rect.moveTopLeft({6, 6});
    world.label(rect, name, isActive ? colours::selection : colours::text);

    const QPointF origin{32, camera.size.height() - 32};
    for (int axis = 0; axis < 3; ++axis) {
        const QPointF direction{camera.right()[axis], -camera.up()[axis]};
        if (direction.manhattanLength() > 0.2) {
            world.setPen(colours::axes[axis], 1.5);
            world.painter().drawLine(origin, origin + direction * 16);
            world.painter().drawText(QRectF{origin + direction * 24 - QPointF{8, 8}, QSizeF{16, 16}}, Qt::AlignCenter,
                                     QChar{'X' + axis});
        }
    }
}

} // namespace brushback
