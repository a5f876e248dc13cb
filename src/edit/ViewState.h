#pragma once

#include "scene/Selection.h"

#include <set>

namespace brushback {

/// Kinds of object that can be taken out of view.
enum class Filter : std::uint8_t { Clip, Triggers, Sky, Entities, Detail };

/// Like the selection, this is outside the snapshots: changing it is no step, and undo leaves it alone.
struct ViewState {
    /// Each with all below it.
    Selection hidden;
    Selection locked;
    /// The group whose contents are being edited.
    NodeId openGroup = NodeId::None;

    std::set<Filter> filters;

    bool operator==(const ViewState&) const = default;
};

} // namespace brushback
