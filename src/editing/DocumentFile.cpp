#include "editing/DocumentFile.h"

#include "formats/MapWriter.h"
#include "support/Failure.h"

namespace brushback {

ReadMap readMapFile(const Path& path, const Progress& progress)
{
    const auto text = readFile(path);
    try {
        return readMap(text, progress);
    } catch (const Failure& failure) {
        throw Failure{"{}: {}", path.string(), failure.what()};
    }
}

std::unique_ptr<Document> newDocument(const Dialect& dialect, DocumentOptions options)
{
    return std::make_unique<Document>(readMap(emptyLevel(dialect)), Path{}, std::move(options));
}

std::unique_ptr<Document> openDocument(const Path& path, DocumentOptions options, const Progress& progress)
{
    return std::make_unique<Document>(readMapFile(path, progress), std::filesystem::absolute(path), std::move(options));
}

void saveDocument(Document& document, const Path& path)
{
    document.history().requireNoBlock();
    if (path.empty()) {
        throw Failure{"the level has no file yet: give a name to save it under"};
    }
    exportDocument(document, path);
    document.markSaved(std::filesystem::absolute(path));
}

void exportDocument(const Document& document, const Path& path)
{
    writeFile(path, writeMapBlocks(document.tree()));
}

} // namespace brushback
