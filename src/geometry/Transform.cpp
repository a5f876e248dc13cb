#include "geometry/Transform.h"

#include "support/Numbers.h"

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace brushback {

Transform Transform::rotation(int axis, double degrees)
{
    const auto turn = directionOf(degrees);
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    Transform result;
    result.linear[first][first] = turn.x;
    result.linear[first][second] = turn.y;
    result.linear[second][first] = -turn.y;
    result.linear[second][second] = turn.x;
    return result;
}

Transform Transform::scaling(const Vec3& factors)
{
    return {Mat3{unitVector(0) * factors.x, unitVector(1) * factors.y, unitVector(2) * factors.z}};
}

Box Transform::operator()(const Box& box) const
{
    Box result;
    for (int corner = 0; corner < 8 && !box.isEmpty(); ++corner) {
        result.add((*this)(box.corner(corner)));
    }
    return result;
}

Transform Transform::after(const Transform& earlier) const
{
    // Without noise, a turn and its inverse come to an exact move.
    const auto product = linear * earlier.linear;
    return {{tidy(product[0]), tidy(product[1]), tidy(product[2])}, tidy((*this)(earlier.translation))};
}

Transform Transform::inverse() const
{
    const auto back = glm::inverse(linear);
    return {back, -(back * translation)};
}

Mat3 Transform::inverseTranspose() const
{
    return glm::transpose(glm::inverse(linear));
}

bool Transform::mirrors() const
{
    return glm::determinant(linear) < 0;
}

bool Transform::isRotation() const
{
    const auto stretch = inverseTranspose() - linear;
    return !mirrors() && glm::length(stretch[0]) + glm::length(stretch[1]) + glm::length(stretch[2]) < 1e-9;
}

Vec2 directionOf(double degrees)
{
    if (degrees == 0) {
        return {1, 0};
    }
    const double angle = glm::radians(std::fmod(degrees, 360));
    const Vec2 direction{std::cos(angle), std::sin(angle)};
    return std::fmod(degrees, 90) == 0 ? glm::round(direction) + 0.0 : direction;
}

double degreesOf(const Vec2& direction)
{
    const double degrees = std::rint(glm::degrees(std::atan2(direction.y, direction.x)) * 1e7) / 1e7;
    return tidy(degrees < 0 ? degrees + 360 : degrees);
}

Vec3 tidy(const Vec3& point)
{
    return {tidy(point.x), tidy(point.y), tidy(point.z)};
}

} // namespace brushback
