#pragma once

#include "editing/UndoBlock.h"

namespace brushback {

/// Writes the selection, where it stands, as an ordinary map. The level stays as it is.
void savePrefab(const Document& document, const Path& file);
/// Adds an instance, with the file's origin at `position`.
void placePrefab(UndoBlock& block, const Path& file, const Vec3& position);

/// The instances that are selected, hold the selection or lie in it. With nothing selected, all, hidden or not.
NodeIds selectedInstances(const Document& document);
Path prefabFileOf(const Document& document, NodeId instance);

// These act on selectedInstances().

/// Follows the file, and keeps the overrides.
void updatePrefabs(UndoBlock& block);
/// Follows the file, and drops them.
void revertPrefabs(UndoBlock& block);
/// Leaves plain groups.
void unpackPrefabs(UndoBlock& block);
/// Writes one instance to its file, and updates the others. Undo does not take the file back.
void applyPrefab(UndoBlock& block);

} // namespace brushback
