#include "copies/Correspondence.h"

#include "copies/Fingerprint.h"
#include "copies/ShapeSameness.h"
#include "game/Notation.h"
#include "scene/GroupPlacement.h"

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

/// What may be the group's real placement: its own note, that of a group around it, or its own within that one.
std::vector<Transform> possiblePlacements(const GroupContents& contents)
{
    constexpr std::size_t most = 7;
    const auto& scene = contents.scene();
    std::vector found{placementOf(scene, contents.group(), keys::transformation)};
    for (auto above = scene.parent(contents.group()); above != NodeId::None && found.size() < most;
         above = scene.parent(above)) {
        if (scene.value(above, keys::transformation)) {
            const auto outer = placementOf(scene, above, keys::transformation);
            found.insert(found.end(), {outer, outer.after(found.front())});
        }
    }
    if (!scene.value(contents.group(), keys::transformation)) {
        found.erase(found.begin());
    }
    found.emplace_back();
    return found;
}

/// Three faces' normals, as columns, in each order in which they span space. Only the first few faces are looked at.
std::vector<Mat3> normalTriples(const Brush& brush, std::size_t mostFaces)
{
    std::vector<Vec3> normals;
    for (const auto& face : brush.faces | std::views::take(mostFaces)) {
        normals.push_back(face.plane().value_or(Plane{}).normal);
    }
    std::vector<Mat3> triples;
    for (const auto& first : normals) {
        for (const auto& second : normals) {
            for (const auto& third : normals) {
                if (std::abs(glm::determinant(Mat3{first, second, third})) > 0.1) {
                    triples.emplace_back(first, second, third);
                }
            }
        }
    }
    return triples;
}

/// The turns and mirrorings that lay three faces of one brush along three of another. The first keeps their
/// order if one can, which settles it for copies that are symmetrical.
std::vector<Transform> turnsBetween(const Brush& from, const Brush& to)
{
    constexpr std::size_t mostFaces = 16;
    const auto own = normalTriples(from, mostFaces);
    if (own.empty() || from.faces.size() != to.faces.size()) {
        return {};
    }
    std::vector<Transform> turns;
    for (const auto& triple : normalTriples(to, mostFaces)) {
        const Transform turn{triple * glm::inverse(own.front())};
        if (isSameTransform({turn.inverseTranspose()}, turn)) {
            turns.push_back(turn.after({}));
        }
    }
    return turns;
}

/// Along the way from the first point to the furthest, and towards the one that lies furthest from that line.
std::optional<Mat3> frameOfPoints(const std::vector<Vec3>& points)
{
    // The margin lets noise choose the same point in every copy.
    const auto furthest = [&](const auto& offsetOf) {
        Vec3 best{0};
        for (const auto& point : points) {
            const auto offset = offsetOf(point - points.front());
            best = glm::length(offset) > glm::length(best) + placeTolerance ? offset : best;
        }
        return best;
    };
    const auto along = furthest(std::identity{});
    if (along == Vec3{0}) {
        return std::nullopt;
    }
    const auto forward = glm::normalize(along);
    const auto aside = furthest([&](const Vec3& offset) { return offset - forward * glm::dot(offset, forward); });
    if (aside == Vec3{0}) {
        return frameAlong(forward);
    }
    return Mat3{forward, glm::normalize(aside), glm::cross(forward, glm::normalize(aside))};
}

