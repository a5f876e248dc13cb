#include "render/Camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace brushback {
namespace {

constexpr double nearDistance = 2;
constexpr double farDistance = 65536;
constexpr double flatDepth = 4 * worldLimit;
/// Of half the vertical field of view, which is 70 degrees.
constexpr double viewSlope = 0.7;

} // namespace

Frustum::Frustum(const glm::dmat4& viewProjection)
{
    const auto rows = glm::transpose(viewProjection);
    for (int index = 0; index < 6; ++index) {
        const auto inward = rows[3] + rows[index / 2] * (index % 2 == 0 ? 1.0 : -1.0);
        m_planes[index] = {-Vec3{inward}, inward.w};
    }
}

bool Frustum::sees(const Box& box) const
{
    return !box.isEmpty() && std::ranges::all_of(m_planes, [&](const Plane& plane) {
        return plane.distanceTo(glm::mix(box.max, box.min, glm::greaterThan(plane.normal, Vec3{0}))) <= 0;
    });
}

bool Frustum::holds(const Box& box) const
{
    return std::ranges::all_of(m_planes, [&](const Plane& plane) {
        return plane.distanceTo(glm::mix(box.min, box.max, glm::greaterThan(plane.normal, Vec3{0}))) <= 0;
    });
}

Vec3 Camera::forward() const
{
    const auto tilt = directionOf(pitch);
    const std::array byKind{Vec3{directionOf(yaw) * tilt.x, tilt.y}, -unitVector(2), unitVector(1), -unitVector(0)};
    return byKind[static_cast<std::size_t>(kind)];
}

Vec3 Camera::right() const
{
    return isFlat() ? unitVector(kind == ViewKind::Side ? 1 : 0) : Vec3{directionOf(yaw - 90), 0};
}

glm::dmat4 Camera::viewProjection() const
{
    const auto half = size / (2 * zoom);
    const auto projection =
        isFlat() ? glm::ortho(-half.width(), half.width(), -half.height(), half.height(), -flatDepth, flatDepth)
                 : glm::perspective(2 * std::atan(viewSlope), size.width() / size.height(), nearDistance, farDistance);
    return projection * glm::lookAt(position, position + forward(), up());
}

Frustum Camera::frustum(const QRectF& pixels) const
{
    const Vec2 centre{pixels.center().x(), size.height() - pixels.center().y()};
    const glm::dvec4 pane{0, 0, size.width(), size.height()};
    return Frustum{glm::pickMatrix(centre, Vec2{pixels.width(), pixels.height()}, pane) * viewProjection()};
}

Ray Camera::rayThrough(const QPointF& pixel) const
{
    const auto aside = right() * (pixel.x() - size.width() / 2) + up() * (size.height() / 2 - pixel.y());
    if (isFlat()) {
        return {position + aside / zoom - forward() * flatDepth, forward()};
    }
    return {position, glm::normalize(forward() + aside * (2 * viewSlope / size.height()))};
}

double Camera::pixelsPerUnitAt(const Vec3& point) const
{
    return isFlat()
               ? zoom
               : size.height() / (2 * viewSlope * std::max(glm::dot(point - position, forward()), nearDistance / 2));
}

std::optional<QPointF> Camera::project(const Vec3& point) const
{
    const auto offset = point - position;
    const double depth = glm::dot(offset, forward());
    if (!isFlat() && depth < nearDistance / 2) {
        return std::nullopt;
    }
    const double scale = pixelsPerUnitAt(point);
    return QPointF{size.width() / 2 + glm::dot(offset, right()) * scale,
                   size.height() / 2 - glm::dot(offset, up()) * scale};
}

std::optional<QLineF> Camera::project(Vec3 from, Vec3 to) const
{
    if (!isFlat()) {
        const Plane nearPlane{forward(), glm::dot(forward(), position) + nearDistance};
        const double fromDepth = nearPlane.distanceTo(from);
        const double toDepth = nearPlane.distanceTo(to);
        if (fromDepth < 0 && toDepth < 0) {
            return std::nullopt;
        }
        if (fromDepth < 0 || toDepth < 0) {
            (fromDepth < 0 ? from : to) = glm::mix(from, to, fromDepth / (fromDepth - toDepth));
        }
    }
    return QLineF{*project(from), *project(to)};
}

void Camera::frame(const Box& bounds)
{
    constexpr double smallestExtent = 128;
    const auto extent = glm::max(bounds.size(), smallestExtent) * 1.15;
    position = bounds.centre();
    if (isFlat()) {
        zoom = std::min(size.width() / glm::dot(extent, right()), size.height() / glm::dot(extent, up()));
    } else {
        const double slope = viewSlope * std::min(1.0, size.width() / size.height());
        position -= forward() * std::min(glm::length(extent) / 2 / slope, farDistance / 2);
    }
}

Vec3 nearestAxis(const Vec3& direction)
{
    const int axis = majorAxis(direction);
    return unitVector(axis) * (direction[axis] < 0 ? -1.0 : 1.0);
}

} // namespace brushback
