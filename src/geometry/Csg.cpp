#include "geometry/Csg.h"

#include "geometry/NewFaces.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

using Sides = std::vector<Polyhedron::Side>;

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

/// Cutting along the axes first gives the pieces that a mapper would have drawn.
Sides axialFirst(Sides sides)
{
    std::ranges::stable_partition(
        sides, [](const auto& side) { return std::abs(side.plane.normal[majorAxis(side.plane.normal)]) == 1; });
    return sides;
}

/// Cuts off `rest` what lies in front of each face in turn, and leaves it what is behind them all.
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

Face movedInwards(Face face, double distance)
{
    movePlane(face, planeOf(face).normal * -distance);
    return face;
}

/// Behind it, a point is nearer to `own` than to `other`.
Plane mitreBetween(const Plane& own, const Plane& other)
{
    const double length = glm::distance(own.normal, other.normal);
    return {(other.normal - own.normal) / length, (other.distance - own.distance) / length};
}

/// They span `bounds`, and are the same for the plane that looks the other way.
PlanePoints pointsAcross(const Box& bounds, const Plane& plane)
{
    const int axis = majorAxis(plane.normal);
    const Box whole{glm::floor(bounds.min), glm::ceil(bounds.max)};
    PlanePoints points{whole.corner(1 << (axis + 1) % 3), whole.min, whole.corner(1 << (axis + 2) % 3)};
    for (auto& point : points) {
        point = tidy(point - unitVector(axis) * (plane.distanceTo(point) / plane.normal[axis]));
    }
    if (plane.normal[axis] < 0) {
        std::swap(points[0], points[2]);
    }
    return points;
}

/// The part of `core` that is within `thickness` of `face`, and nearer to it than to any other of `faces`.
std::optional<Brush> mitredWall(const Solid& core, const Face& face, const std::vector<Face>& faces, double thickness)
{
    const auto own = planeOf(face);
    std::vector<Plane> others;
    for (const auto& other : faces) {
        if (&other != &face) {
            others.push_back(planeOf(other));
        }
    }
    // The neighbours first, after which few of the others reach the wall.
    std::ranges::stable_sort(others, {}, [&](const Plane& other) { return -glm::dot(other.normal, own.normal); });
    auto wall = behind(core, reversed(movedInwards(face, thickness)));
    for (auto other = others.begin(); other != others.end() && wall; ++other) {
        if (const auto mitre = mitreBetween(own, *other); wall->reachesPast(mitre)) {
            wall = behind(*wall, faceLike(pointsAcross(core.shape.bounds, mitre), face));
        }
    }
    return unlessSpeck(std::move(wall));
}

/// A face whose wall would be a speck leaves its place to its neighbours. Nothing if they cannot close the gap.
std::optional<std::vector<Brush>> mitredWalls(const Solid& core, const std::vector<Face>& allFaces, double thickness)
{
    auto faces = allFaces;
    std::vector<Brush> walls;
    while (walls.size() != faces.size()) {
        walls.clear();
        std::vector<Face> walled;
        for (const auto& face : faces) {
            if (auto wall = mitredWall(core, face, faces, thickness)) {
                walls.push_back(std::move(*wall));
                walled.push_back(face);
            }
        }
        if (walled.size() != faces.size()) {
            faces = std::move(walled);
            walls.clear();
        }
    }
    if (faces.size() == allFaces.size()) {
        return walls;
    }
    Solid room{core.brush, {}};
    for (const auto& face : faces) {
        room.brush.faces.push_back(movedInwards(face, thickness));
    }
    room.shape = buildPolyhedron(room.brush);
    const auto isOpen = [&](const Face& face) { return room.reachesPast(planeOf(face), -thickness / 2); };
    return std::ranges::any_of(allFaces, isOpen) ? std::nullopt : std::optional{walls};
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
    return peel(rest, faces);
}

std::vector<Brush> hollow(const Brush& brush, double thickness)
{
    auto core = solidOf(brush);
    if (!core || thickness < leastThickness) {
        return {};
    }
    // A wall runs through where it meets all others squarely or sharply, as in a box. Past a blunt edge it would cut
    // its neighbours into blades, which compilers and other editors cannot bear; there the joints are mitred.
    Brush room;
    std::vector<Face> slabs;
    std::vector<Face> mitred;
    for (const auto& side : axialFirst(core->shape.sides)) {
        const auto& face = core->brush.faces[side.face];
        room.faces.push_back(movedInwards(face, thickness));
        const auto meetsBluntly = [&](const auto& other) {
            return other.face != side.face && glm::dot(other.plane.normal, side.plane.normal) > 1e-6;
        };
        if (std::ranges::any_of(core->shape.sides, meetsBluntly)) {
            mitred.push_back(face);
        } else {
            slabs.push_back(room.faces.back());
        }
    }
    if (!isSubstantial(solidOf(std::move(room)))) {
        return {};
    }
    auto walls = peel(core, slabs);
    auto others = core && walls.size() == slabs.size() ? mitredWalls(*core, mitred, thickness) : std::nullopt;
    if (!others) {
        return {};
    }
    std::ranges::move(*others, std::back_inserter(walls));
    return walls;
}

} // namespace brushback
