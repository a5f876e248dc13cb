#include "render/WorldPainter.h"

#include <span>

namespace brushback {

void WorldPainter::setPen(const QColor& colour, double width)
{
    m_painter.setPen(QPen{colour, width});
}

void WorldPainter::line(const Vec3& from, const Vec3& to)
{
    if (const auto projected = m_camera.project(from, to)) {
        m_painter.drawLine(*projected);
    }
}

void WorldPainter::arrow(const Vec3& from, const Vec3& to)
{
    constexpr double headLength = 8;
    const auto shaft = m_camera.project(from, to);
    if (shaft && shaft->length() > headLength) {
        m_painter.drawLine(*shaft);
        for (const double turn : {155, -155}) {
            m_painter.drawLine(QLineF::fromPolar(headLength, shaft->angle() + turn).translated(shaft->p2()));
        }
    }
}

void WorldPainter::outline(std::span<const Vec3> polygon)
{
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        line(polygon[index], polygon[(index + 1) % polygon.size()]);
    }
}

void WorldPainter::outline(const Box& box)
{
    for (int corner = 0; corner < 8; ++corner) {
        for (const int bit : {1, 2, 4}) {
            if ((corner & bit) == 0) {
                line(box.corner(corner), box.corner(corner | bit));
            }
        }
    }
}

void WorldPainter::solid(const Polyhedron& solid, const QColor& fill)
{
    for (const auto& side : solid.sides) {
        const auto corners = solid.cornersOf(side);
        QPolygonF polygon;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            if (const auto edge = m_camera.project(corners[index], corners[(index + 1) % corners.size()])) {
                polygon << edge->p1() << edge->p2();
            }
        }
        if (m_camera.isFlat() ? glm::dot(side.plane.normal, m_camera.forward()) < 0
                              : side.plane.distanceTo(m_camera.position) > 0) {
            m_painter.setBrush(fill);
            m_painter.drawConvexPolygon(polygon);
            m_painter.setBrush({});
        } else if (!m_camera.isFlat()) {
            outline(corners);
        }
    }
}

void WorldPainter::handle(const Vec3& point, const QColor& colour, bool isUnderPointer)
{
    if (const auto pixel = m_camera.project(point)) {
        const double radius = isUnderPointer ? 5 : 3;
        const QRectF square{QPointF{pixel->toPoint()} - QPointF{radius, radius}, QSizeF{2, 2} * radius};
        m_painter.fillRect(square.adjusted(-1, -1, 1, 1), Qt::black);
        m_painter.fillRect(square, colour);
    }
}

void WorldPainter::note(const Vec3& point, const QString& text, const QColor& colour)
{
    if (const auto foot = m_camera.project(point)) {
        label(labelRect(*foot - QPointF{0, 8}, text), text, colour);
    }
}

QRectF WorldPainter::labelRect(const QPointF& foot, const QString& text) const
{
    const auto metrics = m_painter.fontMetrics();
    const QSize size{metrics.horizontalAdvance(text) + 8, metrics.height() + 2};
    return QRect{foot.toPoint() - QPoint{size.width() / 2, size.height() + 3}, size};
}

void WorldPainter::label(const QRectF& rect, const QString& text, const QColor& colour)
{
    m_painter.fillRect(rect, QColor{16, 17, 21, 190});
    m_painter.setPen(colour);
    m_painter.drawText(rect, Qt::AlignCenter, text);
}

} // namespace brushback
