#pragma once

#include "storage/MapDocument.h"

#include <map>
#include <unordered_map>

namespace brushback {

/// Gives the states of another journal, whose node ids and order keys are its own, those that fit a document.
class Renumbering {
public:
    /// Nodes of `theirs` that match one in `ours` get its id. Others keep theirs if it is above `lastUsed`.
    Renumbering(MapDocument& document, const Scene& ours, const Scene& theirs, NodeId lastUsed);

    /// Costs the difference from the scene that it was last given.
    Scene apply(const Scene& theirs);
    std::string applyToSelection(std::string_view encoded, NodeId theirLastId);

private:
    /// Nodes whose order keys are compared with each other: their parent and their rank.
    using Siblings = std::pair<NodeId, int>;
    /// From their order keys to ours. Both rise.
    using OrderKeys = std::map<double, double>;

    static Siblings siblingsOf(const Placement& placement, bool isDepthFirst);
    NodeId idFor(NodeId theirs);
    double orderFor(const Placement& theirs, bool isDepthFirst);

    MapDocument& m_document;
    NodeId m_lastUsed;
    std::unordered_map<NodeId, NodeId> m_ids{{NodeId::None, NodeId::None}};
    std::map<Siblings, OrderKeys> m_orderKeys;
    Scene m_lastGiven;
    bool m_wasDepthFirst = true;
    Scene m_lastResult;
};

} // namespace brushback
