#include "geometry/Solid.h"

#include "geometry/NewFaces.h"
#include "support/Failure.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

/// Whether it is no polygon once its short edges have collapsed.
bool collapses(const Polyhedron& shape, const Polyhedron::Side& side)
{
    const auto corners = shape.cornersOf(side);
    int longEdges = 0;
    auto previous = corners.back();
    for (const auto& corner : corners) {
        longEdges += glm::distance(std::exchange(previous, corner), corner) >= leastThickness ? 1 : 0;
    }
    return longEdges < 3;
}

/// Where two such planes meet is a matter of rounding, and compilers may take them for one.
bool nearlyRepeatsAnEarlierSide(const Polyhedron& shape, const Polyhedron::Side& side)
{
    return std::ranges::any_of(shape.sides, [&](const Polyhedron::Side& other) {
        return other.face < side.face && glm::distance(other.plane.normal, side.plane.normal) < 1e-5;
    });
}

std::optional<Solid> withoutSides(const Solid& solid, const Sides& unwanted)
{
    Brush rest;
    for (const auto& side : solid.shape.sides) {
        if (std::ranges::find(unwanted, side.face, &Polyhedron::Side::face) == unwanted.end()) {
            rest.faces.push_back(solid.brush.faces[side.face]);
        }
    }
    return solidOf(std::move(rest));
}

/// Spares those without which the solid would grow noticeably, such as the blunt edge of a blade.
void dropTroublesomeSides(Solid& solid)
{
    Sides unwanted;
    std::ranges::copy_if(solid.shape.sides, std::back_inserter(unwanted), [&](const Polyhedron::Side& side) {
        return collapses(solid.shape, side) || nearlyRepeatsAnEarlierSide(solid.shape, side);
    });
    while (!unwanted.empty()) {
        auto grown = withoutSides(solid, unwanted);
        const auto isNeeded = [&](const Polyhedron::Side& side) {
            return !grown || std::ranges::any_of(grown->shape.corners, [&](const Vec3& corner) {
                const bool isFarOut = !solid.shape.bounds.grown(leastThickness).contains({corner, corner});
                return side.plane.distanceTo(corner) > (isFarOut ? 0 : leastThickness);
            });
        };
        if (std::erase_if(unwanted, isNeeded) == 0) {
            solid = std::move(*grown);
            return;
        }
    }
}

/// Three corners of a side that lie far apart, and so fix its plane well.
PlanePoints widestCorners(std::span<const Vec3> corners)
{
    PlanePoints best{};
    for (std::size_t second = 1; second < corners.size(); ++second) {
        for (std::size_t third = second + 1; third < corners.size(); ++third) {
            best = std::ranges::max(best, PlanePoints{corners[third], corners[second], corners[0]}, {}, areaBetween);
        }
    }
    return best;
}

} // namespace

bool Solid::reachesPast(const Plane& plane, double margin) const
{
    return std::ranges::any_of(shape.corners, [&](const Vec3& corner) { return plane.distanceTo(corner) >= margin; });
}

std::optional<Solid> solidOf(Brush brush)
{
    Solid solid{std::move(brush)};
    // An idle face may have shaved a trace off its neighbours, so what is left is built anew.
    while (solid.shape.isSolid() && !solid.shape.idleFaces.empty()) {
        Brush rest;
        for (const auto& side : solid.shape.sides) {
            rest.faces.push_back(std::move(solid.brush.faces[side.face]));
        }
        solid = Solid{std::move(rest)};
    }
    return solid.shape.isSolid() ? std::optional{std::move(solid)} : std::nullopt;
}

bool isSound(const Polyhedron& shape)
{
    const auto isThickBehind = [&](const Polyhedron::Side& side) {
        return std::ranges::any_of(
            shape.corners, [&](const Vec3& corner) { return side.plane.distanceTo(corner) <= -leastThickness; });
    };
    return std::ranges::count_if(shape.sides, [&](const Polyhedron::Side& side) { return !collapses(shape, side); }) >=
               4 &&
           std::ranges::all_of(shape.sides, isThickBehind);
}

std::optional<Brush> finished(std::optional<Solid> solid)
{
    constexpr double finestGrid = 0.125;
    if (!solid || !isSound(solid->shape)) {
        return std::nullopt;
    }
    dropTroublesomeSides(*solid);
    if (solid->brush.faces.size() > Brush::mostFaces) {
        throw Failure{"a brush may have {} faces at most", Brush::mostFaces};
    }
    putPointsOnGrid(*solid, 1);
    putPointsOnGrid(*solid, finestGrid);
    return std::move(solid->brush);
}

void putPointsOnGrid(Solid& solid, double gridSize)
{
    bool hasChanged = false;
    for (const auto& side : solid.shape.sides) {
        auto& face = solid.brush.faces[side.face];
        const auto* points = std::get_if<PlanePoints>(&face.definition);
        const auto isExact = [&](const Vec3& point) {
            return point == glm::round(point) || point == snappedToGrid(point, gridSize);
        };
        if (points == nullptr || std::ranges::all_of(*points, isExact) ||
            !isOnGrid(solid.shape.cornersOf(side), gridSize)) {
            continue;
        }
        auto corners = widestCorners(solid.shape.cornersOf(side));
        for (auto& corner : corners) {
            corner = snappedToGrid(corner, gridSize);
        }
        auto moved = face;
        setPoints(moved, corners);
        // QuArK's points can shear a texture, which nothing else in its format can.
        const auto keepsItsTexel = [&](const Vec3& corner) {
            return glm::distance(mappingOf(face)(corner), mappingOf(moved)(corner)) < 0.01;
        };
        if (moved.plane() && (face.mark == QuarkMark::None || std::ranges::all_of(corners, keepsItsTexel))) {
            face = std::move(moved);
            hasChanged = true;
        }
    }
    if (auto rebuilt = hasChanged ? solidOf(solid.brush) : std::nullopt) {
        solid = std::move(*rebuilt);
    }
}

bool isOnGrid(std::span<const Vec3> points, double gridSize)
{
    return std::ranges::all_of(
        points, [&](const Vec3& point) { return glm::distance(point, snappedToGrid(point, gridSize)) < 1e-5; });
}

Vec3 snappedToGrid(const Vec3& point, double gridSize)
{
    return tidy(glm::round(point / gridSize) * gridSize);
}

std::vector<Vec3> cornersOf(const Polyhedron& shape)
{
    std::vector<Vec3> corners;
    std::ranges::copy_if(shape.corners, std::back_inserter(corners),
                         [&](const Vec3& corner) { return !holdsPoint(corners, corner); });
    return corners;
}

bool holdsPoint(std::span<const Vec3> points, const Vec3& point)
{
    return std::ranges::any_of(points, [&](const Vec3& each) { return isSamePoint(each, point); });
}

} // namespace brushback
