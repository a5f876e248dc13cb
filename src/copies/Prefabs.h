#pragma once

#include "edit/Draft.h"

namespace brushback {

/// Writes the selection, where it stands, as an ordinary map. The level stays as it is.
void savePrefab(const Level& level, const Path& file);
/// Adds an instance, with the file's origin at `position`.
void placePrefab(Draft& draft, const Path& file, const Vec3& position);

/// The instances that are selected, hold the selection or lie in it. With nothing selected, all, hidden or not.
NodeIds selectedInstances(const Level& level);
Path prefabFileOf(const Level& level, NodeId instance);

// These act on selectedInstances().

/// Follows the file, and keeps the overrides.
void updatePrefabs(Draft& draft);
/// Follows the file, and drops them.
void revertPrefabs(Draft& draft);
/// Leaves plain groups.
void unpackPrefabs(Draft& draft);
/// Writes one instance to its file, and updates the others. Undo does not take the file back.
void applyPrefab(Draft& draft);

} // namespace brushback
