#pragma once

#include "editing/Document.h"
#include "formats/Dialects.h"

namespace brushback {

/// A failure names the file, the line and the cause.
ReadMap readMapFile(const Path& path, const Progress& progress = {});

std::unique_ptr<Document> newDocument(const Dialect& dialect, DocumentOptions options = {});
std::unique_ptr<Document> openDocument(const Path& path, DocumentOptions options = {}, const Progress& progress = {});

/// On failure the old file and the modified mark stay as they were.
void saveDocument(Document& document, const Path& path);
/// Writes exactly what a save would, and leaves the document alone.
void exportDocument(const Document& document, const Path& path);

} // namespace brushback
