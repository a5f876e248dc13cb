#pragma once

#include "edit/Level.h"
#include "scene/ChangeSet.h"

namespace brushback {

// A node is hidden or locked by its layer's flags, or by the view state of itself or an ancestor.
bool isVisible(const Level& level, NodeId id);
bool isLocked(const Level& level, NodeId id);
/// Neither hidden nor locked.
inline bool isEditable(const Level& level, NodeId id)
{
    return isVisible(level, id) && !isLocked(level, id);
}
/// By its own flags or view state alone.
bool isShielded(const Level& level, NodeId id);

/// Whether a filter takes this shape or point entity out of view.
bool isFiltered(const Level& level, NodeId id);
void setFilter(Level& level, Filter filter, bool isOn);

/// NodeId::None if none is open, or it is gone.
NodeId openGroupOf(const Level& level);
void openGroup(Level& level, NodeId group);
/// Goes out to the group around it, and selects the one that was open.
void closeGroup(Level& level);

// These take what they hide or lock out of the selection.
void setHidden(Level& level, const NodeIds& nodes, bool isHidden);
void setLocked(Level& level, const NodeIds& nodes, bool isLocked);
void hideSelection(Level& level);
void lockSelection(Level& level);
/// Hides all but the selection.
void isolateSelection(Level& level);

/// Whether a change has touched anything that is hidden.
bool touchesHidden(const Level& level, const ChangeSet& changes);

} // namespace brushback
