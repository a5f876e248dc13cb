#pragma once

#include "editing/Document.h"

namespace brushback {

/// False for the world and layers, and for whatever lies in a hidden or locked layer.
bool isSelectable(const Document& document, NodeId id);
bool isVisible(const Document& document, NodeId id);

/// What a click on `id` selects: the outermost group around it, or itself.
NodeId clickTarget(const Document& document, NodeId id);
/// The click targets of those that are selectable.
NodeIds clickTargets(const Document& document, const NodeIds& nodes);
/// The node or one of its ancestors is selected.
bool isWithinSelection(const Document& document, NodeId id);

/// The selection, with each brush entity whose shapes are all in it. Fails if there is none.
NodeIds selectedRoots(const Document& document);
/// Those and all below them, ascending.
NodeIds affectedNodes(const Document& document);

/// The brushes among those.
NodeIds selectedBrushes(const Document& document);

void selectAll(Document& document);
void invertSelection(Document& document);
/// Exactly these, wherever they are.
void selectIds(Document& document, const NodeIds& ids);
void selectByClassname(Document& document, std::string_view classname);
void selectByTexture(Document& document, std::string_view texture);
/// The innermost node on that line of the file, as last opened or saved.
void selectByLine(Document& document, std::size_t line);
void selectSiblings(Document& document);

} // namespace brushback
