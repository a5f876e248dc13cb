#include "panels/outliner/OutlineTree.h"

#include <algorithm>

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
    return folderWidth == 0 ? nodePlace
                            : Place{nodePlace.first, std::floor(nodePlace.second / folderWidth) * folderWidth};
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
    // Entities and groups are what people look for, so here they come before the brushes.
    return {where.kind == NodeKind::World   ? 0
            : where.kind == NodeKind::Layer ? 1
            : isShape(where.kind)           ? shapeRank
                                            : 2,
            where.order};
}

void populate(OutlineItem& item, const Scene& scene, const NodeIds& nodes,
              std::unordered_map<NodeId, OutlineItem*>& items)
{
    constexpr std::size_t mostRows = 300;
    constexpr double mostFolders = 40;
    std::vector<std::pair<OutlineItem::Place, NodeId>> placed;
    std::ranges::transform(nodes, std::back_inserter(placed),
                           [&](NodeId id) { return std::pair{outlinePlaceOf(scene, id), id}; });
    std::ranges::sort(placed);
    if (placed.size() > mostRows) {
        const auto [low, high] = std::ranges::minmax(placed, {}, [](const auto& each) { return each.first.second; });
        const double span = high.first.second - low.first.second;
        item.folderWidth = span > mostRows ? std::exp2(std::ceil(std::log2(std::max(256.0, span / mostFolders)))) : 0;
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
