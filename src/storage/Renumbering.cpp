#include "storage/Renumbering.h"

#include "formats/MapWriter.h"

#include <algorithm>
#include <utility>

namespace brushback {

Renumbering::Renumbering(MapDocument& document, const Scene& ours, const Scene& theirs, NodeId lastUsed)
    : m_document{document}, m_lastUsed{lastUsed}
{
    const Hierarchy theirTree{theirs};
    const auto theirIds = theirTree.fileOrder();
    const auto matched = document.matched(ours, rereadMap(writeMap(theirTree)).scene);
    const auto ourIds = Hierarchy{matched}.fileOrder();
    const bool isDepthFirst = theirs.info().isDepthFirst;
    for (std::size_t index = 0; index < std::min(theirIds.size(), ourIds.size()); ++index) {
        if (!ours.contains(ourIds[index])) {
            continue;
        }
        m_ids.emplace(theirIds[index], ourIds[index]);
        const auto placement = theirs.placement(theirIds[index]);
        const auto ourOrder = matched.placement(ourIds[index]).order;
        auto& keys = m_orderKeys[siblingsOf(placement, isDepthFirst)];
        if (keys.empty() || (placement.order > keys.rbegin()->first && ourOrder > keys.rbegin()->second)) {
            keys.emplace(placement.order, ourOrder);
        }
    }
}

Scene Renumbering::apply(const Scene& theirs)
{
    const bool isDepthFirst = theirs.info().isDepthFirst;
    if (std::exchange(m_wasDepthFirst, isDepthFirst) != isDepthFirst) {
        m_lastGiven = m_lastResult = {}; // nodes that have not changed have other siblings too
    }
    auto result = m_lastResult;
    forEachDifference(m_lastGiven, theirs, [&](NodeId id, Part part, std::string_view, std::string_view now) {
        if (id == NodeId::None && part == Part::Body) {
            auto info = theirs.info();
            info.world = idFor(info.world);
            result.setInfo(info);
        } else if (id != NodeId::None && part == Part::Placement && !now.empty()) {
            auto placement = theirs.placement(id);
            placement.order = orderFor(placement, isDepthFirst);
            placement.parent = idFor(placement.parent);
            result.setPlacement(idFor(id), placement);
        } else {
            result.setRecord(idFor(id), part, now);
        }
        return true;
    });
    m_lastGiven = theirs;
    m_lastResult = result;
    return result;
}

std::string Renumbering::applyToSelection(std::string_view encoded, NodeId theirLastId)
{
    auto nodes = Selection::decode(encoded, theirLastId).nodes();
    for (auto& id : nodes) {
        id = idFor(id);
    }
    return Selection{std::move(nodes)}.encode();
}

Renumbering::Siblings Renumbering::siblingsOf(const Placement& placement, bool isDepthFirst)
{
    constexpr int allEntities = -1;
    return isShape(placement.kind) || isDepthFirst ? Siblings{placement.parent, rankAmongSiblings(placement.kind)}
                                                   : Siblings{NodeId::None, allEntities};
}

double Renumbering::orderFor(const Placement& theirs, bool isDepthFirst)
{
    const auto& keys = m_orderKeys[siblingsOf(theirs, isDepthFirst)];
    if (keys.empty()) {
        return theirs.order;
    }
    const auto above = keys.upper_bound(theirs.order);
    const auto nearest = above == keys.begin() ? above : std::prev(above);
    const auto slope = above == keys.end() || above == nearest
                           ? 1
                           : (above->second - nearest->second) / (above->first - nearest->first);
    const auto order = nearest->second + (theirs.order - nearest->first) * slope;
    // A new node takes its id for its order, and must come last.
    m_document.reserveIdsUpTo(static_cast<NodeId>(std::clamp<double>(order, 0, largestNodeId - 1)));
    return order;
}

NodeId Renumbering::idFor(NodeId theirs)
{
    if (const auto found = m_ids.find(theirs); found != m_ids.end()) {
        return found->second;
    }
    return m_ids[theirs] = theirs > m_lastUsed ? theirs : m_document.newId();
}

} // namespace brushback
