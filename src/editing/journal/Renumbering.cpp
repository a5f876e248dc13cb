#include "editing/journal/Renumbering.h"

#include "formats/MapWriter.h"

#include <algorithm>

namespace brushback {

Renumbering::Renumbering(Document& document, const Scene& ours, const Scene& theirs, NodeId lastUsed)
    : m_document{document}, m_lastUsed{lastUsed}
{
    const Hierarchy theirTree{theirs};
    const auto theirIds = theirTree.fileOrder();
    const auto ourIds = Hierarchy{document.matched(ours, rereadMap(writeMap(theirTree)).scene)}.fileOrder();
    for (std::size_t index = 0; index < std::min(theirIds.size(), ourIds.size()); ++index) {
        if (ours.contains(ourIds[index])) {
            m_ids.emplace(theirIds[index], ourIds[index]);
        }
    }
}

Scene Renumbering::apply(const Scene& theirs)
{
    auto result = m_lastResult;
    forEachDifference(m_lastGiven, theirs, [&](NodeId id, Part part, std::string_view, std::string_view now) {
        if (id == NodeId::None && part == Part::Body) {
            auto info = theirs.info();
            info.world = idFor(info.world);
            result.setInfo(info);
        } else if (id != NodeId::None && part == Part::Placement && !now.empty()) {
            auto placement = theirs.placement(id);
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

NodeId Renumbering::idFor(NodeId theirs)
{
    if (const auto found = m_ids.find(theirs); found != m_ids.end()) {
        return found->second;
    }
    return m_ids[theirs] = theirs > m_lastUsed ? theirs : m_document.newId();
}

} // namespace brushback
