#include "geometry/Primitives.h"

#include "geometry/Hull.h"
#include "support/Failure.h"
#include "support/Text.h"

namespace brushback {
namespace {

/// Each list is one brush, with coordinates from 0 to 1 along the run, across it and up.
using Pieces = std::vector<std::vector<Vec3>>;

/// An outline along the run and up, drawn out across.
std::vector<Vec3> prism(std::initializer_list<Vec2> outline)
{
    std::vector<Vec3> points;
    for (const auto& point : outline) {
        points.insert(points.end(), {{point.x, 0, point.y}, {point.x, 1, point.y}});
    }
    return points;
}

Pieces piecesOf(Primitive kind, int segments)
{
    Pieces pieces(kind == Primitive::Cylinder || kind == Primitive::Cone ? 1 : 0);
    const auto onArch = [&](int joint, double radius) {
        return Vec2{0.5, 0} + directionOf(180.0 * joint / segments) * Vec2{0.5, 1} * radius;
    };
    for (int index = 0; index < segments; ++index) {
        const double from = static_cast<double>(index) / segments;
        const double to = static_cast<double>(index + 1) / segments;
        if (kind == Primitive::Stairs) {
            pieces.push_back(prism({{from, 0}, {to, 0}, {to, to}, {from, to}}));
        } else if (kind == Primitive::Arch) {
            pieces.push_back(
                prism({onArch(index, 1), onArch(index + 1, 1), onArch(index, 0.75), onArch(index + 1, 0.75)}));
        } else if (kind != Primitive::Wedge) {
            const auto rim = directionOf(360 * from) / 2.0 + 0.5;
            pieces.front().insert(pieces.front().end(), {{rim, 0}, {kind == Primitive::Cone ? Vec2{0.5} : rim, 1}});
        }
    }
    return kind == Primitive::Wedge ? Pieces{prism({{0, 0}, {1, 0}, {1, 1}})} : pieces;
}

/// Of each of the shape's brushes.
std::size_t faceCountOf(Primitive kind, std::size_t segments)
{
    switch (kind) {
    case Primitive::Cylinder:
        return segments + 2;
    case Primitive::Cone:
        return segments + 1;
    case Primitive::Wedge:
        return 5;
    default:
        return 6;
    }
}

/// With corners at multiples of `precision` from the box's own. Empty if that rounds a side or a step away.
std::vector<Brush> roundedShape(Primitive kind, const Box& bounds, int segments, const Brush& box, double precision)
{
    const auto size = bounds.size();
    if (kind == Primitive::Stairs && size.z < segments * precision) {
        return {};
    }
    std::vector<Brush> brushes;
    for (auto& points : piecesOf(kind, segments)) {
        for (auto& point : points) {
            const auto share = size.x >= size.y ? point : Vec3{point.y, point.x, point.z};
            const auto rounded = glm::min(bounds.min + snappedToGrid(share * size, precision), bounds.max);
            point = glm::mix(rounded, bounds.max, glm::equal(share, Vec3{1}));
        }
        auto brush = hullOf(points, box.faces);
        if (!brush || brush->faces.size() != faceCountOf(kind, segments)) {
            return {};
        }
        brushes.push_back(std::move(*brush));
    }
    return brushes;
}

} // namespace

std::vector<Brush> makePrimitive(Primitive kind, const Box& bounds, int segments, const FaceStyle& style)
{
    const auto box = makeBox(bounds, style);
    if (!isSound(buildPolyhedron(box))) {
        throw Failure{"a box needs a size on every axis, of {} at least", leastThickness};
    }
    if (kind == Primitive::Box) {
        return {box};
    }
    const auto size = bounds.size();
    // Compilers like whole numbers, where the shape is large enough to bear them. TrenchBroom rounds anything finer
    // than the last of these.
    const int coarsest = std::min(size.x, size.y) >= 16 && size.z >= 4 ? 1 : 8;
    for (int parts = coarsest; parts <= 512; parts *= 2) {
        if (auto brushes = roundedShape(kind, bounds, segments, box, 1.0 / parts); !brushes.empty()) {
            return brushes;
        }
    }
    throw Failure{"that shape would have no volume, or is too small for {}", counted(segments, "segment", "segments")};
}

} // namespace brushback
