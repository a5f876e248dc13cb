#include "viewport/WorldPainter.h"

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
