#pragma once

#include "scene/Hierarchy.h"

#include <compare>
#include <unordered_map>

namespace brushback {

/// Rows are sorted by this first. Entities and groups are what people look for, so they come before the brushes.
enum class OutlineRank : std::uint8_t { World, Layers, Entities, Shapes };

/// A row of the outliner: a node, or a folder that gathers a stretch of some node's many children. A tree view lays all
/// its open rows out again whenever one comes or goes, so none may have thousands.
struct OutlineItem {
    /// Where it stands among its siblings. For a folder, the first place that it can hold.
    struct Place {
        OutlineRank rank = OutlineRank::World;
        int layerIndex = 0;
        double order = 0;

        std::partial_ordering operator<=>(const Place&) const = default;
    };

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
