#pragma once

#include "formats/Dialects.h"
#include "game/MapReading.h"
#include "storage/MapDocument.h"

namespace brushback {

/// Before a map that has a history is overwritten: makes a step there of what another program has done to it.
void keepInItsHistory(const Path& map, const Path& journalFolder, const HistoryLimits& limits = {});

/// A level that has no file yet.
std::unique_ptr<MapDocument> newDocument(const ReadMap& level, const MapOptions& options = {});
std::unique_ptr<MapDocument> newDocument(const Dialect& dialect, const MapOptions& options = {});

/// Shows what the file holds, and goes on with its journal if it has one.
std::unique_ptr<MapDocument> openDocument(const Path& path, const MapOptions& options = {},
                                          const Progress& progress = {});

} // namespace brushback
