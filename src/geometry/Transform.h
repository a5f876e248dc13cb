#pragma once

#include "geometry/Vector.h"

#include <glm/mat3x3.hpp>

namespace brushback {

using Mat3 = glm::dmat3;

struct Transform {
    Mat3 linear{1};
    Vec3 translation{0};

    /// Anticlockwise, seen from the axis's positive end. Exact for quarter turns.
    static Transform rotation(int axis, double degrees);
    static Transform scaling(const Vec3& factors);

    /// The same turn or stretch, with `pivot` staying in place.
    Transform about(const Vec3& pivot) const { return {linear, pivot - linear * pivot}; }

    Vec3 operator()(const Vec3& point) const { return linear * point + translation; }
    Box operator()(const Box& box) const;

    /// First `earlier`, then this.
    Transform after(const Transform& earlier) const;
    Transform inverse() const;

    /// Transforms normals and texture axes.
    Mat3 inverseTranspose() const;
    bool mirrors() const;
    bool isRotation() const;
    bool isTranslation() const { return linear == Mat3{1}; }
};

/// Cosine and sine, exact for multiples of 90 degrees.
Vec2 directionOf(double degrees);
/// From 0 up to 360, without floating-point noise.
double degreesOf(const Vec2& direction);

Vec3 tidy(const Vec3& point);

} // namespace brushback