class Comparer {
public:
    Comparer(const GroupContents& from, const GroupContents& to, const Game& game)
        : m_from{from}, m_to{to}, m_game{game},
          m_isInSameOrder{std::ranges::equal(
              from.nodes(), to.nodes(), {}, [&](NodeId id) { return from.scene().kind(id); },
              [&](NodeId id) { return to.scene().kind(id); })}
    {
        constexpr std::size_t mostSamples = 4;
        const auto& nodes = from.nodes();
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (auto body = from.body(nodes[index]); body.shape() != nullptr || body.isPointEntity) {
                m_samples.push_back({index, std::move(body)});
                index += nodes.size() / mostSamples;
            }
        }
    }

    /// The likeliest of the transforms that lay the most samples onto objects.
    Transform across() const
    {
        std::vector<Transform> candidates;
        for (const auto& there : possiblePlacements(m_to)) {
            for (const auto& here : possiblePlacements(m_from)) {
                candidates.push_back(there.after(here.inverse()));
            }
        }
        Guess best{candidates.front()};
        for (const auto& candidate : candidates) {
            consider(best, candidate);
        }
        // An editor that does not keep the note may have moved or turned a copy.
        if (best.score < m_samples.size() && !m_to.nodes().empty()) {
            const auto turns = possibleTurns();
            candidates.insert(candidates.begin(), turns.begin(), turns.end());
            const auto here = m_from.centreOf(m_from.group(), m_game);
            const auto there = m_to.centreOf(m_to.group(), m_game);
            for (const auto& candidate : candidates) {
                consider(best, {candidate.linear, tidy(there - candidate.linear * here)});
            }
        }
        return best.across;
    }

    std::map<NodeId, NodeId> partnersByOrder() const
    {
        std::map<NodeId, NodeId> partners{{m_from.group(), m_to.group()}};
        for (std::size_t index = 0; m_isInSameOrder && index < m_from.nodes().size(); ++index) {
            partners.emplace(m_from.nodes()[index], m_to.nodes()[index]);
        }
        return partners;
    }

    std::map<NodeId, NodeId> partnersByLikeness(const Transform& across) const
    {
        const GroupView from{m_from, across, m_game};
        const GroupView to{m_to, {}, m_game};
        const auto paired = pairNodes(from.version(), to.version());
        std::map<NodeId, NodeId> partners;
        for (std::size_t index = 1; index < paired.size(); ++index) {
            if (paired[index] != NodeId::None) {
                partners.emplace(from.nodeAt(number(paired[index])), to.nodeAt(index));
            }
        }
        return partners;
    }

private:
    struct Sample {
        std::size_t index;
        Body body;
    };

    struct Guess {
        Transform across;
        std::size_t score = 0;
    };

    void consider(Guess& best, const Transform& candidate) const
    {
        if (const auto score = best.score < m_samples.size() ? scoreOf(candidate) : 0; score > best.score) {
            best = {candidate, score};
        }
    }

    /// By the first brush, or else by where the entities stand.
    std::vector<Transform> possibleTurns() const
    {
        std::vector<Vec3> here;
        std::vector<Vec3> there;
        for (std::size_t index = 0; m_isInSameOrder && index < m_from.nodes().size(); ++index) {
            const auto id = m_from.nodes()[index];
            if (m_from.scene().kind(id) == NodeKind::Brush) {
                return turnsBetween(m_from.scene().brush(id), m_to.scene().brush(m_to.nodes()[index]));
            }
            here.push_back(m_from.centreOf(id, m_game));
            there.push_back(m_to.centreOf(m_to.nodes()[index], m_game));
        }
        const auto from = frameOfPoints(here);
        const auto to = frameOfPoints(there);
        if (!from || !to) {
            return {};
        }
        const Transform back{glm::transpose(*from)};
        return {Transform{*to}.after(back), Transform{*to}.after(Transform::scaling({1, 1, -1})).after(back)};
    }

    std::size_t scoreOf(const Transform& candidate) const
    {
        return std::ranges::count_if(m_samples, [&](const Sample& sample) {
            const auto moved = sample.body.transformed(candidate, m_game);
            const auto isThere = [&](NodeId id) { return isCongruent(moved, m_to.body(id)); };
            return (m_isInSameOrder && isThere(m_to.nodes()[sample.index])) ||
                   std::ranges::any_of(m_to.nodes(), isThere);
        });
    }

    const GroupContents& m_from;
    const GroupContents& m_to;
    const Game& m_game;
    bool m_isInSameOrder;
    std::vector<Sample> m_samples;
};

} // namespace

Correspondence correspondenceOf(const GroupContents& from, const GroupContents& to, const NodeIds& watched,
                                const Game& game)
{
    const Comparer comparer{from, to, game};
    Correspondence found{comparer.across(), comparer.partnersByOrder()};
    const auto liesOnPartner = [&](NodeId id) {
        return glm::distance(found.across(from.centreOf(id, game)), to.centreOf(found.partners.at(id), game)) < 1;
    };
    if (found.partners.size() <= from.nodes().size() || !std::ranges::all_of(watched, liesOnPartner)) {
        found.partners = comparer.partnersByLikeness(found.across);
    }
    return found;
}

} // namespace brushback
