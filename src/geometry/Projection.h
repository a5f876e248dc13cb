#pragma once

#include "geometry/Transform.h"

#include <array>
#include <variant>

namespace brushback {

/// Quake's: along the world axis nearest to the face's normal, in texels.
struct StandardProjection {
    Vec2 offset{0};
    double rotation = 0;
    Vec2 scale{1};
    /// See projectionAxis(). It is no part of the face's value: the level sets it, by the compiler of its dialect.
    double tieMargin = 0;

    bool operator==(const StandardProjection& other) const
    {
        return offset == other.offset && rotation == other.rotation && scale == other.scale;
    }
};

/// Valve 220: free axes, in texels. The axes are already turned, and `rotation` is only a record.
struct ValveProjection {
    std::array<Vec3, 2> axes{};
    Vec2 offset{0};
    double rotation = 0;
    Vec2 scale{1};

    bool operator==(const ValveProjection&) const = default;
};

/// brushDef and brushDef3: a 2 by 3 matrix on a basis in the face's plane, in repeats of the image.
struct MatrixProjection {
    std::array<Vec3, 2> rows{};

    bool operator==(const MatrixProjection&) const = default;
};

using Projection = std::variant<StandardProjection, ValveProjection, MatrixProjection>;

/// What every projection comes to: two linear functions of a point.
struct TextureMapping {
    std::array<Vec3, 2> axes{};
    Vec2 offset{0};

    Vec2 operator()(const Vec3& point) const
    {
        return Vec2{glm::dot(point, axes[0]), glm::dot(point, axes[1])} + offset;
    }
    /// The point of `plane` that shows `texel`. Not finite if the texture is smeared along the plane.
    Vec3 pointAt(const Plane& plane, const Vec2& texel) const;
};

/// More than rounding a face's points does to its normal.
constexpr double roundingNoise = 1e-8;
/// qbsp and TrenchBroom have no margin.
constexpr double q3map2TieMargin = 1e-4;

/// The world axis along which a Standard face is projected. X must beat Z, and Y the winner, by more than `tieMargin`.
int projectionAxis(const Vec3& normal, double tieMargin);
/// Those of a new face.
std::array<Vec3, 2> standardAxes(const Vec3& normal);
TextureMapping mappingOf(const Projection& projection, const Vec3& normal);

/// Makes `projection`, whichever kind it is, give `wanted` on a face: exactly at `anchor`, and elsewhere if it can.
void fit(Projection& projection, const TextureMapping& wanted, const Vec3& normal, const Vec3& anchor);

/// Texture lock for a move, which changes nothing but the offsets.
void translate(Projection& projection, const Vec3& normal, const Vec3& offset);

/// Texture lock for a face whose normal goes from `oldNormal` to `newNormal`. The Standard projection cannot express
/// shear; where that is needed, the texture stays exact at `newAnchor`, a point of the transformed face.
void transform(Projection& projection, const Transform& change, const Vec3& oldNormal, const Vec3& newNormal,
               const Vec3& newAnchor);

} // namespace brushback
