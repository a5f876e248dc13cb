#include "tools/ClipTool.h"

#include "app/Colours.h"
#include "app/Workspace.h"
#include "edit/Edits.h"
#include "edit/Selecting.h"
#include "geometry/Csg.h"
#include "render/WorldPainter.h"
#include "tools/Picking.h"
#include "tools/SelectDrags.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace brushback {

/// Moves one of the points.
class ClipTool::Drag : public SelectDrag {
public:
    Drag(ClipTool& tool, const Camera& camera, Handles handles, std::size_t index)
        : SelectDrag{tool.document(), camera}, m_tool{tool}, m_handles{std::move(handles)}, m_index{index}
    {
    }

    void follow(const Pointer& pointer) override
    {
        if (const auto spot = m_tool.spotUnder(camera(), pointer)) {
            // A 2D view leaves alone what it cannot show.
            auto& point = m_handles.points[m_index];
            point = camera().isFlat() ? glm::mix(spot->origin, point, glm::abs(camera().forward())) : spot->origin;
        }
        m_tool.setHandles(m_handles);
    }

private:
    ClipTool& m_tool;
    Handles m_handles;
    std::size_t m_index;
};

std::unique_ptr<Gesture> ClipTool::drag(const Camera& camera, const Pointer& start)
{
    auto held = handles();
    const auto grabbed =
        std::ranges::find_if(held.points, [&](const Vec3& point) { return isOnHandle(camera, start, point); });
    if (grabbed != held.points.end()) {
        return std::make_unique<Drag>(*this, camera, held, grabbed - held.points.begin());
    }
    const auto spot = spotUnder(camera, start);
    return spot ? std::make_unique<Drag>(*this, camera,
                                         Handles{held.kind, {spot->origin, spot->origin}, spot->direction}, 1)
                : nullptr;
}

bool ClipTool::click(const Camera& camera, const Pointer& pointer)
{
    const auto spot = pointer.modifiers == Qt::NoModifier ? spotUnder(camera, pointer) : std::nullopt;
    auto held = handles();
    if (spot && !holdsPoint(held.points, spot->origin)) {
        held.points.resize(held.points.size() % 3); // a fourth starts anew
        held.points.push_back(spot->origin);
        held.depth = spot->direction;
        setHandles(std::move(held));
    }
    return spot || (holdsHandles() && pointer.modifiers == Qt::NoModifier);
}

void ClipTool::removeHandles()
{
    auto held = handles();
    held.points.pop_back();
    setHandles(std::move(held));
}

void ClipTool::paint(WorldPainter& world, const std::optional<Pointer>& pointer) const
{
    const auto points = handles().points;
    if (const auto whole = plane()) {
        paintPieces(world, *whole);
    }
    world.setPen(colours::handle, 1.5);
    world.outline(points);
    for (const auto& point : points) {
        world.handle(point, colours::handle, pointer && isOnHandle(world.camera(), *pointer, point));
    }
    if (const auto spot = pointer ? spotUnder(world.camera(), *pointer) : std::nullopt) {
        world.handle(spot->origin, colours::quietText, false);
    }
}

void ClipTool::setSide(KeptSide side)
{
    m_side = side;
    emit workspace().overlaysUpdated();
}

void ClipTool::cut()
{
    const auto points = plane();
    if (!points) {
        throw Failure{"click two or three points that do not lie on one line"};
    }
    workspace().apply(edits::clip(*points, m_side));
}

Handles ClipTool::handles() const
{
    const auto& held = level().selection().handles();
    return held.kind == Handles::Kind::ClipPoints ? held : Handles{Handles::Kind::ClipPoints};
}

void ClipTool::setHandles(Handles handles)
{
    document().previewSelection(document().selection().withHandles(std::move(handles)));
}

std::optional<Ray> ClipTool::spotUnder(const Camera& camera, const Pointer& pointer) const
{
    const auto& grid = workspace().grid();
    if (const auto bounds = workspace().selectionBounds(); camera.isFlat() && !bounds.isEmpty()) {
        const int depth = majorAxis(camera.forward());
        auto point = grid.snap(pointer.ray.origin);
        point[depth] = std::round((camera.forward()[depth] > 0 ? bounds.min : bounds.max)[depth]);
        return Ray{point, camera.forward()};
    }
    for (const auto& [id, hit] : picksUnder(level(), camera, pointer.ray)) {
        if (level().scene().kind(id) == NodeKind::Brush && isWithinSelection(level(), id)) {
            const auto exact = pointer.ray.at(hit.distance);
            const int depth = majorAxis(hit.normal);
            auto point = grid.snap(exact);
            point[depth] -= glm::dot(point - exact, hit.normal) / hit.normal[depth];
            return Ray{tidy(point), -nearestAxis(hit.normal)};
        }
    }
    return std::nullopt;
}

std::optional<PlanePoints> ClipTool::plane() const
{
    const auto [kind, points, depth] = handles();
    if (points.size() < 2) {
        return std::nullopt;
    }
    const PlanePoints whole{points[0], points[1], points.size() > 2 ? points[2] : points[1] + depth * 64.0};
    return Face{whole}.plane() ? std::optional{whole} : std::nullopt;
}

void ClipTool::paintPieces(WorldPainter& world, const PlanePoints& points) const
{
    constexpr std::size_t mostBrushes = 256;
    const auto nodes = level().tree().withDescendants(level().selection().nodes());
    for (const auto side : {m_side == KeptSide::Front ? KeptSide::Back : KeptSide::Front,
                            m_side == KeptSide::Front ? KeptSide::Front : KeptSide::Back}) {
        const bool isKept = m_side == side || m_side == KeptSide::Both;
        auto fill = isKept ? colours::added : QColor{Qt::black};
        fill.setAlpha(isKept ? 45 : 110);
        world.setPen(isKept ? colours::added : colours::majorGrid, isKept ? 2 : 1.5);
        for (const auto id : nodes | std::views::take(mostBrushes)) {
            if (level().scene().kind(id) != NodeKind::Brush || !buildPolyhedron(level().scene().brush(id)).isSolid()) {
                continue;
            }
            for (const auto& piece : clippedPieces(level().scene().brush(id), points, side)) {
                world.solid(buildPolyhedron(piece), fill);
            }
        }
    }
}

} // namespace brushback
