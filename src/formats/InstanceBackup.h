#pragma once

#include "scene/Hierarchy.h"

namespace brushback {

// When TrenchBroom saves a group it drops all keys but its own, and it keeps the world's. So a file repeats each prefab
// instance's keys in the world, under the group's id. A Scene has them on the group alone, which keeps an edit of one
// instance from touching the world.

/// The level as it is to be written.
Scene withInstanceBackups(const Hierarchy& tree);

/// For a level that has just been read: takes the backups out of the world, and gives them to the groups that have lost
/// their keys. Until it is edited, the level is still written as it was read.
void restoreInstances(Scene& scene, const NodeIds& entities);

} // namespace brushback
