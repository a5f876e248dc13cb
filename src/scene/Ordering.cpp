#include "scene/Ordering.h"

#include <algorithm>
#include <map>
#include <set>

namespace brushback {
namespace {

/// Marks the members of a longest strictly increasing subsequence.
std::vector<bool> longestRise(const std::vector<double>& values)
{
    constexpr auto none = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(values.size(), none);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto place =
            std::ranges::lower_bound(ends, values[index], {}, [&](std::size_t end) { return values[end]; });
        previous[index] = place == ends.begin() ? none : *(place - 1);
        (place == ends.end() ? ends.emplace_back() : *place) = index;
    }
    std::vector<bool> isMember(values.size());
    for (auto index = ends.empty() ? none : ends.back(); index != none; index = previous[index]) {
        isMember[index] = true;
    }
    return isMember;
}

} // namespace

void putInOrder(Scene& scene, const NodeIds& siblings, const std::function<NodeId()>& newId)
{
    std::vector<double> orders;
    std::ranges::transform(siblings, std::back_inserter(orders), [&](NodeId id) { return scene.placement(id).order; });
    const auto isKept = longestRise(orders);
    std::size_t nextKept = 0;
    for (std::size_t index = 0; index < orders.size(); ++index) {
        while (nextKept < orders.size() && (nextKept < index || !isKept[nextKept])) {
            ++nextKept;
        }
        const auto gap = static_cast<double>(nextKept - index);
        if (nextKept == orders.size()) {
            orders[index] = number(newId());
        } else if (index == 0 || gap == 0) {
            orders[index] = orders[nextKept] - gap / (gap + 1);
        } else {
            orders[index] = orders[index - 1] + (orders[nextKept] - orders[index - 1]) / (gap + 1);
        }
    }
    if (std::ranges::adjacent_find(orders, std::greater_equal{}) != orders.end()) {
        std::ranges::generate(orders, [&] { return number(newId()); }); // the gaps have run out of digits
    }
    for (std::size_t index = 0; index < orders.size(); ++index) {
        auto where = scene.placement(siblings[index]);
        where.order = orders[index];
        scene.setPlacement(siblings[index], where);
    }
}

void putChildrenInOrder(Scene& scene, NodeIds children, const std::function<NodeId()>& newId)
{
    std::erase_if(children, [&](NodeId id) { return !scene.contains(id); });
    std::array<NodeIds, 3> byRank;
    std::ranges::for_each(children, [&](NodeId id) { byRank[rankAmongSiblings(scene.kind(id))].push_back(id); });
    std::ranges::for_each(byRank, [&](const NodeIds& siblings) { putInOrder(scene, siblings, newId); });
}

NodeIds subtreeOf(const Scene& scene, NodeId root, const NodeIds& candidates,
                  const std::function<bool(NodeId)>& isClosed)
{
    std::map<NodeId, std::set<std::tuple<bool, double, NodeId>, std::greater<>>> children;
    for (const auto id : candidates) {
        if (scene.contains(id)) {
            const auto where = scene.placement(id);
            children[where.parent].emplace(!isShape(where.kind), where.order, id);
        }
    }
    NodeIds result;
    for (NodeIds pending{root}; !pending.empty();) {
        const auto id = result.emplace_back(pending.back());
        pending.pop_back();
        if (const auto below = children.find(id);
            below != children.end() && (id == root || !isClosed || !isClosed(id))) {
            std::ranges::transform(below->second, std::back_inserter(pending),
                                   [](const auto& each) { return std::get<NodeId>(each); });
        }
    }
    result.erase(result.begin());
    return result;
}

bool isWithin(const Scene& scene, NodeId node, NodeId ancestor)
{
    while (node != NodeId::None && node != ancestor) {
        node = scene.parent(node);
    }
    return node != NodeId::None;
}

} // namespace brushback
