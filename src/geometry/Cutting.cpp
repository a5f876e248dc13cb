#include "geometry/Cutting.h"

#include "geometry/NewFaces.h"

#include <algorithm>

namespace brushback {

bool isSubstantial(const std::optional<Solid>& piece)
{
    constexpr double leastVolume = 0.01;
    return piece && piece->shape.volume() >= leastVolume && isSound(piece->shape);
}

std::optional<Brush> unlessSpeck(std::optional<Solid> piece)
{
    return isSubstantial(piece) ? finished(std::move(piece)) : std::nullopt;
}

std::optional<Solid> behind(const Solid& solid, const Face& face)
{
    const auto plane = planeOf(face);
    if (!solid.reachesPast(plane)) {
        return solid;
    }
    if (!solid.reachesBehind(plane)) {
        return std::nullopt;
    }
    // Only the faces that reach behind the plane, so that a small piece of a brush with many costs little.
    Brush cut;
    for (const auto& side : solid.shape.sides) {
        if (std::ranges::any_of(solid.shape.cornersOf(side),
                                [&](const Vec3& corner) { return plane.distanceTo(corner) < 0; })) {
            cut.faces.push_back(solid.brush.faces[side.face]);
        }
    }
    cut.faces.push_back(face);
    return solidOf(std::move(cut));
}

Sides axialFirst(Sides sides)
{
    std::ranges::stable_partition(
        sides, [](const auto& side) { return std::abs(side.plane.normal[majorAxis(side.plane.normal)]) == 1; });
    return sides;
}

std::vector<Brush> peel(std::optional<Solid>& rest, const std::vector<Face>& faces)
{
    std::vector<Brush> pieces;
    for (auto face = faces.begin(); face != faces.end() && rest; ++face) {
        auto outside = behind(*rest, reversed(*face));
        if (!isSubstantial(outside)) {
            continue;
        }
        auto inside = behind(*rest, *face);
        if (!isSubstantial(inside)) {
            outside = std::move(rest);
            inside.reset();
        }
        pieces.push_back(*finished(std::move(outside)));
        rest = std::move(inside);
    }
    return pieces;
}

} // namespace brushback
