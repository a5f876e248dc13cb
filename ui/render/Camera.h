#pragma once

#include "geometry/Ray.h"

#include <QLineF>
#include <QRectF>

#include <glm/mat4x4.hpp>

namespace brushback {

enum class ViewKind : std::uint8_t { Perspective, Top, Front, Side };

/// Decides which boxes a camera may see.
class Frustum {
public:
    explicit Frustum(const glm::dmat4& viewProjection);
    bool sees(const Box& box) const;
    bool holds(const Box& box) const;

private:
    std::array<Plane, 6> m_planes;
};

/// Maps between the world and a pane's pixels.
struct Camera {
    ViewKind kind = ViewKind::Perspective;
    /// In a 2D view, the point in the middle.
    Vec3 position{0};
    double yaw = 0;
    double pitch = 0;
    /// Pixels for a unit, in a 2D view.
    double zoom = 1;
    QSizeF size{1, 1};

    bool isFlat() const { return kind != ViewKind::Perspective; }
    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return glm::cross(right(), forward()); }

    glm::dmat4 viewProjection() const;
    Frustum frustum() const { return Frustum{viewProjection()}; }
    /// Of a part of the pane, which must have an area.
    Frustum frustum(const QRectF& pixels) const;
    /// In a 2D view it starts outside the world.
    Ray rayThrough(const QPointF& pixel) const;
    double pixelsPerUnitAt(const Vec3& point) const;
    /// Nothing for what lies behind the camera.
    std::optional<QPointF> project(const Vec3& point) const;
    std::optional<QLineF> project(Vec3 from, Vec3 to) const;

    /// Comes just far enough to show all of `bounds`.
    void frame(const Box& bounds);
};

/// The world axis that is nearest to `direction`, with its sign.
Vec3 nearestAxis(const Vec3& direction);

} // namespace brushback
