#include "tools/DragTracker.h"

#include <utility>

namespace brushback {

DragTracker::DragTracker(const Camera& camera, const Vec3& grabbed, const Pointer& start)
    : m_camera{camera}, m_grabbed{grabbed}, m_isVertical{start.has(Qt::AltModifier)}, m_lastRay{start.ray},
      m_basePoint{pointAt(start.ray)}
{
}

const Vec3& DragTracker::follow(const Pointer& pointer)
{
    if (std::exchange(m_isVertical, pointer.has(Qt::AltModifier)) != pointer.has(Qt::AltModifier) || !m_basePoint) {
        m_baseOffset = m_offset;
        m_basePoint = pointAt(m_lastRay);
    }
    if (const auto point = pointAt(pointer.ray); point && m_basePoint) {
        m_offset = m_baseOffset + *point - *m_basePoint;
    }
    m_lastRay = pointer.ray;
    return m_offset;
}

std::optional<Vec3> DragTracker::pointAt(const Ray& ray) const
{
    // Near the horizon a pixel would be miles.
    constexpr double furthest = 16384;
    if (m_camera.isFlat()) {
        return m_isVertical ? unitVector(2) * glm::dot(ray.origin, m_camera.up()) : ray.origin;
    }
    const auto anchor = m_grabbed + m_baseOffset;
    if (m_isVertical) {
        const Ray pole{anchor, unitVector(2)};
        const auto height = nearestAlong(pole, ray);
        return height && std::abs(*height) < furthest ? std::optional{pole.at(*height)} : std::nullopt;
    }
    const auto distance = intersect(ray, Plane{unitVector(2), anchor.z});
    return distance && *distance < furthest ? std::optional{ray.at(*distance)} : std::nullopt;
}

} // namespace brushback
