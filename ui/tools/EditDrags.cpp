#include "tools/EditDrags.h"

#include "app/Colours.h"
#include "render/WorldPainter.h"
#include "support/Numbers.h"
#include "tools/Toolbox.h"

#include <utility>

namespace brushback {
namespace {

Box seedOfBox(const Workspace& workspace, const Camera& camera, const Pointer& start)
{
    if (!camera.isFlat()) {
        // A hair towards the camera, so that the box grows out of a wall and not into it.
        const auto point = pointUnder(workspace.level(), camera, start.ray) - start.ray.direction * 0.05;
        return {point, point};
    }
    Box seed{start.ray.origin, start.ray.origin};
    const int depth = majorAxis(camera.forward());
    seed.min[depth] = workspace.referenceBounds().min[depth];
    seed.max[depth] = workspace.referenceBounds().max[depth];
    return seed;
}

std::string_view stepNameOf(Primitive shape)
{
    return std::array{"Create New Box", "Create Cylinder", "Create Cone",
                      "Create Wedge",   "Create Arch",     "Create Stairs"}[number(shape)];
}

} // namespace

DrawShapeDrag::DrawShapeDrag(Workspace& workspace, const Camera& camera, const Pointer& start)
    : DrawShapeDrag{workspace, camera, start, seedOfBox(workspace, camera, start)}
{
}

DrawShapeDrag::DrawShapeDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Box& seed)
    : EditGesture{workspace, stepNameOf(workspace.toolbox().shape), {}}, m_seed{seed},
      m_tracker{camera, seed.min, start}, m_shape{workspace.toolbox().shape}, m_segments{workspace.toolbox().segments}
{
    show(edits::box(grid().cover(seed)));
}

void DrawShapeDrag::follow(const Pointer& pointer)
{
    Box covered;
    covered.add(m_seed.min);
    covered.add(m_seed.max + m_tracker.follow(pointer));
    if (std::exchange(m_bounds, grid().cover(covered)) == grid().cover(covered)) {
        return;
    }
    show(m_shape == Primitive::Box ? edits::box(m_bounds) : edits::shape(m_shape, m_bounds, m_segments));
}

void DrawShapeDrag::paint(WorldPainter& world) const
{
    if (m_shape != Primitive::Box && !m_bounds.isEmpty()) {
        world.setPen(colours::handle);
        world.outline(m_bounds);
    }
}

MoveDrag::MoveDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Vec3& grabbed)
    : EditGesture{workspace, start.has(Qt::ControlModifier) ? "Duplicate" : "Move", placementAspect,
                  start.has(Qt::ControlModifier) ? std::optional{edits::duplicate()} : std::nullopt},
      m_grabbed{grabbed}, m_tracker{camera, grabbed, start}
{
}

void MoveDrag::follow(const Pointer& pointer)
{
    auto offset = m_tracker.follow(pointer);
    if (pointer.has(Qt::ShiftModifier)) {
        offset *= unitVector(majorAxis(offset));
    }
    offset = grid().snap(offset);
    if (offset != m_offset && show(edits::move(offset))) {
        m_offset = offset;
    }
}

void MoveDrag::paint(WorldPainter& world) const
{
    auto corner = m_grabbed;
    for (int axis = 0; axis < 3; ++axis) {
        const auto next = corner + unitVector(axis) * m_offset;
        world.setPen(colours::axes[axis], 2);
        world.line(std::exchange(corner, next), next);
    }
    world.note(corner, QString{"%1  %2  %3"}.arg(m_offset.x).arg(m_offset.y).arg(m_offset.z), colours::handle);
}

ResizeDrag::ResizeDrag(Workspace& workspace, const Pointer& start, const FaceHandle& face)
    : EditGesture{workspace, start.has(Qt::ControlModifier) ? "Extrude" : "Resize", {}}, m_plane{face.plane},
      m_rail{face.grabbed, face.plane.normal}, m_start{nearestAlong(m_rail, start.ray)},
      m_extrudes{start.has(Qt::ControlModifier)}
{
}

void ResizeDrag::follow(const Pointer& pointer)
{
    const auto along = nearestAlong(m_rail, pointer.ray);
    m_start = m_start ? m_start : along;
    if (!along) {
        return;
    }
    // A face along an axis lands on the grid. A slanted one moves by whole grid steps along its main axis.
    const double slope = std::abs(m_plane.normal[majorAxis(m_plane.normal)]);
    const double pulled = *along - *m_start;
    double distance =
        slope == 1 ? grid().snap(m_plane.distance + pulled) - m_plane.distance : grid().snap(pulled / slope) * slope;
    distance = std::abs(pulled) < grid().size / 4 ? 0 : distance;
    if (std::exchange(m_distance, distance) == distance) {
        return;
    }
    if (distance == 0 || (m_extrudes && distance < 0)) {
        show(std::nullopt);
    } else {
        show((m_extrudes ? edits::extrude : edits::resize)(m_plane.normal, distance, m_rail.origin));
    }
}

} // namespace brushback
