#pragma once

#include "editing/Document.h"
#include "formats/Dialects.h"

namespace brushback {

/// A failure names the file, the line and the cause.
ReadMap readMapFile(const Path& path, const Progress& progress = {});

/// A level that has no file yet.
std::unique_ptr<Document> newDocument(const ReadMap& level, const DocumentOptions& options = {});
std::unique_ptr<Document> newDocument(const Dialect& dialect, const DocumentOptions& options = {});

/// Shows what the file holds, and goes on with its journal if it has one.
std::unique_ptr<Document> openDocument(const Path& path, DocumentOptions options = {}, const Progress& progress = {});

} // namespace brushback
