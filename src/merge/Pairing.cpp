#include "merge/Pairing.h"

#include "scene/Bounds.h"
#include "support/Bytes.h"
#include "support/Parallel.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <bit>

namespace brushback {
namespace {

/// What two nodes must share to be paired in one pass. 0 sits the pass out.
using Key = std::uint64_t;

Key keyOf(std::string_view bytes)
{
    return std::bit_cast<std::array<Key, 2>>(hashOf(bytes))[0] | 1;
}

template <typename... Parts>
Key combine(Parts... parts)
{
    const std::array all{static_cast<Key>(parts)...};
    return std::ranges::count(all, 0) > 0 ? 0 : keyOf({reinterpret_cast<const char*>(all.data()), sizeof all});
}

/// Rounded, since another editor may write the same plane with other points.
Key keyOf(const Vec3& vector, double precision)
{
    const auto rounded = glm::round(vector / precision) + 0.0;
    return keyOf({reinterpret_cast<const char*>(&rounded), sizeof rounded});
}

Traits traitsOf(const Scene& scene, NodeId id)
{
    const auto where = scene.placement(id);
    auto traits = isShape(where.kind) ? traitsOf(scene.shape(id)) : traitsOf(where.kind, scene.entity(id));
    traits.parent = where.parent;
    traits.body = keyOf(scene.record(id, Part::Body));
    return traits;
}

struct File : Version {
    explicit File(Version version) : Version{std::move(version)}, partners(traits.size()) {}

    NodeIds partners;
};

/// A node's surroundings, each by its number in the old file plus one, or 0 while it has no partner.
struct Surroundings {
    Key parent = 0;
    /// The nearest node before it that has a partner.
    Key anchor = 1;
};

class Pairer {
public:
    Pairer(Version old, Version now) : m_old{std::move(old)}, m_now{std::move(now)} {}

    /// Pairs the nodes that are still single and have the same key.
    template <typename KeyOf>
    void pass(bool isForShapes, KeyOf keyFor)
    {
        tsl::robin_map<Key, std::pair<NodeIds, NodeIds>> alike;
        forEachSingle(m_old, isForShapes, keyFor, [&](NodeId id, Key key) { alike[key].first.push_back(id); });
        forEachSingle(m_now, isForShapes, keyFor, [&](NodeId id, Key key) { alike[key].second.push_back(id); });
        for (const auto& [key, nodes] : alike) {
            const auto& [old, now] = nodes;
            // If some have come or gone, the order no longer says which is which.
            if (old.size() == now.size() || !pairByNearness(old, now)) {
                for (std::size_t index = 0; index < std::min(old.size(), now.size()); ++index) {
                    pair(old[index], now[index]);
                }
            }
        }
    }

    NodeIds takePartners() { return std::move(m_now.partners); }

private:
    void pair(NodeId old, NodeId now)
    {
        m_old.partners[number(old)] = now;
        m_now.partners[number(now)] = old;
    }

    /// Nearest first. Returns false, having done nothing, if there are too many or a place is not known.
    bool pairByNearness(const NodeIds& old, const NodeIds& now)
    {
        constexpr std::size_t mostPairs = 10'000;
        if (const auto count = old.size() * now.size(); count == 0 || count > mostPairs) {
            return false;
        }
        std::vector<Box> bounds;
        std::ranges::transform(now, std::back_inserter(bounds), std::ref(m_now.boundsOf));
        std::vector<std::tuple<double, NodeId, NodeId>> candidates;
        for (const auto id : old) {
            const auto was = m_old.boundsOf(id);
            for (std::size_t index = 0; index < now.size(); ++index) {
                const auto distance = glm::distance(was.centre(), bounds[index].centre());
                if (was.isEmpty() || bounds[index].isEmpty() || !std::isfinite(distance)) {
                    return false;
                }
                candidates.emplace_back(distance, id, now[index]);
            }
        }
        std::ranges::sort(candidates);
        for (const auto& [distance, one, other] : candidates) {
            if (m_old.partners[number(one)] == NodeId::None && m_now.partners[number(other)] == NodeId::None) {
                pair(one, other);
            }
        }
        return true;
    }

