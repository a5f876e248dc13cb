#pragma once

#include "geometry/Face.h"

#include <vector>

namespace brushback {

/// The intersection of its faces' half-spaces.
struct Brush {
    static constexpr std::size_t mostFaces = 4096;
    std::vector<Face> faces;

    bool operator==(const Brush&) const = default;
};

Brush makeBox(const Box& bounds, const FaceStyle& style);

/// Both take the texture along. Faces without a plane are carried too.
void translate(Brush& brush, const Vec3& offset);
void transform(Brush& brush, const Transform& change);

/// Texture lock off.
void transformPlanes(Brush& brush, const Transform& change);
/// The planes stay.
void moveTextures(Brush& brush, const Vec3& offset);

} // namespace brushback
