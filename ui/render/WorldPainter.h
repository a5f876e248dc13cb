#pragma once

#include "geometry/Polyhedron.h"
#include "render/Camera.h"

#include <QPainter>

#include <span>

namespace brushback {

/// Draws lines and labels, given in world space, over or under a pane's level.
class WorldPainter {
public:
    WorldPainter(QPainter& painter, const Camera& camera) : m_painter{painter}, m_camera{camera} {}

    QPainter& painter() { return m_painter; }
    const Camera& camera() const { return m_camera; }

    void setPen(const QColor& colour, double width = 1);
    void line(const Vec3& from, const Vec3& to);
    void arrow(const Vec3& from, const Vec3& to);
    void outline(std::span<const Vec3> polygon);
    void outline(const Box& box);
    /// Its edges, and its near sides filled.
    void solid(const Polyhedron& solid, const QColor& fill);
    void handle(const Vec3& point, const QColor& colour, bool isUnderPointer);
    /// A label just above a point.
    void note(const Vec3& point, const QString& text, const QColor& colour);

    /// Where a label would stand if its lower middle were at `foot`.
    QRectF labelRect(const QPointF& foot, const QString& text) const;
    void label(const QRectF& rect, const QString& text, const QColor& colour);

private:
    QPainter& m_painter;
    const Camera& m_camera;
};

} // namespace brushback
