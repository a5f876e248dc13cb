#pragma once

#include "geometry/Projection.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace brushback {

/// Three points, clockwise as seen from outside.
using PlanePoints = std::array<Vec3, 3>;

/// As brushDef3 writes a plane: normal . x + constant = 0.
struct PlaneEquation {
    Vec3 normal{0};
    double constant = 0;

    bool operator==(const PlaneEquation&) const = default;
};

/// The bare numbers that may end a face, such as Quake 2's contents, surface and value. Absent is not zero.
struct SurfaceFlags {
    std::uint8_t count = 0;
    std::array<double, 6> values{};

    bool operator==(const SurfaceFlags&) const = default;
};

/// The numbers are those of the file; planes and corners are derived from them.
struct Face {
    std::variant<PlanePoints, PlaneEquation> definition;
    std::string texture;
    Projection projection;
    SurfaceFlags flags;

    /// Nothing if the points lie on one line.
    std::optional<Plane> plane() const;
    bool operator==(const Face&) const = default;
};

enum class FaceSyntax : std::uint8_t { Standard, Valve, BrushDef, BrushDef3 };

FaceSyntax syntaxOf(const Face& face);
/// A face of zeros that has the alternatives of `syntax`.
Face blankFace(FaceSyntax syntax);

/// The intersection of its faces' half-spaces.
struct Brush {
    static constexpr std::size_t mostFaces = 4096;
    std::vector<Face> faces;

    bool operator==(const Brush&) const = default;
};

/// What new faces look like.
struct FaceStyle {
    FaceSyntax syntax = FaceSyntax::Valve;
    std::uint8_t flagCount = 0;
    std::string texture;
};

Face makeFace(const PlanePoints& points, const FaceStyle& style);
Brush makeBox(const Box& bounds, const FaceStyle& style);

/// Rewrites the faces that have another syntax. Between texels and repeats, images are taken to be 128 texels wide.
void convert(Brush& brush, FaceSyntax syntax, std::uint8_t flagCount);

/// Moves the plane and leaves the texture where it is in the world.
void movePlane(Face& face, const Vec3& offset);

/// Both take the texture along. Faces without a plane are carried too.
void translate(Brush& brush, const Vec3& offset);
void transform(Brush& brush, const Transform& change);

/// Calls `visit` on each number of a projection, in the order of the file.
template <typename AnyProjection, typename Visit>
void forEachNumber(AnyProjection& projection, Visit visit)
{
    const auto visitAll = [&](auto&... numbers) { (visit(numbers), ...); };
    if (auto* standard = std::get_if<StandardProjection>(&projection)) {
        visitAll(standard->offset.x, standard->offset.y, standard->rotation, standard->scale.x, standard->scale.y);
    } else if (auto* valve = std::get_if<ValveProjection>(&projection)) {
        auto& [u, v] = valve->axes;
        visitAll(u.x, u.y, u.z, valve->offset.x, v.x, v.y, v.z, valve->offset.y);
        visitAll(valve->rotation, valve->scale.x, valve->scale.y);
    } else {
        auto& [u, v] = std::get<MatrixProjection>(projection).rows;
        visitAll(u.x, u.y, u.z, v.x, v.y, v.z);
    }
}

} // namespace brushback
