#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace brushback {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

/// No edit takes an object further than this from the origin on any axis.
constexpr double worldLimit = 1'000'000;

inline Vec3 unitVector(int axis)
{
    Vec3 unit{0};
    unit[axis] = 1;
    return unit;
}

/// The axis of the largest component. Ties go to Z, then X, as in Quake's texture projection.
inline int majorAxis(const Vec3& direction)
{
    const auto size = glm::abs(direction);
    if (size.z >= size.x && size.z >= size.y) {
        return 2;
    }
    return size.x >= size.y ? 0 : 1;
}

/// The solid side is where distanceTo() is negative.
struct Plane {
    Vec3 normal{0};
    double distance = 0;

    double distanceTo(const Vec3& point) const { return glm::dot(normal, point) - distance; }
    bool coincidesWith(const Plane& other) const
    {
        return glm::dot(normal, other.normal) > 1 - 1e-12 && std::abs(distance - other.distance) < 1e-5;
    }
};

/// Axis-aligned, and empty at first.
struct Box {
    Vec3 min{std::numeric_limits<double>::infinity()};
    Vec3 max{-std::numeric_limits<double>::infinity()};

    bool isEmpty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) / 2.0; }
    Vec3 size() const { return max - min; }
    Vec3 corner(int index) const
    {
        return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
    }

    void add(const Vec3& point) { add({point, point}); }
    void add(const Box& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    Box moved(const Vec3& offset) const { return {min + offset, max + offset}; }
    Box grown(double margin) const { return {min - margin, max + margin}; }

    bool touches(const Box& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }
    bool contains(const Box& other) const
    {
        return min.x <= other.min.x && other.max.x <= max.x && min.y <= other.min.y && other.max.y <= max.y &&
               min.z <= other.min.z && other.max.z <= max.z;
    }
    bool operator==(const Box&) const = default;
};

inline const Box worldBounds{Vec3{-worldLimit}, Vec3{worldLimit}};

} // namespace brushback
