#pragma once

#include "edit/Draft.h"

namespace brushback {

// Layers and groups are stored as TrenchBroom stores them.

void groupSelection(Draft& draft, std::string_view name);
void ungroupSelection(Draft& draft);

/// Makes the layer if there is none of that name, moves any selection into it, and makes it the active one.
void useLayer(Draft& draft, std::string_view name);
/// The world stands for the default layer.
void activateLayer(Draft& draft, NodeId layer);
NodeId activeLayerOf(const Hierarchy& tree);

/// Makes a brush entity of the selected shapes, or hands them back to what holds their entity.
void tieSelection(Draft& draft, std::string_view classname);
void untieSelection(Draft& draft);

/// Moves the selection into `parent`: before one of its children, or else to the end.
void reparentSelection(Draft& draft, NodeId parent, std::optional<NodeId> before);

/// Where new objects go: the open group, or else the active layer. Fails if that is hidden or locked.
NodeId homeForNewObjects(Draft& draft);
/// Sets a node's parent, and the keys that say so in the file.
void setParent(Scene& scene, NodeId id, NodeId parent);
/// One more than the largest `_tb_id` that the level has or names.
double freeContainerId(const Hierarchy& tree);
/// TrenchBroom would drop a group or layer that has the id of an earlier one.
void renumberRepeatedIds(Draft& draft);
NodeId addGroup(Draft& draft, std::string_view name, NodeId parent);
/// Fails if groups nest too deeply at or below these.
void requireShallow(const Hierarchy& tree, const NodeIds& nodes);

} // namespace brushback
