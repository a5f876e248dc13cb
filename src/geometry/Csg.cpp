#include "geometry/Csg.h"

#include "support/Failure.h"

#include <algorithm>
#include <span>
#include <utility>

namespace brushback {
namespace {

constexpr double flatness = 1e-4;

Plane planeOf(const Face& face)
{
    return face.plane().value_or(Plane{});
}

/// A brush with its polyhedron, which is dear to build.
struct Solid {
    Brush brush;
    Polyhedron shape = buildPolyhedron(brush);

    bool reachesPast(const Plane& plane) const
    {
        return std::ranges::any_of(shape.corners,
                                   [&](const Vec3& corner) { return plane.distanceTo(corner) >= flatness; });
    }
};

/// Without idle faces.
std::optional<Solid> solidOf(Brush brush)
{
    if (brush.faces.size() > Brush::mostFaces) {
        throw Failure{"a brush may have {} faces at most", Brush::mostFaces};
    }
    Solid solid{{}, buildPolyhedron(brush)};
    for (auto& side : solid.shape.sides) {
        solid.brush.faces.push_back(std::move(brush.faces[std::exchange(side.face, solid.brush.faces.size())]));
    }
    return solid.shape.isSolid() && solid.shape.volume() > 1e-6 ? std::optional{std::move(solid)} : std::nullopt;
}

std::optional<Brush> brushOf(std::optional<Solid> solid)
{
    return solid ? std::optional{std::move(solid->brush)} : std::nullopt;
}

std::optional<Solid> behind(const Solid& solid, const Face& face)
{
    const auto plane = planeOf(face);
    if (!solid.reachesPast(plane)) {
        return solid;
    }
    if (!solid.reachesPast({-plane.normal, -plane.distance})) {
        return std::nullopt;
    }
    // Only the faces that reach behind the plane, so that a small piece of a brush with many costs little.
    Brush cut;
    for (const auto& side : solid.shape.sides) {
        if (std::ranges::any_of(solid.shape.cornersOf(side),
                                [&](const Vec3& corner) { return plane.distanceTo(corner) < flatness; })) {
            cut.faces.push_back(solid.brush.faces[side.face]);
        }
    }
    cut.faces.push_back(face);
    return solidOf(std::move(cut));
}

/// The plane through three of the points, if none of the others lies in front of it.
std::optional<PlanePoints> supportOf(PlanePoints corners, const std::vector<Vec3>& points)
{
    const auto normal = glm::cross(corners[0] - corners[1], corners[2] - corners[1]);
    const double area = glm::length(normal);
    bool hasFront = false;
    bool hasBack = false;
    for (auto point = points.begin(); point != points.end() && area > 1e-3 && !(hasFront && hasBack); ++point) {
        const double height = glm::dot(normal, *point - corners[1]);
        hasFront = hasFront || height > flatness * area;
        hasBack = hasBack || height < -flatness * area;
    }
    if (hasFront) {
        std::swap(corners[0], corners[2]);
    }
    return hasFront != hasBack ? std::optional{corners} : std::nullopt;
}

/// Wraps the points face by face: each edge of a face leads to the one beside it.
class Wrapper {
public:
    Wrapper(const std::vector<Vec3>& points, std::span<const Face> models) : m_points{points}, m_models{models} {}

    Brush wrap()
    {
        const auto lowest =
            std::ranges::min(m_points, {}, [](const Vec3& point) { return std::array{point.x, point.y, point.z}; });
        for (auto other = m_points.begin(); other != m_points.end() && m_planes.empty(); ++other) {
            addFacesThrough(lowest, *other, m_points);
        }
        for (std::size_t done = 0; done < m_planes.size();) { // the list grows meanwhile
            addNeighbours(Plane{m_planes[done++]});
        }
        return std::move(m_hull);
    }

private:
    void addNeighbours(const Plane& plane)
    {
        std::vector<Vec3> on;
        std::vector<Vec3> behind;
        std::ranges::partition_copy(m_points, std::back_inserter(on), std::back_inserter(behind),
                                    [&](const Vec3& point) { return plane.distanceTo(point) > -flatness; });
        for (const auto& from : on) {
            for (const auto& to : on) {
                const auto outwards = glm::cross(to - from, plane.normal);
                if (from != to &&
                    std::ranges::all_of(on, [&, slack = flatness * glm::length(outwards)](const Vec3& point) {
                        return glm::dot(point - from, outwards) < slack;
                    })) {
                    addFacesThrough(from, to, behind);
                }
            }
        }
    }

