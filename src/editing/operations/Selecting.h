#pragma once

#include "editing/operations/Visibility.h"

namespace brushback {

/// False for the world and layers, for what is hidden or locked, and for what lies outside the open group.
bool isSelectable(const Document& document, NodeId id);

/// What a click on `id` selects: the outermost closed group around it, or itself.
NodeId clickTarget(const Document& document, NodeId id);
/// The click targets of those that are selectable.
NodeIds clickTargets(const Document& document, const NodeIds& nodes);
/// The node or one of its ancestors is selected.
bool isWithinSelection(const Document& document, NodeId id);

/// The selection without what is hidden or locked, and with each brush entity whose shapes are all in it. Fails if that
/// leaves nothing.
NodeIds selectedRoots(const Document& document);
/// What a tool acts on: those and all below them, ascending. What is hidden or locked is left out, and so is whatever
/// holds any such, though not the rest of its contents.
NodeIds affectedNodes(const Document& document);

/// The brushes among those.
NodeIds selectedBrushes(const Document& document);

/// The editable objects in `group`, or in the whole level for NodeId::None, that are not selected.
NodeIds unselectedObjects(const Document& document, NodeId group);

void selectAll(Document& document);
void invertSelection(Document& document);
/// Exactly these, wherever they are.
void selectIds(Document& document, const NodeIds& ids);
void selectByClassname(Document& document, std::string_view classname);
/// Among those that can be selected.
NodeIds shapesWithTexture(const Document& document, std::string_view texture);
/// The innermost node on that line of the file, as last opened or saved.
void selectByLine(Document& document, std::size_t line);
void selectSiblings(Document& document);

} // namespace brushback
