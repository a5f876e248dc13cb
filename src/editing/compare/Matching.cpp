#include "editing/compare/Matching.h"

#include "editing/compare/Pairing.h"
#include "formats/MapReader.h"
#include "formats/MapWriter.h"

#include <algorithm>
#include <map>
#include <span>

namespace brushback {
namespace {

/// Marks the members of a longest strictly increasing subsequence.
std::vector<bool> longestRise(const std::vector<std::optional<double>>& values)
{
    constexpr auto none = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> ends;
    std::vector<std::size_t> previous(values.size(), none);
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index]) {
            const auto place =
                std::ranges::lower_bound(ends, values[index], {}, [&](std::size_t end) { return values[end]; });
            previous[index] = place == ends.begin() ? none : *(place - 1);
            (place == ends.end() ? ends.emplace_back() : *place) = index;
        }
    }
    std::vector<bool> isMember(values.size());
    for (auto index = ends.empty() ? none : ends.back(); index != none; index = previous[index]) {
        isMember[index] = true;
    }
    return isMember;
}

/// Order keys that put `nodes` in this order, with as few as possible changed from `base`.
std::vector<double> ordersFor(const NodeIds& nodes, const Scene& base, const std::function<NodeId()>& newId)
{
    std::vector<std::optional<double>> old;
    std::ranges::transform(nodes, std::back_inserter(old), [&](NodeId id) {
        return base.contains(id) ? std::optional{base.placement(id).order} : std::nullopt;
    });
    const auto isKept = longestRise(old);
    std::vector<double> orders(nodes.size());
    std::size_t nextKept = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        while (nextKept < nodes.size() && (nextKept < index || !isKept[nextKept])) {
            ++nextKept;
        }
        const auto gap = static_cast<double>(nextKept - index);
        if (nextKept == nodes.size()) {
            const double own = number(nodes[index]);
            orders[index] = index == 0 || own > orders[index - 1] ? own : number(newId());
        } else if (index == 0 || gap == 0) {
            orders[index] = *old[nextKept] - gap;
        } else {
            orders[index] = orders[index - 1] + (*old[nextKept] - orders[index - 1]) / (gap + 1);
        }
    }
    if (std::ranges::adjacent_find(orders, std::greater_equal{}) != orders.end()) {
        std::ranges::generate(orders, [&] { return number(newId()); }); // the gaps have run out of digits
    }
    return orders;
}

/// Whether two nodes that were both read from text have the same text and meaning.
bool readsTheSame(const Scene& first, NodeId firstId, const Scene& second, NodeId secondId)
{
    return first.record(firstId, Part::Text) == second.record(secondId, Part::Text) &&
           first.placement(firstId).offset == second.placement(secondId).offset;
}

} // namespace

Scene withMatchedIds(const Scene& base, const Scene& read, const std::function<NodeId()>& newId)
{
    // Both sides are compared as read from text, where nodes are numbered by their place in the file.
    const Hierarchy baseTree{base};
    const auto baseIds = baseTree.fileOrder();
    const auto baseAsRead = readMap(writeMap(baseTree)).scene;
    const auto partners = pairNodes(baseAsRead, read);

    NodeIds ids{NodeId::None};
    std::vector<bool> isMatched(baseIds.size() + 1);
    for (const auto partner : std::span{partners}.subspan(1)) {
        ids.push_back(partner == NodeId::None ? newId() : baseIds[number(partner) - 1]);
        isMatched[number(partner)] = true;
    }

    auto result = base;
    for (std::size_t index = 0; index < baseIds.size(); ++index) {
        for (const auto part : {Part::Placement, Part::Body, Part::Text, Part::Comment}) {
            result.setRecord(baseIds[index], part, isMatched[index + 1] ? result.record(baseIds[index], part) : "");
        }
    }
    auto info = read.info();
    info.world = ids[number(info.world)];
    result.setInfo(info);
    result.setRecord(NodeId::None, Part::Text, read.record(NodeId::None, Part::Text));
    result.setRecord(NodeId::None, Part::Comment, read.record(NodeId::None, Part::Comment));

    std::map<std::pair<NodeId, bool>, NodeIds> siblings;
    for (std::uint32_t index = 1; index < ids.size(); ++index) {
        const auto id = ids[index];
        const NodeId source{index};
        auto where = read.placement(source);
        where.parent = ids[number(where.parent)];
        // A node that we have moved and saved keeps its records, unless the other program has touched it.
        if (partners[index] != NodeId::None && readsTheSame(baseAsRead, partners[index], read, source)) {
            where.offset = base.placement(id).offset;
        } else {
            result.setRecord(id, Part::Body, read.record(source, Part::Body));
            result.setRecord(id, Part::Text, read.record(source, Part::Text));
        }
        result.setRecord(id, Part::Comment, read.record(source, Part::Comment));
        where.order = base.contains(id) ? base.placement(id).order : number(id);
        result.setPlacement(id, where);
        const bool isOrderedByParent = isShape(where.kind) || info.isDepthFirst;
        siblings[{isOrderedByParent ? where.parent : NodeId::None, isShape(where.kind)}].push_back(id);
    }
    for (const auto& [group, nodes] : siblings) {
        const auto orders = ordersFor(nodes, base, newId);
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            auto where = result.placement(nodes[index]);
            where.order = orders[index];
            result.setPlacement(nodes[index], where);
        }
    }
    return result;
}

} // namespace brushback
