#include "geometry/Hollow.h"

#include "geometry/Cutting.h"
#include "geometry/NewFaces.h"

#include <algorithm>

namespace brushback {
namespace {

Face movedInwards(Face face, double distance)
{
    movePlane(face, planeOf(face).normal * -distance);
    return face;
}

/// A side that nearly continues a larger one shares that one's wall, which may so be up to a quarter thinner at one
/// end. Walls of their own would meet in slivers, through which qbsp 0.18 leaks.
Sides sidesWithOwnWalls(const Polyhedron& shape, double thickness)
{
    const double cosineOfLeastBend = directionOf(0.5).x;
    auto sides = shape.sides;
    std::ranges::stable_sort(sides, {}, [&](const auto& side) { return -shape.areaOf(side); });
    Sides walled;
    for (const auto& side : sides) {
        const auto isContinued = [&](const auto& larger) {
            return glm::dot(larger.plane.normal, side.plane.normal) > cosineOfLeastBend &&
                   std::ranges::all_of(shape.cornersOf(side), [&](const Vec3& corner) {
                       return larger.plane.distanceTo(corner) > -thickness / 4;
                   });
        };
        if (std::ranges::none_of(walled, isContinued)) {
            walled.push_back(side);
        }
    }
    std::ranges::sort(walled, {}, &Polyhedron::Side::face);
    return walled;
}

/// Behind it, a point is nearer to `own` than to `other`.
Plane mitreBetween(const Plane& own, const Plane& other)
{
    const double length = glm::distance(own.normal, other.normal);
    return {(other.normal - own.normal) / length, (other.distance - own.distance) / length};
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

/// Cuts them off `core`. A face whose wall would be a speck leaves its place to its neighbours.
std::vector<Brush> cutMitredWalls(std::optional<Solid>& core, std::vector<Face> faces, double thickness)
{
    std::vector<Brush> walls;
    while (walls.size() != faces.size()) {
        walls.clear();
        std::vector<Face> walled;
        for (const auto& face : faces) {
            if (auto wall = mitredWall(*core, face, faces, thickness)) {
                walls.push_back(std::move(*wall));
                walled.push_back(face);
            }
        }
        if (walled.size() != faces.size()) { // the others were cut to make room for those, so start again
            faces = std::move(walled);
            walls.clear();
        }
    }
    auto inside = core->brush;
    for (const auto& face : faces) {
        inside.faces.push_back(movedInwards(face, thickness));
    }
    core = solidOf(std::move(inside));
    return walls;
}

} // namespace

std::vector<Brush> hollow(const Brush& brush, double thickness)
{
    auto core = solidOf(brush);
    if (!core || thickness < leastThickness) {
        return {};
    }
    // A wall is a plain slab where it meets all others squarely or sharply, as in a box. Past a blunt edge it would cut
    // its neighbours into blades, which compilers and other editors cannot bear; there the joints are mitred.
    Brush room;
    std::vector<Face> slabs;
    std::vector<Face> mitred;
    const auto sides = sidesWithOwnWalls(core->shape, thickness);
    for (const auto& side : axialFirst(sides)) {
        const auto& face = core->brush.faces[side.face];
        room.faces.push_back(movedInwards(face, thickness));
        const auto meetsBluntly = [&](const auto& other) {
            return other.face != side.face && glm::dot(other.plane.normal, side.plane.normal) > 1e-6;
        };
        if (std::ranges::any_of(sides, meetsBluntly)) {
            mitred.push_back(face);
        } else {
            slabs.push_back(room.faces.back());
        }
    }
    if (!isSubstantial(solidOf(std::move(room)))) {
        return {};
    }
    // The mitred walls run the whole length, and the slabs fit between them. qbsp 0.18 bevels every edge for its
    // clipping hulls; where walls end on a slab that is slightly tilted, the bevels leave slivers through which it
    // leaks.
    auto walls = cutMitredWalls(core, mitred, thickness);
    std::ranges::move(peel(core, slabs), std::back_inserter(walls));
    const auto isOpen = [&](const auto& side) { return core->reachesPast(side.plane, -thickness / 2); };
    if (!core || std::ranges::any_of(sides, isOpen)) {
        return {};
    }
    return walls;
}

} // namespace brushback
