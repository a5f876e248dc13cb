#include "tools/EditDrags.h"

#include "app/Application.h"
#include "editing/operations/Copying.h"
#include "editing/operations/Creating.h"
#include "editing/operations/Resizing.h"
#include "editing/operations/Transforming.h"
#include "viewport/WorldPainter.h"

#include <utility>

namespace brushback {
namespace {

Box seedOfBox(const Workspace& workspace, const Camera& camera, const Pointer& start)
{
    if (!camera.isFlat()) {
        // A hair towards the camera, so that the box grows out of a wall and not into it.
        const auto point = pointUnder(workspace.document(), camera, start.ray) - start.ray.direction * 0.05;
        return {point, point};
    }
    Box seed{start.ray.origin, start.ray.origin};
    const int depth = majorAxis(camera.forward());
    seed.min[depth] = workspace.referenceBounds().min[depth];
    seed.max[depth] = workspace.referenceBounds().max[depth];
    return seed;
}

} // namespace

DrawBoxDrag::DrawBoxDrag(Workspace& workspace, const Camera& camera, const Pointer& start)
    : DrawBoxDrag{workspace, camera, start, seedOfBox(workspace, camera, start)}
{
}

DrawBoxDrag::DrawBoxDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Box& seed)
    : EditGesture{workspace,
                  "Create New Box",
                  {},
                  [&](UndoBlock& block) { createBox(block, workspace.grid().cover(seed)); }},
      m_seed{seed}, m_tracker{camera, seed.min, start}
{
}

void DrawBoxDrag::follow(const Pointer& pointer)
{
    const auto offset = m_tracker.follow(pointer);
    Box bounds;
    bounds.add(m_seed.min);
    bounds.add(m_seed.max + offset);
    show([&](UndoBlock& block) {
        const auto box = grid().cover(bounds);
        requireInsideWorld(box);
        block.scene().setShape(block.selection().nodes().front(), makeBox(box, newFaceStyle(block.document())));
    });
}

MoveDrag::MoveDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Vec3& grabbed)
    : EditGesture{workspace, start.has(Qt::ControlModifier) ? "Duplicate" : "Move", placementAspect,
                  start.has(Qt::ControlModifier) ? duplicateSelection : Operation{}},
      m_grabbed{grabbed}, m_tracker{camera, grabbed, start}
{
}

void MoveDrag::follow(const Pointer& pointer)
{
    auto offset = m_tracker.follow(pointer);
    if (pointer.has(Qt::ShiftModifier)) {
        offset *= unitVector(majorAxis(offset));
    }
    offset = grid().snap(offset) + 0.0;
    if (offset != m_offset && show([&](UndoBlock& block) { moveSelection(block, offset); })) {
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
    if (const auto foot = world.camera().project(corner)) {
        const auto text = QString{"%1  %2  %3"}.arg(m_offset.x).arg(m_offset.y).arg(m_offset.z);
        world.label(world.labelRect(*foot - QPointF{0, 8}, text), text, colours::handle);
    }
}

ResizeDrag::ResizeDrag(Workspace& workspace, const Pointer& start, const FaceHandle& face)
    : EditGesture{workspace, "Resize", {}}, m_plane{face.plane}, m_rail{face.grabbed, face.plane.normal},
      m_start{nearestAlong(m_rail, start.ray)}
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
    if (distance != m_distance && show([&](UndoBlock& block) { resizeSelection(block, m_plane, distance); })) {
        m_distance = distance;
    }
}

} // namespace brushback
