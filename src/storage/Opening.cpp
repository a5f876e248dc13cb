#include "storage/Opening.h"

#include "document/Marks.h"
#include "support/Failure.h"

#include <utility>

namespace brushback {
void keepInItsHistory(const Path& map, const Path& journalFolder, const HistoryLimits& limits)
{
    const auto entry = journalFolder.empty() ? std::nullopt : JournalFolder{journalFolder}.entryFor(map);
    try {
        if (entry && entry->mapHash != hexOf(hashOf(readFile(ordinaryFile(map))))) {
            openDocument(map, {.limits = limits, .journalFolder = journalFolder});
        }
    } catch (const Failure&) { // NOLINT(bugprone-empty-catch): it is gone, or no map that a history could hold
    }
}

std::unique_ptr<MapDocument> newDocument(const ReadMap& level, const MapOptions& options)
{
    JournalKeeper keeper{options.journalFolder};
    auto document = std::make_unique<MapDocument>(level, options, std::move(keeper));
    document->startJournal();
    return document;
}

std::unique_ptr<MapDocument> newDocument(const Dialect& dialect, const MapOptions& options)
{
    return newDocument(readMap(emptyLevel(dialect)), options);
}

std::unique_ptr<MapDocument> openDocument(const Path& path, const MapOptions& options, const Progress& progress)
{
    FileVersion version{stampOf(path)};
    auto text = readFile(path);
    version.hash = hashOf(text);
    JournalKeeper keeper{options.journalFolder, path};
    const auto takeLevel = [&] { return readNamedMap(path, std::exchange(text, {}), progress); };

    std::optional<ReadMap> level;
    auto history = keeper.resume(version.hash, options.limits, [&](StepId saved) {
        try {
            level = takeLevel();
            requireContent(*level);
        } catch (const Failure& failure) {
            throw Failure{"{}{}. What it last held is step {} of its history, which 'brushback-cli checkout' can write",
                          level ? utf8Of(path) + ": " : "", failure.what(), number(saved)};
        }
    });
    if (!history) {
        auto document =
            std::make_unique<MapDocument>(level ? std::move(*level) : takeLevel(), options, std::move(keeper));
        document->finishOpening(path, version);
        return document;
    }
    auto document = std::make_unique<MapDocument>(std::move(history), options, std::move(keeper));
    document->finishResuming(path, version, level ? &level->scene : nullptr);
    return document;
}

} // namespace brushback
