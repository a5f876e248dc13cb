#include "geometry/Csg.h"

#include "geometry/Cutting.h"
#include "geometry/NewFaces.h"

#include <algorithm>

namespace brushback {
namespace {

/// `removed` is `common` and what was too thin to cut off it. Where that is all that closed a side of the brush, this
/// takes a piece back that is just thick enough to last.
std::vector<Brush> piecesThatKeepSidesClosed(const Solid& removed, const Solid& common)
{
    std::vector<Brush> pieces;
    std::optional rest = removed;
    const auto& shape = removed.shape;
    const double mostDepth = 2 * glm::length(shape.bounds.size());
    for (const auto& side : shape.sides) {
        if (common.reachesPast(side.plane, -flatness)) {
            continue;
        }
        const auto isOpen = [&] { return rest && rest->reachesPast(side.plane, -flatness); };
        for (double depth = leastThickness; depth < mostDepth && isOpen(); depth *= 2) {
            const auto points = pointsAcross(shape.bounds, {side.plane.normal, side.plane.distance - depth});
            std::ranges::move(peel(rest, {faceLike(points, common.brush.faces)}), std::back_inserter(pieces));
        }
    }
    return pieces;
}

} // namespace

std::optional<Brush> clip(const Brush& brush, const Face& face)
{
    const Solid solid{brush};
    return solid.reachesPast(planeOf(face)) ? unlessSpeck(behind(solid, face)) : brush;
}

std::optional<Solid> commonPart(const Solid& first, const Solid& second)
{
    auto common = first.brush;
    for (const auto& side : second.shape.sides) {
        if (!first.reachesBehind(side.plane)) {
            return std::nullopt;
        }
        if (first.reachesPast(side.plane)) {
            common.faces.push_back(withContentsOf(first.brush, second.brush.faces[side.face]));
        }
    }
    return common.faces.size() == first.brush.faces.size() ? first : solidOf(std::move(common));
}

std::optional<Brush> intersect(const Brush& first, const Brush& second)
{
    const auto solid = solidOf(first);
    return solid ? unlessSpeck(commonPart(*solid, {second})) : std::nullopt;
}

std::vector<Brush> subtract(const Brush& brush, const Solid& cutter)
{
    std::optional rest = Solid{brush};
    const auto common = commonPart(*rest, cutter);
    if (common && common->brush == brush) {
        return {};
    }
    if (!isSubstantial(common)) {
        return {brush};
    }
    // The cutter's other faces would only split pieces that it does not touch.
    std::vector<Face> faces;
    for (const auto& side : axialFirst(common->shape.sides)) {
        if (rest->reachesPast(side.plane)) {
            faces.push_back(common->brush.faces[side.face]);
        }
    }
    auto pieces = peel(rest, faces);
    if (rest) {
        std::ranges::move(piecesThatKeepSidesClosed(*rest, *common), std::back_inserter(pieces));
    }
    return pieces;
}

} // namespace brushback