    void addFacesThrough(const Vec3& first, const Vec3& second, const std::vector<Vec3>& thirds)
    {
        for (const auto& third : thirds) {
            const auto support = supportOf({first, second, third}, m_points);
            const auto holds = [&, normal = support ? planeOf({*support}).normal : Vec3{0}](const Plane& plane) {
                return glm::dot(plane.normal, normal) > 0 && std::ranges::all_of(*support, [&](const Vec3& point) {
                           return std::abs(plane.distanceTo(point)) < flatness;
                       });
            };
            if (support && std::ranges::none_of(m_planes, holds)) {
                const auto model = std::ranges::find_if(m_models, holds, planeOf);
                m_planes.push_back(planeOf(
                    m_hull.faces.emplace_back(model != m_models.end() ? *model : faceLike(*support, m_models))));
            }
        }
    }

    const std::vector<Vec3>& m_points;
    std::span<const Face> m_models;
    Brush m_hull;
    std::vector<Plane> m_planes;
};

} // namespace

Face reversed(Face face)
{
    if (auto* points = std::get_if<PlanePoints>(&face.definition)) {
        std::swap((*points)[0], (*points)[2]);
    } else {
        auto& equation = std::get<PlaneEquation>(face.definition);
        equation = {Vec3{0} - equation.normal, 0 - equation.constant};
    }
    return face;
}

Face faceLike(const PlanePoints& points, std::span<const Face> models)
{
    const auto normal = planeOf({points}).normal;
    const auto& model =
        *std::ranges::max_element(models, {}, [&](const Face& face) { return glm::dot(planeOf(face).normal, normal); });
    auto face = makeFace(points, {syntaxOf(model), 0, model.texture});
    face.flags = model.flags;
    // Valve's axes would smear the texture along a face that stands steeply to them.
    const auto* valve = std::get_if<ValveProjection>(&model.projection);
    if (valve != nullptr && std::abs(glm::dot(glm::cross(valve->axes[0], valve->axes[1]), normal)) < 0.5) {
        std::get<ValveProjection>(face.projection).scale = valve->scale;
    } else {
        face.projection = model.projection;
    }
    return face;
}

std::optional<Brush> clip(const Brush& brush, const Face& face)
{
    return brushOf(behind({brush}, face));
}

std::optional<Brush> intersect(const Brush& first, const Brush& second)
{
    const Solid solid{first};
    auto common = first;
    for (const auto& side : buildPolyhedron(second).sides) {
        if (!solid.reachesPast({-side.plane.normal, -side.plane.distance})) {
            return std::nullopt;
        }
        if (solid.reachesPast(side.plane)) {
            common.faces.push_back(second.faces[side.face]);
        }
    }
    return common.faces.size() == first.faces.size() ? first : brushOf(solidOf(std::move(common)));
}

std::vector<Brush> subtract(const Brush& brush, const Brush& cutter)
{
    if (!intersect(brush, cutter)) {
        return {brush};
    }
    // Planes along the axes first, which gives the pieces that a mapper would have drawn.
    auto sides = buildPolyhedron(cutter).sides;
    std::ranges::stable_partition(
        sides, [](const auto& side) { return std::abs(side.plane.normal[majorAxis(side.plane.normal)]) == 1; });
    std::vector<Brush> pieces;
    std::optional rest = Solid{brush};
    for (auto side = sides.begin(); side != sides.end() && rest; ++side) {
        const auto& face = cutter.faces[side->face];
        if (auto outside = behind(*rest, reversed(face))) {
            pieces.push_back(std::move(outside->brush));
        }
        rest = behind(*rest, face);
    }
    return pieces;
}

std::vector<Brush> hollow(const Brush& brush, double thickness)
{
    auto inside = withoutIdleFaces(brush);
    std::ranges::for_each(inside.faces, [&](Face& face) { movePlane(face, planeOf(face).normal * -thickness); });
    const auto room = brushOf(solidOf(std::move(inside)));
    return room ? subtract(brush, *room) : std::vector<Brush>{};
}

std::optional<Brush> hullOf(std::vector<Vec3> points, std::span<const Face> models)
{
    points = cornersOf({.corners = std::move(points)});
    if (points.size() > mostHullPoints) {
        throw Failure{"that takes more than {} corners", mostHullPoints};
    }
    auto hull = points.empty() ? Brush{} : Wrapper{points, models}.wrap();
    // In the models' order, so that a save keeps the lines of the faces that stay.
    std::ranges::stable_sort(hull.faces, {},
                             [&](const Face& face) { return std::ranges::find(models, face) - models.begin(); });
    return brushOf(solidOf(std::move(hull)));
}

std::vector<Vec3> cornersOf(const Polyhedron& solid)
{
    std::vector<Vec3> corners;
    std::ranges::copy_if(solid.corners, std::back_inserter(corners),
                         [&](const Vec3& corner) { return !holdsPoint(corners, corner); });
    return corners;
}

bool holdsPoint(std::span<const Vec3> points, const Vec3& point)
{
    return std::ranges::any_of(points, [&](const Vec3& each) { return isSamePoint(each, point); });
}

} // namespace brushback
