#include "geometry/Hull.h"

#include "geometry/ConvexHull.h"
#include "geometry/NewFaces.h"
#include "support/Failure.h"

#include <algorithm>
#include <map>
#include <set>

namespace brushback {
namespace {

Failure tooManyCorners()
{
    return Failure{"that takes more than {} corners", mostHullCorners};
}

bool liesIn(const Plane& plane, const PlanePoints& triangle, double margin)
{
    return std::ranges::all_of(triangle, [&](const Vec3& point) { return std::abs(plane.distanceTo(point)) < margin; });
}

/// Turns a hull's triangles into faces. Rounding leaves a flat side in several triangles, and slivers along its edges,
/// so a triangle speaks for all later ones that lie within `flatness` of its plane.
class HullFaces {
public:
    HullFaces(std::vector<Vec3> corners, std::span<const Face> models) : m_corners{std::move(corners)}, m_models{models}
    {
        std::ranges::transform(models, std::back_inserter(m_modelPlanes), planeOf);
    }

    void add(PlanePoints triangle)
    {
        const PlanePoints rounded{onHullLattice(triangle[0]), onHullLattice(triangle[1]), onHullLattice(triangle[2])};
        const auto support = Face{rounded}.plane();
        const auto covers = [&](const Plane& plane) {
            return glm::dot(plane.normal, support->normal) > 0 && liesIn(plane, rounded, flatness);
        };
        if (!support || std::ranges::any_of(m_planes, covers)) {
            return;
        }
        for (auto& point : triangle) {
            point = tidy(point);
        }
        // A sliver's own points may tilt its plane into the hull.
        if (const auto own = Face{triangle}.plane(); !own || !cutsNothingOff(*own)) {
            triangle = rounded;
        }
        const auto model = std::ranges::find_if(
            m_modelPlanes, [&](const Plane& plane) { return covers(plane) && cutsNothingOff(plane); });
        const std::size_t place = model - m_modelPlanes.begin();
        auto face = place < m_models.size() ? m_models[place] : faceLike(triangle, modelFacing(support->normal));
        if (isOnGrid(triangle, leastThickness) && !liesIn(planeOf(face), triangle, 1e-8)) {
            setPoints(face, triangle);
        }
        m_planes.push_back(planeOf(face));
        m_faces.emplace(place, std::move(face));
        if (m_planes.size() > 4 * mostHullCorners) { // twice what that many corners can have
            throw tooManyCorners();
        }
    }

    /// In the models' order, so that a save keeps the lines of the faces that stay.
    Brush brush() const
    {
        Brush hull;
        for (const auto& [place, face] : m_faces) {
            hull.faces.push_back(face);
        }
        return hull;
    }

private:
    bool cutsNothingOff(const Plane& plane) const
    {
        return std::ranges::all_of(m_corners, [&](const Vec3& corner) { return plane.distanceTo(corner) < flatness; });
    }

    const Face& modelFacing(const Vec3& normal) const
    {
        const auto alike = [&](const Plane& plane) { return glm::dot(plane.normal, normal); };
        return m_models[std::ranges::max_element(m_modelPlanes, {}, alike) - m_modelPlanes.begin()];
    }

    std::vector<Vec3> m_corners;
    std::span<const Face> m_models;
    std::vector<Plane> m_modelPlanes;
    std::vector<Plane> m_planes;
    std::multimap<std::size_t, Face> m_faces;
};

} // namespace

std::optional<Brush> hullOf(std::span<const Vec3> points, std::span<const Face> models)
{
    std::set<std::uint32_t> used;
    std::multimap<double, PlanePoints, std::greater<>> largestFirst;
    for (const auto& [a, b, c] : triangulateHull(points)) {
        used.insert({a, b, c});
        const PlanePoints triangle{points[a], points[b], points[c]};
        largestFirst.emplace(areaBetween(triangle), triangle);
    }
    std::vector<Vec3> corners;
    std::ranges::transform(used, std::back_inserter(corners), [&](std::uint32_t index) { return points[index]; });
    HullFaces faces{std::move(corners), models};
    for (const auto& [area, triangle] : largestFirst) {
        faces.add(triangle);
    }
    auto solid = solidOf(faces.brush());
    if (solid && cornersOf(solid->shape).size() > mostHullCorners) {
        throw tooManyCorners();
    }
    return finished(std::move(solid));
}

} // namespace brushback
