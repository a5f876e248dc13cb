#pragma once

#include "geometry/Primitives.h"
#include "tools/DragTracker.h"
#include "tools/EditGesture.h"
#include "tools/Picking.h"

namespace brushback {

/// Draws a box, or the shape that the toolbox holds.
class DrawShapeDrag : public EditGesture {
public:
    DrawShapeDrag(Workspace& workspace, const Camera& camera, const Pointer& start);
    void follow(const Pointer& pointer) override;
    void paint(WorldPainter& world) const override;

private:
    DrawShapeDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Box& seed);

    /// The point where the drag began, stretched along the axis that a 2D view cannot show.
    Box m_seed;
    DragTracker m_tracker;
    Primitive m_shape;
    int m_segments;
    Box m_bounds;
};

/// With Ctrl held at the start, it moves a duplicate.
class MoveDrag : public EditGesture {
public:
    MoveDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Vec3& grabbed);
    void follow(const Pointer& pointer) override;
    void paint(WorldPainter& world) const override;

private:
    Vec3 m_grabbed;
    DragTracker m_tracker;
    Vec3 m_offset{0};
};

/// With Ctrl held at the start, it grows new brushes out of the face.
class ResizeDrag : public EditGesture {
public:
    ResizeDrag(Workspace& workspace, const Pointer& start, const FaceHandle& face);
    void follow(const Pointer& pointer) override;

private:
    Plane m_plane;
    Ray m_rail;
    std::optional<double> m_start;
    bool m_extrudes;
    double m_distance = 0;
};

} // namespace brushback
