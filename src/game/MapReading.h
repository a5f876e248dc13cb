#pragma once

#include "formats/MapReader.h"
#include "game/Files.h"

namespace brushback {

// A failure names the file, the line and the cause.

ReadMap readMapFile(const Path& path, const Progress& progress = {});
/// `text` is what the file holds.
ReadMap readNamedMap(const Path& path, std::string_view text, const Progress& progress = {});

} // namespace brushback
