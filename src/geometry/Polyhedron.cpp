#include "geometry/Polyhedron.h"

#include <algorithm>
#include <span>

namespace brushback {
namespace {

constexpr double onPlane = 1e-6;
/// A corner this far out is left over from the square that a side is cut from.
constexpr double openLimit = 2 * worldLimit;
constexpr double squareRadius = 4 * worldLimit;

using Polygon = std::vector<Vec3>;

void startSquare(const Plane& plane, Polygon& polygon)
{
    const int axis = majorAxis(plane.normal);
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    const double winding = plane.normal[axis] > 0 ? 1 : -1;
    polygon.clear();
    for (const auto& sign : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        Vec3 corner{0};
        corner[first] = sign.x * squareRadius;
        corner[second] = sign.y * winding * squareRadius;
        corner[axis] = -plane.distanceTo(corner) / plane.normal[axis];
        polygon.push_back(corner);
    }
}

/// Keeps the part behind `plane`.
void clip(Polygon& polygon, const Plane& plane, Polygon& scratch)
{
    if (std::ranges::all_of(polygon, [&](const Vec3& corner) { return plane.distanceTo(corner) <= onPlane; })) {
        return;
    }
    scratch.clear();
    auto previous = polygon.back();
    double previousDistance = plane.distanceTo(previous);
    for (const auto& corner : polygon) {
        const double distance = plane.distanceTo(corner);
        if (std::min(distance, previousDistance) < -onPlane && std::max(distance, previousDistance) > onPlane) {
            scratch.push_back(previous + (corner - previous) * (previousDistance / (previousDistance - distance)));
        }
        if (distance <= onPlane) {
            scratch.push_back(corner);
        }
        previous = corner;
        previousDistance = distance;
    }
    polygon.swap(scratch);
}

/// Cutting down a huge square leaves errors of about 1e-9.
Vec3 snapped(const Vec3& corner)
{
    Vec3 result;
    for (int axis = 0; axis < 3; ++axis) {
        const double fine = std::rint(corner[axis] * 1024) / 1024;
        result[axis] = std::abs(fine - corner[axis]) < 1e-7 ? fine + 0.0 : corner[axis];
    }
    return result;
}

double polygonArea(std::span<const Vec3> polygon, const Vec3& normal)
{
    Vec3 sum{0};
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        sum += glm::cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
    }
    return glm::dot(sum, normal) / 2;
}

bool isFinite(const Face& face)
{
    double sum = 0;
    forEachNumber(face.projection, [&](double value) { sum += value * 0; });
    if (const auto* points = std::get_if<PlanePoints>(&face.definition)) {
        for (const auto& point : *points) {
            sum += glm::dot(point, Vec3{0});
        }
    } else {
        const auto& equation = std::get<PlaneEquation>(face.definition);
        sum += glm::dot(equation.normal, Vec3{0}) + equation.constant * 0;
    }
    return sum == 0;
}

/// Most brushes are boxes, whose sides need no cutting. Empty for any other.
Box boxOf(std::span<const Polyhedron::Side> sides)
{
    Box box;
    for (const auto& side : sides) {
        const int axis = majorAxis(side.plane.normal);
        if (sides.size() != 6 || glm::abs(side.plane.normal) != unitVector(axis)) {
            return {};
        }
        (side.plane.normal[axis] > 0 ? box.max : box.min)[axis] = side.plane.distance * side.plane.normal[axis];
    }
    return glm::all(glm::greaterThan(box.size(), Vec3{1e-3})) && worldBounds.contains(box) ? box : Box{};
}

Polyhedron faulty(const Brush& brush, BrushFault fault, std::vector<Polyhedron::IdleFace> idleFaces)
{
    Polyhedron result{.fault = fault, .idleFaces = std::move(idleFaces)};
    for (const auto& face : brush.faces) {
        if (const auto* points = std::get_if<PlanePoints>(&face.definition)) {
            for (const auto& point : *points) {
                result.bounds.add(worldBounds.contains({point, point}) ? Box{point, point} : Box{});
            }
        }
    }
    return result;
}

} // namespace

const Polyhedron::Side* Polyhedron::sideOf(std::uint32_t face) const
{
    const auto found = std::ranges::find(sides, face, &Side::face);
    return found == sides.end() ? nullptr : &*found;
}

double Polyhedron::areaOf(const Side& side) const
{
    return polygonArea(cornersOf(side), side.plane.normal);
}

double Polyhedron::volume() const
{
    double sum = 0;
    for (const auto& side : sides) {
        sum -= areaOf(side) * side.plane.distanceTo(corners.front());
    }
    return sum / 3;
}

Polyhedron buildPolyhedron(const Brush& brush)
{
    if (!std::ranges::all_of(brush.faces, isFinite)) {
        return faulty(brush, BrushFault::NotFinite, {});
    }
    Polyhedron solid;
    solid.sides.reserve(brush.faces.size());
    solid.corners.reserve(brush.faces.size() * 4);
    for (std::uint32_t face = 0; face < brush.faces.size(); ++face) {
        const auto plane = brush.faces[face].plane();
        if (!plane) {
            solid.idleFaces.push_back({face, FaceFault::NoPlane});
        } else if (std::ranges::any_of(solid.sides,
                                       [&](const auto& side) { return side.plane.coincidesWith(*plane); })) {
            solid.idleFaces.push_back({face, FaceFault::RepeatedPlane});
        } else {
            solid.sides.push_back({face, 0, 0, *plane});
        }
    }

    thread_local Polygon polygon;
    thread_local Polygon scratch;
    const auto box = boxOf(solid.sides);
    for (auto& side : solid.sides) {
        startSquare(side.plane, polygon);
        if (!box.isEmpty()) {
            std::ranges::for_each(polygon, [&](Vec3& corner) { corner = glm::clamp(corner, box.min, box.max); });
        }
        for (auto other = solid.sides.begin(); box.isEmpty() && other != solid.sides.end(); ++other) {
            if (&*other != &side) {
                clip(polygon, other->plane, scratch);
            }
        }
        if (polygonArea(polygon, side.plane.normal) < 1e-9) {
            solid.idleFaces.push_back({side.face, FaceFault::NoArea});
            continue;
        }
        side.firstCorner = static_cast<std::uint32_t>(solid.corners.size());
        side.cornerCount = static_cast<std::uint32_t>(polygon.size());
        for (const auto& corner : polygon) {
            solid.bounds.add(solid.corners.emplace_back(snapped(corner)));
        }
    }
    std::erase_if(solid.sides, [](const auto& side) { return side.cornerCount == 0; });

    if (!Box{Vec3{-openLimit}, Vec3{openLimit}}.contains(solid.bounds)) {
        return faulty(brush, BrushFault::Open, std::move(solid.idleFaces));
    }
    if (solid.sides.size() < 4 || solid.volume() < 1e-9) {
        return faulty(brush, BrushFault::NoVolume, std::move(solid.idleFaces));
    }
    return solid;
}

Brush withoutIdleFaces(Brush brush)
{
    Brush trimmed;
    for (const auto& side : buildPolyhedron(brush).sides) {
        trimmed.faces.push_back(std::move(brush.faces[side.face]));
    }
    return trimmed;
}

} // namespace brushback
