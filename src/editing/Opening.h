#pragma once

#include "editing/Document.h"
#include "formats/Dialects.h"

namespace brushback {

/// A failure names the file, the line and the cause.
ReadMap readMapFile(const Path& path, const Progress& progress = {});

/// Before a map that has a history is overwritten: makes a step there of what another program has done to it.
void keepInItsHistory(const Path& map, const Path& journalFolder, const HistoryLimits& limits = {});

/// A level that has no file yet.
std::unique_ptr<Document> newDocument(const ReadMap& level, const DocumentOptions& options = {});
std::unique_ptr<Document> newDocument(const Dialect& dialect, const DocumentOptions& options = {});

/// Shows what the file holds, and goes on with its journal if it has one.
std::unique_ptr<Document> openDocument(const Path& path, DocumentOptions options = {}, const Progress& progress = {});

} // namespace brushback
