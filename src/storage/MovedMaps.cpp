#include "storage/MovedMaps.h"

#include "document/Marks.h"
#include "history/journal/Journal.h"
#include "support/Failure.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace brushback {
namespace {

/// None if the journal cannot be read.
Marks marksIn(const Path& journalFile)
{
    try {
        return Journal{journalFile, Database::Access::ReadOnly}.marks();
    } catch (const Failure&) {
        return {};
    }
}

/// The mark that a copy gets. It names the original as it is now, so that work done there later is not taken as copied.
std::string copyMarkFor(const JournalEntry& original)
{
    auto summary = fmt::format("{} {}", utf8Of(original.map), original.time.time_since_epoch().count());
    for (const auto& [name, mark] : marksIn(original.file)) {
        summary += fmt::format(" {} {}", name, number(mark.step.value_or(StepId::Start)));
    }
    return std::string{marks::copiedPrefix} + hexOf(hashOf(summary));
}

JournalClaim copyJournal(const JournalEntry& original, const Path& target)
{
    auto claim = JournalClaim::tryFor(target).value();
    try {
        Journal{original.file, Database::Access::ReadOnly}.copyTo(target);
        Journal{target, Database::Access::ReadWrite}.setMark(copyMarkFor(original), Mark{});
    } catch (const Failure&) {
        claim.deleteJournal();
        throw;
    }
    return claim;
}

} // namespace

std::string changeTimeOf(const Path& map)
{
    return std::to_string(QFileInfo{map}.metadataChangeTime().toMSecsSinceEpoch());
}

std::string writeTimeOf(const Path& map)
{
    return std::to_string(stampOf(map).time.time_since_epoch().count());
}

std::vector<JournalEntry> findMovedJournals(const JournalFolder& folder, const Path& map, const Hash& content)
{
    const auto own = folder.fileFor(map);
    const auto isSameFile = [time = writeTimeOf(map)](const JournalEntry& entry) { return entry.mapWriteTime == time; };
    const auto hasLeft = [&](const JournalEntry& entry) {
        return !isPresent(entry.map) || (isSameFile(entry) && writeTimeOf(entry.map) != entry.mapWriteTime);
    };
    auto candidates = folder.entries();
    std::erase_if(candidates, [&](const JournalEntry& entry) {
        return entry.mapHash != hexOf(content) || entry.map.empty() || entry.file == own ||
               entry.file != folder.fileFor(entry.map) || !hasLeft(entry);
    });
    // A map that is moved twice leaves two journals behind, of which the later has all that the earlier has.
    auto copied = marksIn(own);
    for (const auto& entry : candidates) {
        copied.merge(marksIn(entry.file));
    }
    std::erase_if(candidates, [&](const JournalEntry& entry) { return copied.contains(copyMarkFor(entry)); });
    if (std::ranges::any_of(candidates, isSameFile)) {
        std::erase_if(candidates, std::not_fn(isSameFile));
        return candidates;
    }
    // Not every way of moving a file keeps its time.
    std::ranges::stable_partition(candidates,
                                  [&](const JournalEntry& entry) { return entry.map.filename() == map.filename(); });
    candidates.resize(std::min<std::size_t>(candidates.size(), 1));
    return candidates;
}

bool hasSeenSaved(const JournalFolder& folder, const Path& map, const Hash& content)
{
    return marksIn(folder.fileFor(map)).contains(marks::save(content));
}

JournalClaim copyMovedJournal(const JournalFolder& folder, const JournalEntry& moved, const Path& map)
{
    for (const auto& further : folder.furtherEntriesFor(moved.map)) {
        if (!further.isSetAside) {
            copyJournal(further, further.isReplaced ? folder.newReplacedFile(map) : folder.newFurtherFile(map));
        }
    }
    return copyJournal(moved, folder.newFurtherFile(map));
}

} // namespace brushback
