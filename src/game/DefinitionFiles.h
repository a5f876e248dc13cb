#pragma once

#include "game/Files.h"
#include "scene/Definitions.h"
#include "scene/Scene.h"

#include <memory>

namespace brushback {

/// An FGD or a .def file. Whatever goes wrong is among its faults.
std::shared_ptr<const Definitions> loadDefinitions(const Path& file);

/// The file that the world's `_tb_def` names, or else the game profile's, or else our own for Quake.
std::shared_ptr<const Definitions> definitionsFor(const Scene& scene, const MapLocation& map);

/// What `_tb_def` starts with if it names a file.
constexpr std::string_view externalPrefix = "external:";

} // namespace brushback
