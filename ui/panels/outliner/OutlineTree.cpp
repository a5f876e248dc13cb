#include "panels/outliner/OutlineTree.h"

#include "scene/LayerOrder.h"

#include <algorithm>
#include <cmath>

namespace brushback {

int OutlineItem::row() const
{
    auto index = static_cast<std::size_t>(parent->lowerBound(place));
    while (parent->children[index].get() != this) {
        ++index;
    }
    return static_cast<int>(index);
}

int OutlineItem::lowerBound(const Place& wanted) const
{
    return static_cast<int>(
        std::ranges::lower_bound(children, wanted, {}, [](const auto& child) { return child->place; }) -
        children.begin());
}

OutlineItem::Place OutlineItem::placeOfChildFor(const Place& nodePlace) const
{
    auto childPlace = nodePlace;
    if (folderWidth != 0) {
        childPlace.order = std::floor(nodePlace.order / folderWidth) * folderWidth;
    }
    return childPlace;
}

std::size_t OutlineItem::memberCount() const
{
    std::size_t count = members.size();
    std::ranges::for_each(children, [&](const auto& child) { count += child->isFolder() ? child->memberCount() : 1; });
    return count;
}

OutlineItem::Place outlinePlaceOf(const Scene& scene, NodeId id)
{
    const auto where = scene.placement(id);
    if (where.kind == NodeKind::World) {
        return {OutlineRank::World, 0, where.order};
    }
    if (where.kind == NodeKind::Layer) {
        return {OutlineRank::Layers, layerSortIndex(scene, id), where.order};
    }
    return {isShape(where.kind) ? OutlineRank::Shapes : OutlineRank::Entities, 0, where.order};
}

void populate(OutlineItem& item, const Scene& scene, const NodeIds& nodes,
              std::unordered_map<NodeId, OutlineItem*>& items)
{
    // Folders at the top would hide the results of a search.
    const std::size_t mostRows = item.parent == nullptr ? 2000 : 300;
    constexpr double mostFolders = 40;
    std::vector<std::pair<OutlineItem::Place, NodeId>> placed;
    std::ranges::transform(nodes, std::back_inserter(placed),
                           [&](NodeId id) { return std::pair{outlinePlaceOf(scene, id), id}; });
    std::ranges::sort(placed);
    if (placed.size() > mostRows) {
        const auto [low, high] = std::ranges::minmax(placed, {}, [](const auto& each) { return each.first.order; });
        const double span = high.first.order - low.first.order;
        item.folderWidth = span > static_cast<double>(mostRows)
                               ? std::exp2(std::ceil(std::log2(std::max(256.0, span / mostFolders))))
                               : 0;
    }
    for (const auto& [place, id] : placed) {
        const auto childPlace = item.placeOfChildFor(place);
        if (item.folderWidth == 0 || item.children.empty() || item.children.back()->place != childPlace) {
            item.children.push_back(std::make_unique<OutlineItem>(
                OutlineItem{item.folderWidth == 0 ? id : NodeId::None, childPlace, &item}));
        }
        if (item.folderWidth == 0) {
            items[id] = item.children.back().get();
        } else {
            item.children.back()->members.push_back(id);
        }
    }
    item.isPopulated = true;
}

} // namespace brushback
