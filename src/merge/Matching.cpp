#include "merge/Matching.h"

#include "formats/MapReader.h"
#include "formats/MapWriter.h"
#include "merge/Pairing.h"
#include "scene/Ordering.h"

#include <algorithm>
#include <map>
#include <span>

namespace brushback {
namespace {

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
    const auto baseAsRead = rereadMap(writeMap(baseTree)).scene;
    const auto partners = pairNodes(Version::of(Hierarchy{baseAsRead}), Version::of(Hierarchy{read}));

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
        putInOrder(result, nodes, newId);
    }
    return result;
}

} // namespace brushback
