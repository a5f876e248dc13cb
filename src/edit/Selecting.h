#pragma once

#include "edit/Visibility.h"

namespace brushback {

/// False for the world and layers, for what is hidden or locked, and for what lies outside the open group.
bool isSelectable(const Level& level, NodeId id);

/// What a click on `id` selects: the outermost closed group around it, or itself.
NodeId clickTarget(const Level& level, NodeId id);
/// The click targets of those that are selectable.
NodeIds clickTargets(const Level& level, const NodeIds& nodes);
/// The node or one of its ancestors is selected.
bool isWithinSelection(const Level& level, NodeId id);

/// The selection without what is hidden or locked, and with each brush entity whose shapes are all in it. Fails if that
/// leaves nothing.
NodeIds selectedRoots(const Level& level);
/// What a tool acts on: those and all below them, ascending. What is hidden or locked is left out, and so is whatever
/// holds any such, though not the rest of its contents.
NodeIds affectedNodes(const Level& level);

/// The brushes among those.
NodeIds selectedBrushes(const Level& level);

/// The editable objects in `group`, or in the whole level for NodeId::None, that are not selected.
NodeIds unselectedObjects(const Level& level, NodeId group);

void selectAll(Level& level);
void invertSelection(Level& level);
/// Exactly these, wherever they are.
void selectIds(Level& level, const NodeIds& ids);
void selectByClassname(Level& level, std::string_view classname);
/// Among those that can be selected.
NodeIds shapesWithTexture(const Level& level, std::string_view texture);
void selectByTexture(Level& level, std::string_view texture);
/// The innermost node on that line of the file, which holds `saved`.
void selectByLine(Level& level, const Scene& saved, std::size_t line);
void selectSiblings(Level& level);

} // namespace brushback
