#include "scene/LayerOrder.h"

#include "support/Numbers.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace brushback {

int layerSortIndex(const Scene& scene, NodeId layer)
{
    constexpr int last = std::numeric_limits<int>::max();
    const double index = parseNumber(scene.value(layer, keys::layerSortIndex).value_or("")).value_or(last);
    return index >= 0 && index < last ? static_cast<int>(index) : last;
}

NodeIds sortedLayers(const Hierarchy& tree)
{
    const auto& scene = tree.scene();
    NodeIds layers{tree.layers().begin(), tree.layers().end()};
    std::ranges::sort(layers, {},
                      [&](NodeId id) { return std::pair{layerSortIndex(scene, id), scene.placement(id).order}; });
    return layers;
}

} // namespace brushback
