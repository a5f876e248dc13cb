#pragma once

#include "editing/Files.h"
#include "scene/Definitions.h"
#include "scene/Scene.h"

#include <memory>

namespace brushback {

/// An FGD or a .def file. Whatever goes wrong is among its faults.
std::shared_ptr<const Definitions> loadDefinitions(const Path& file);

/// The file that the world's `_tb_def` names, or else the game profile's, or else our own for Quake.
std::shared_ptr<const Definitions> definitionsFor(const Scene& scene, const Path& map);

/// A path from inside a map, which may be written with backslashes, as seen from the map's folder.
Path resolvePath(std::string_view written, const Path& map);
/// How to write `file` into `map`: relative to it if the level has a file, and with forward slashes.
std::string writtenPath(const Path& file, const Path& map);

} // namespace brushback
