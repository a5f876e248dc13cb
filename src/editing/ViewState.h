#pragma once

#include "scene/Selection.h"

namespace brushback {

/// Like the selection, this is outside the snapshots: changing it is no step, and undo leaves it alone.
struct ViewState {
    /// Each with all below it.
    Selection hidden;
    Selection locked;
    /// The group whose contents are being edited.
    NodeId openGroup = NodeId::None;

    bool operator==(const ViewState&) const = default;
};

} // namespace brushback
