#pragma once

#include "scene/Hierarchy.h"

namespace brushback {

/// The layer's `_tb_layer_sort_index`. Without a usable one it comes after all that have one, as in TrenchBroom.
int layerSortIndex(const Scene& scene, NodeId layer);

/// As a list shows them: by sort index, and then in the order of the file.
NodeIds sortedLayers(const Hierarchy& tree);

} // namespace brushback
