#pragma once

#include "scene/Scene.h"

namespace brushback {

/// Makes a tree of a file's flat list of entities, by TrenchBroom's layer and group keys, and notes in `info` the
/// world and whether the file is in the tree's order. Whatever names no usable parent goes into the world.
void nestEntities(Scene& scene, const NodeIds& entities, LevelInfo& info);

} // namespace brushback
