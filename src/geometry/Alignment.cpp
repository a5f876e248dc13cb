#include "geometry/Alignment.h"

#include "support/Numbers.h"

namespace brushback {
namespace {

/// A marked face may have a shear that its numbers lack. It keeps that, at the same angle.
void realignMarked(Face& face, const StandardProjection& numbers)
{
    const auto plane = face.plane().value_or(Plane{});
    const auto old = std::get<StandardProjection>(plainProjectionOf(face));
    const auto plain = mappingOf(old, plane.normal);
    const auto marked = mappingOf(face);
    const auto slipAt = [&](const Vec2& texel) { return marked(plain.pointAt(plane, texel)).y - texel.y; };
    const double slip = slipAt(old.offset);
    const auto stretch = numbers.scale / old.scale;
    const double shear = (slipAt(old.offset + Vec2{1, 0}) - slip) * stretch.x / stretch.y;

    auto wanted = mappingOf(numbers, plane.normal);
    wanted.axes[1] += wanted.axes[0] * shear;
    wanted.offset.y += slip;
    face.projection = numbers;
    fit(face, wanted);
}

} // namespace

Alignment alignmentOf(const Face& face, const Vec2& imageSize)
{
    if (const auto* matrix = std::get_if<MatrixProjection>(&face.projection)) {
        const auto u = matrix->rows[0] * imageSize.x;
        const auto v = matrix->rows[1] * imageSize.y;
        // Of the two ways to read a mirrored texture, the one with the smaller turn.
        const double sign = u.x * v.y - u.y * v.x < 0 && u.x < 0 ? -1 : 1;
        const auto turn = glm::normalize(Vec2{u}) * sign;
        return {{tidy(u.z), tidy(v.z)},
                {tidy(sign / glm::length(Vec2{u})), tidy(1 / (v.y * turn.x - v.x * turn.y))},
                degreesOf({turn.x, -turn.y})};
    }
    const auto* valve = std::get_if<ValveProjection>(&face.projection);
    const auto read = [](const auto& texels) { return Alignment{texels.offset, texels.scale, texels.rotation}; };
    return valve != nullptr ? read(*valve) : read(std::get<StandardProjection>(plainProjectionOf(face)));
}

void setAlignment(Face& face, const Alignment& alignment, const Vec2& imageSize)
{
    const auto& [offset, scale, rotation] = alignment;
    if (auto* matrix = std::get_if<MatrixProjection>(&face.projection)) {
        const auto old = alignmentOf(face, imageSize);
        const auto turn = directionOf(rotation);
        const bool keepsAxes = old.scale == scale && old.rotation == rotation; // and with them any shear
        const auto u = keepsAxes ? Vec2{matrix->rows[0]} * imageSize.x : Vec2{turn.x, -turn.y} / scale.x;
        const auto v = keepsAxes ? Vec2{matrix->rows[1]} * imageSize.y : Vec2{turn.y, turn.x} / scale.y;
        matrix->rows = {tidy(Vec3{u, offset.x} / imageSize.x), tidy(Vec3{v, offset.y} / imageSize.y)};
    } else if (auto* valve = std::get_if<ValveProjection>(&face.projection)) {
        auto axes = valve->axes;
        const auto pole = glm::normalize(glm::cross(axes[1], axes[0]));
        const auto turn = directionOf(rotation - valve->rotation);
        for (auto& axis : axes) {
            axis =
                turn == Vec2{1, 0} || std::isnan(pole.x) ? axis : tidy(axis * turn.x + glm::cross(pole, axis) * turn.y);
        }
        *valve = {axes, offset, rotation, scale};
    } else {
        const StandardProjection numbers{offset, rotation, scale,
                                         std::get<StandardProjection>(face.projection).tieMargin};
        if (face.mark == QuarkMark::None) {
            face.projection = numbers;
        } else if (Projection{numbers} != plainProjectionOf(face)) {
            realignMarked(face, numbers);
        }
    }
}

} // namespace brushback
