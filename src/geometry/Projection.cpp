#include "geometry/Projection.h"

#include "support/Numbers.h"
#include "support/Overloaded.h"

#include <glm/matrix.hpp>

namespace brushback {
namespace {

double usableScale(double scale)
{
    return scale == 0 ? 1 : scale;
}

/// The two world axes that a Standard projection along `axis` uses, in XYZ order.
std::array<int, 2> otherAxes(int axis)
{
    return {axis == 0 ? 1 : 0, axis == 2 ? 1 : 2};
}

std::array<Vec3, 2> axesAcross(int axis)
{
    const auto [first, second] = otherAxes(axis);
    return {unitVector(first), Vec3{0} - unitVector(second)};
}

std::array<Vec3, 2> matrixBasis(Vec3 normal)
{
    for (int axis = 0; axis < 3; ++axis) {
        normal[axis] = std::abs(normal[axis]) < 1e-6 ? 0 : normal[axis];
    }
    const double level = std::sqrt(normal.x * normal.x + normal.y * normal.y);
    const Vec2 azimuth = level == 0 ? Vec2{1, 0} : Vec2{normal} / level;
    return {Vec3{-azimuth.y, azimuth.x, 0}, Vec3{normal.z * azimuth.x, normal.z * azimuth.y, -level}};
}

void fit(StandardProjection& projection, const TextureMapping& wanted, const Vec3& normal, const Vec3& anchor)
{
    // On the face, the coordinate along the projection follows from the other two.
    const int along = projectionAxis(normal, projection.tieMargin);
    const auto [first, second] = otherAxes(along);
    const auto flatten = [&, i = first, j = second](const Vec3& axis) {
        const auto flat = axis - normal * (axis[along] / normal[along]);
        return Vec2{flat[i], flat[j]};
    };
    const auto u = flatten(wanted.axes[0]);
    const auto v = flatten(wanted.axes[1]);
    // Half a turn equals negating both scales. Taking the angle nearer the old one makes a double flip change nothing.
    const double along0 = glm::dot(u, directionOf(projection.rotation)) / glm::length(u);
    const double sign = std::abs(along0) > 1e-9 ? glm::sign(along0) : glm::sign(usableScale(projection.scale.x));
    const auto turn = glm::normalize(u) * sign;
    const Vec2 scale{sign / glm::length(u), 1 / glm::dot(v, Vec2{turn.y, -turn.x})};
    if (!std::isfinite(scale.x) || !std::isfinite(scale.y)) {
        return;
    }
    if (glm::distance(turn, directionOf(projection.rotation)) > 1e-9) {
        projection.rotation = degreesOf(turn);
    }
    projection.scale = {tidy(scale.x), tidy(scale.y)};
    projection.offset = Vec2{0};
    const auto offset = wanted(anchor) - mappingOf(projection, normal)(anchor);
    projection.offset = {tidy(offset.x), tidy(offset.y)};
}

void fit(ValveProjection& projection, const TextureMapping& wanted, const Vec3& /*normal*/, const Vec3& /*anchor*/)
{
    for (int index = 0; index < 2; ++index) {
        const double oldScale = usableScale(projection.scale[index]);
        const auto axis = wanted.axes[index] * oldScale;
        const double stretch = glm::length(projection.axes[index]) / glm::length(axis);
        if (std::isfinite(stretch) && std::abs(stretch - 1) > 1e-9) {
            projection.scale[index] = tidy(oldScale * stretch);
        }
        projection.axes[index] = tidy(wanted.axes[index] * usableScale(projection.scale[index]));
        projection.offset[index] = tidy(wanted.offset[index]);
    }
}

void fit(MatrixProjection& projection, const TextureMapping& wanted, const Vec3& normal, const Vec3& anchor)
{
    const auto [s, t] = matrixBasis(normal);
    for (int index = 0; index < 2; ++index) {
        const auto& axis = wanted.axes[index];
        const Vec2 row{tidy(glm::dot(axis, s)), tidy(glm::dot(axis, t))};
        projection.rows[index] = {row, tidy(wanted(anchor)[index] - glm::dot(anchor, row.x * s + row.y * t))};
    }
}

} // namespace

Vec3 TextureMapping::pointAt(const Plane& plane, const Vec2& texel) const
{
    return glm::inverse(glm::transpose(Mat3{axes[0], axes[1], plane.normal})) * Vec3{texel - offset, plane.distance};
}

int projectionAxis(const Vec3& normal, double tieMargin)
{
    const auto size = glm::abs(normal);
    const int leader = size.x > size.z + tieMargin ? 0 : 2;
    return size.y > size[leader] + tieMargin ? 1 : leader;
}

std::array<Vec3, 2> standardAxes(const Vec3& normal)
{
    return axesAcross(projectionAxis(normal, roundingNoise));
}

TextureMapping mappingOf(const Projection& projection, const Vec3& normal)
{
    const auto scaled = [](const auto& texels, const Vec3& u, const Vec3& v) {
        return TextureMapping{{u / usableScale(texels.scale.x), v / usableScale(texels.scale.y)}, texels.offset};
    };
    return std::visit(
        Overloaded{[&](const StandardProjection& standard) {
                       const auto [u, v] = axesAcross(projectionAxis(normal, standard.tieMargin));
                       const auto turn = directionOf(standard.rotation);
                       return scaled(standard, u * turn.x - v * turn.y, v * turn.x + u * turn.y);
                   },
                   [&](const ValveProjection& valve) { return scaled(valve, valve.axes[0], valve.axes[1]); },
                   [&](const MatrixProjection& matrix) {
                       const auto [s, t] = matrixBasis(normal);
                       const auto& [u, v] = matrix.rows;
                       return TextureMapping{{u.x * s + u.y * t, v.x * s + v.y * t}, {u.z, v.z}};
                   }},
        projection);
}

void translate(Projection& projection, const Vec3& normal, const Vec3& offset)
{
    const auto mapping = mappingOf(projection, normal);
    for (int index = 0; index < 2; ++index) {
        double& value = std::visit(Overloaded{[&](MatrixProjection& matrix) -> double& { return matrix.rows[index].z; },
                                              [&](auto& texels) -> double& { return texels.offset[index]; }},
                                   projection);
        if (const double shift = glm::dot(offset, mapping.axes[index]); std::abs(shift) > 1e-12) {
            value = tidy(value - shift);
        }
    }
}

void transform(Projection& projection, const Transform& change, const Vec3& oldNormal, const Vec3& newNormal,
               const Vec3& newAnchor)
{
    auto wanted = mappingOf(projection, oldNormal);
    const auto axisChange = change.inverseTranspose();
    for (int index = 0; index < 2; ++index) {
        wanted.axes[index] = axisChange * wanted.axes[index];
        wanted.offset[index] -= glm::dot(wanted.axes[index], change.translation);
    }
    fit(projection, wanted, newNormal, newAnchor);
}

void fit(Projection& projection, const TextureMapping& wanted, const Vec3& normal, const Vec3& anchor)
{
    std::visit([&](auto& each) { fit(each, wanted, normal, anchor); }, projection);
}

} // namespace brushback
