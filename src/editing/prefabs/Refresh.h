#pragma once

#include "editing/prefabs/Instance.h"

namespace brushback {

enum class Overrides : std::uint8_t {
    Keep,
    Drop,
    /// The prefab has just been made from this instance, object for object.
    Applied,
};

/// Makes an instance follow its prefab. Objects that both have keep their ids.
void refreshInstance(UndoBlock& block, NodeId instance, const Hierarchy& prefab, Overrides overrides);

/// Fails unless the prefab is still as the instance remembers it.
void requireUpToDate(const Hierarchy& tree, NodeId instance, const Hierarchy& prefab, const Path& file);

} // namespace brushback