    template <typename KeyOf, typename Visit>
    void forEachSingle(const File& file, bool isForShapes, KeyOf keyFor, Visit visit) const
    {
        const auto commonNumber = [&](NodeId id) -> Key {
            const auto partner = file.partners[number(id)];
            return partner == NodeId::None ? 0 : number(&file == &m_old ? id : partner) + 1;
        };
        Surroundings around;
        for (std::uint32_t index = 1; index < file.traits.size(); ++index) {
            const auto& traits = file.traits[index];
            if (const auto common = commonNumber(NodeId{index}); common != 0) {
                around.anchor = isForShapes || !isShape(traits.kind) ? common : around.anchor;
            } else if (isShape(traits.kind) == isForShapes) {
                around.parent = commonNumber(traits.parent);
                if (const auto key = combine(number(traits.kind) + 1, keyFor(traits, around)); key != 0) {
                    visit(NodeId{index}, key);
                }
            }
        }
    }

    File m_old;
    File m_now;
};

} // namespace

std::uint64_t traitOf(std::string_view bytes)
{
    return keyOf(bytes);
}

Traits traitsOf(NodeKind kind, const Entity& entity)
{
    Traits traits{kind};
    const auto name = entity.find(isContainer(kind) ? keys::id : entity.find("targetname") ? "targetname" : "name");
    traits.sort = keyOf(entity.classname());
    traits.place = entity.vector("origin") ? combine(traits.sort, keyOf(entity.origin(), 0.01)) : 0;
    traits.likeness = kind == NodeKind::World ? 1 : name ? combine(traits.sort, keyOf(*name)) : 0;
    return traits;
}

Traits traitsOf(const Shape& shape)
{
    // Sums, so that the order of the faces does not matter.
    if (const auto* brush = std::get_if<Brush>(&shape)) {
        Traits traits{.kind = NodeKind::Brush, .sort = brush->faces.size() + 1};
        for (const auto& face : brush->faces) {
            const auto plane = face.plane().value_or(Plane{});
            const auto normal = keyOf(plane.normal, 1e-4);
            traits.place += combine(normal, keyOf(Vec3{plane.distance}, 0.01));
            traits.likeness += combine(normal, keyOf(face.texture));
        }
        return traits;
    }
    const auto& patch = std::get<Patch>(shape);
    Traits traits{.kind = NodeKind::Patch, .sort = patch.points.size() + 1};
    traits.likeness = combine(traits.sort, keyOf(patch.texture));
    for (const auto& point : patch.points) {
        traits.place += keyOf(point.position, 0.01);
    }
    return traits;
}

Version Version::of(const Hierarchy& file)
{
    const auto& scene = file.scene();
    std::uint32_t count = 1;
    while (scene.contains(NodeId{count})) {
        ++count;
    }
    std::vector<Traits> traits(count);
    parallelFor(count - 1, 1024,
                [&](std::size_t index) { traits[index + 1] = traitsOf(scene, static_cast<NodeId>(index + 1)); });
    for (const auto& each : traits) {
        traits[number(each.parent)].content += isShape(each.kind) ? each.place : 0;
    }
    return {std::move(traits), [&file](NodeId id) { return pivotBounds(file, {id}); }};
}

NodeIds pairNodes(Version old, Version now)
{
    constexpr bool entities = false;
    constexpr bool shapes = true;
    Pairer pairer{std::move(old), std::move(now)};
    pairer.pass(entities, [](const Traits& node, auto) { return combine(node.body, node.content | 1); });
    pairer.pass(entities, [](const Traits& node, auto) { return node.kind == NodeKind::Entity ? 0 : node.likeness; });
    pairer.pass(entities, [](const Traits& node, auto) { return combine(node.sort, node.content); });
    pairer.pass(entities, [](const Traits& node, auto) { return node.place; });
    pairer.pass(entities, [](const Traits& node, Surroundings around) { return combine(node.body, around.anchor); });
    pairer.pass(entities, [](const Traits& node, auto) { return node.likeness; });
    pairer.pass(entities, [](const Traits& node, Surroundings around) { return combine(node.sort, around.anchor); });

    pairer.pass(shapes, [](const Traits& node, Surroundings around) { return combine(node.body, around.parent); });
    pairer.pass(shapes, [](const Traits& node, Surroundings around) { return combine(node.place, around.parent); });
    pairer.pass(shapes, [](const Traits& node, auto) { return node.place; });
    pairer.pass(shapes, [](const Traits& node, Surroundings around) { return combine(node.likeness, around.anchor); });
    pairer.pass(shapes, [](const Traits& node, Surroundings around) { return combine(node.sort, around.anchor); });
    return pairer.takePartners();
}

} // namespace brushback
