#pragma once

#include "scene/Hierarchy.h"

#include <unordered_map>

namespace brushback {

/// Among the ranks by which rows are sorted.
constexpr int shapeRank = 3;

/// A row of the outliner: a node, or a folder that gathers a stretch of some node's many children. A tree view lays all
/// its open rows out again whenever one comes or goes, so none may have thousands.
struct OutlineItem {
    /// A rank among siblings, and an order key; for a folder, the lowest that it can hold.
    using Place = std::pair<int, double>;

    /// NodeId::None for a folder and for the root.
    NodeId node = NodeId::None;
    Place place{};
    OutlineItem* parent = nullptr;

    /// Children are made when they are first asked for. Until then a folder only lists its members.
    bool isPopulated = false;
    NodeIds members;
    std::vector<std::unique_ptr<OutlineItem>> children;
    /// If the children are folders, the stretch of order keys that each holds.
    double folderWidth = 0;

    bool isFolder() const { return node == NodeId::None && parent != nullptr; }
    int row() const;
    /// The first child whose place is not before `wanted`.
    int lowerBound(const Place& wanted) const;
    /// The place of the child that holds, or is, a node at `nodePlace`.
    Place placeOfChildFor(const Place& nodePlace) const;
    std::size_t memberCount() const;
};

OutlineItem::Place outlinePlaceOf(const Scene& scene, NodeId id);

/// Gives `item` these nodes as children, in folders if they are many. `items` learns of each new node item.
void populate(OutlineItem& item, const Scene& scene, const NodeIds& nodes,
              std::unordered_map<NodeId, OutlineItem*>& items);

} // namespace brushback
