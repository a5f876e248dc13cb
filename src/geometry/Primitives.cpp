#include "geometry/Primitives.h"

#include "geometry/Csg.h"
#include "support/Failure.h"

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

} // namespace

std::vector<Brush> makePrimitive(Primitive kind, const Box& bounds, int segments, const FaceStyle& style)
{
    const auto box = makeBox(bounds, style);
    if (kind == Primitive::Box) {
        if (!buildPolyhedron(box).isSolid()) {
            throw Failure{"a box needs a size on every axis"};
        }
        return {box};
    }
    const auto size = bounds.size();
    // Compilers like whole numbers, where the shape is large enough to bear them.
    const double precision = std::min(size.x, size.y) >= 16 && size.z >= 4 ? 1 : 0.125;
    std::vector<Brush> brushes;
    for (auto& points : piecesOf(kind, segments)) {
        for (auto& point : points) {
            point =
                bounds.min +
                glm::round((size.x >= size.y ? point : Vec3{point.y, point.x, point.z}) * size / precision) * precision;
        }
        if (auto brush = hullOf(std::move(points), box.faces)) {
            brushes.push_back(std::move(*brush));
        }
    }
    if (brushes.empty()) {
        throw Failure{"that shape would have no volume"};
    }
    return brushes;
}

} // namespace brushback
