#pragma once

#include "editing/Document.h"

namespace brushback {

// A node is hidden or locked by its layer's flags, or by the view state of itself or an ancestor.
bool isVisible(const Document& document, NodeId id);
bool isLocked(const Document& document, NodeId id);
/// Neither hidden nor locked.
inline bool isEditable(const Document& document, NodeId id)
{
    return isVisible(document, id) && !isLocked(document, id);
}
/// By its own flags or view state alone.
bool isShielded(const Document& document, NodeId id);

/// Whether a filter takes this shape or point entity out of view.
bool isFiltered(const Document& document, NodeId id);
void setFilter(Document& document, Filter filter, bool isOn);

/// NodeId::None if none is open, or it is gone.
NodeId openGroupOf(const Document& document);
void openGroup(Document& document, NodeId group);
/// Goes out to the group around it, and selects the one that was open.
void closeGroup(Document& document);

// These take what they hide or lock out of the selection.
void setHidden(Document& document, const NodeIds& nodes, bool isHidden);
void setLocked(Document& document, const NodeIds& nodes, bool isLocked);
void hideSelection(Document& document);
void lockSelection(Document& document);
/// Hides all but the selection.
void isolateSelection(Document& document);

/// Whether a change has touched anything that is hidden.
bool touchesHidden(const Document& document, const ChangeSet& changes);

} // namespace brushback
