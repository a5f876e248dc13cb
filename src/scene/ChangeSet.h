#pragma once

#include "scene/Scene.h"

namespace brushback {

/// How one scene differs from another. Edits, drags, undo and redo all publish this, and views listen to nothing else.
struct ChangeSet {
    Scene before;
    Scene after;
    // Each in ascending order.
    NodeIds added;
    NodeIds removed;
    NodeIds changed;
    /// Those of `changed` in which more than the placement differs.
    NodeIds reshaped;

    /// Those of `changed` that have another parent, and those that have another parent or another order.
    NodeIds rehomed;
    NodeIds resorted;

    bool isEmpty() const { return added.empty() && removed.empty() && changed.empty(); }
};

/// Costs what differs.
ChangeSet changesBetween(const Scene& before, const Scene& after);

/// The nodes whose geometry must be built anew: those added or reshaped, and entities that have gained or lost a shape,
/// since an entity with none is drawn as a box. Ascending.
NodeIds nodesToRedraw(const ChangeSet& changes);

/// Whether a node that both scenes have means the same in each. Its records can differ even so, because a shape
/// may be stored before or after its offset was applied.
bool hasSameValue(const Scene& first, const Scene& second, NodeId id);

// Both stop at the first real difference.
bool hasSameValues(const Scene& first, const Scene& second);
/// The same values, read from the same text.
bool hasSameContent(const Scene& first, const Scene& second);

} // namespace brushback
