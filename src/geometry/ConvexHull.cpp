#include "geometry/ConvexHull.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace brushback {
namespace {

constexpr double stepsPerUnit = 1 << 20;

/// The difference of two coordinates takes 42 bits, and a triple product of such 127.
__extension__ using Wide = __int128;
static_assert(worldLimit * stepsPerUnit < 0x1p40);

using LatticePoint = std::array<std::int64_t, 3>;
using WideVector = std::array<Wide, 3>;
using Indices = std::vector<std::uint32_t>;

WideVector between(const LatticePoint& from, const LatticePoint& to)
{
    return {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
}

Wide magnitude(Wide value)
{
    return value < 0 ? -value : value;
}

Wide manhattanLength(const WideVector& vector)
{
    return magnitude(vector[0]) + magnitude(vector[1]) + magnitude(vector[2]);
}

class Quickhull {
public:
    explicit Quickhull(std::span<const Vec3> points)
    {
        for (const auto& point : points) {
            const auto steps = onHullLattice(point) * stepsPerUnit;
            m_points.push_back({std::llround(steps.x), std::llround(steps.y), std::llround(steps.z)});
        }
    }

    std::vector<HullTriangle> build()
    {
        startTetrahedron();
        for (std::uint32_t facet = 0; facet < m_facets.size(); ++facet) { // the list grows meanwhile
            if (!m_facets[facet].outside.empty()) {
                growPast(facet);
            }
        }
        std::vector<HullTriangle> triangles;
        for (const auto& facet : m_facets) {
            if (!facet.isBuried) {
                triangles.push_back(facet.corners);
            }
        }
        return triangles;
    }

private:
    struct Facet {
        HullTriangle corners;
        WideVector normal;
        /// Each point that is not yet inside the hull waits at one facet that it lies in front of.
        Indices outside;
        bool isBuried = false;
    };

    std::uint64_t edgeKey(std::uint64_t from, std::uint64_t to) const { return from * m_points.size() + to; }

    Facet facetOn(const HullTriangle& corners) const
    {
        const auto u = between(m_points[corners[1]], m_points[corners[0]]);
        const auto v = between(m_points[corners[1]], m_points[corners[2]]);
        return {corners, {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]}, {}};
    }

    /// Times twice the facet's area.
    Wide heightOver(const Facet& facet, std::uint32_t point) const
    {
        const auto offset = between(m_points[facet.corners[0]], m_points[point]);
        return std::inner_product(offset.begin(), offset.end(), facet.normal.begin(), Wide{0});
    }

    /// Adds nothing if the points lie in one plane.
    void startTetrahedron()
    {
        Indices all(m_points.size());
        std::iota(all.begin(), all.end(), 0);
        if (all.empty()) {
            return;
        }
        const auto furthest = [&](auto measure) { return *std::ranges::max_element(all, {}, measure); };
        const auto a = furthest([&](std::uint32_t point) { return m_points[point]; });
        auto b = furthest([&](std::uint32_t point) { return manhattanLength(between(m_points[a], m_points[point])); });
        auto c = furthest([&](std::uint32_t point) { return manhattanLength(facetOn({a, b, point}).normal); });
        const auto base = facetOn({a, b, c});
        const auto d = furthest([&](std::uint32_t point) { return magnitude(heightOver(base, point)); });
        if (heightOver(base, d) == 0) {
            return;
        }
        if (heightOver(base, d) > 0) {
            std::swap(b, c);
        }
        addFacets({{a, b, c}, {b, a, d}, {c, b, d}, {a, c, d}}, std::move(all));
    }

    /// Takes in the point furthest in front of a facet: buries all facets that it sees, and joins it to their rim.
    void growPast(std::uint32_t start)
    {
        const auto peak = *std::ranges::max_element(
            m_facets[start].outside, {}, [&](std::uint32_t point) { return heightOver(m_facets[start], point); });
        std::vector<HullTriangle> cone;
        Indices waiting;
        m_facets[start].isBuried = true;
        for (Indices seen{start}; !seen.empty();) {
            auto& facet = m_facets[seen.back()];
            seen.pop_back();
            std::ranges::copy(std::exchange(facet.outside, {}), std::back_inserter(waiting));
            for (std::size_t edge = 0; edge < 3; ++edge) {
                const auto from = facet.corners[edge];
                const auto to = facet.corners[(edge + 1) % 3];
                const auto neighbour = m_facetOfEdge.at(edgeKey(to, from));
                if (heightOver(m_facets[neighbour], peak) <= 0) {
                    cone.push_back({from, to, peak});
                } else if (!std::exchange(m_facets[neighbour].isBuried, true)) {
                    seen.push_back(neighbour);
                }
            }
        }
        addFacets(cone, std::move(waiting));
    }

    void addFacets(const std::vector<HullTriangle>& triangles, Indices waiting)
    {
        for (const auto& corners : triangles) {
            for (std::size_t edge = 0; edge < 3; ++edge) {
                m_facetOfEdge[edgeKey(corners[edge], corners[(edge + 1) % 3])] =
                    static_cast<std::uint32_t>(m_facets.size());
            }
            auto& facet = m_facets.emplace_back(facetOn(corners));
            const auto inFront =
                std::ranges::partition(waiting, [&](std::uint32_t point) { return heightOver(facet, point) <= 0; });
            facet.outside.assign(inFront.begin(), inFront.end());
            waiting.erase(inFront.begin(), inFront.end());
        }
    }

    std::vector<LatticePoint> m_points;
    std::vector<Facet> m_facets;
    std::unordered_map<std::uint64_t, std::uint32_t> m_facetOfEdge;
};

} // namespace

Vec3 onHullLattice(const Vec3& point)
{
    return glm::round(point * stepsPerUnit) / stepsPerUnit + 0.0;
}

std::vector<HullTriangle> triangulateHull(std::span<const Vec3> points)
{
    return Quickhull{points}.build();
}

} // namespace brushback
