#pragma once

#include "editing/Document.h"

#include <unordered_map>

namespace brushback {

/// Gives the states of another journal, whose node ids are its own, ids that fit a document.
class Renumbering {
public:
    /// Nodes of `theirs` that match one in `ours` get its id. Others keep theirs if it is above `lastUsed`.
    Renumbering(Document& document, const Scene& ours, const Scene& theirs, NodeId lastUsed);

    /// Costs the difference from the scene that it was last given.
    Scene apply(const Scene& theirs);
    std::string applyToSelection(std::string_view encoded, NodeId theirLastId);

private:
    NodeId idFor(NodeId theirs);

    Document& m_document;
    NodeId m_lastUsed;
    std::unordered_map<NodeId, NodeId> m_ids{{NodeId::None, NodeId::None}};
    Scene m_lastGiven;
    Scene m_lastResult;
};

} // namespace brushback
