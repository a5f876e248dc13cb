#include "geometry/Csg.h"

#include "geometry/Cutting.h"
#include "geometry/NewFaces.h"

namespace brushback {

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
    return peel(rest, faces);
}

} // namespace brushback
