#include "storage/Recovery.h"

#include "document/Marks.h"
#include "history/journal/Journal.h"
#include "support/Failure.h"

#include <algorithm>

namespace brushback {
namespace {

/// Unless a window has taken the journal up.
void noteDismissed(const Path& journalFile)
{
    const auto claim = JournalClaim::ifFree(journalFile);
    if (!claim || !claim->hasJournal()) {
        return;
    }
    Journal journal{journalFile, Database::Access::ReadWrite};
    auto position = journal.mark(History::positionMark).value_or(Mark{});
    position.data = marks::closed;
    journal.setMark(History::positionMark, position);
    if (JournalFolder::isUntitled(journalFile)) {
        journal.setMark(marks::serial, JournalFolder{journalFile.parent_path()}.nextSerial());
    }
}

std::optional<Recovery> findUntitled(const MapDocument& document, bool mustBeInterrupted)
{
    const auto& folder = document.journal().folder();
    if (folder.empty()) {
        return std::nullopt;
    }
    for (const auto& entry : JournalFolder{folder}.untitledEntries()) {
        if (entry.hasUnsavedWork() && (!mustBeInterrupted || wasInterrupted(*entry.position)) &&
            JournalClaim::ifFree(entry.file)) {
            return Recovery{*entry.position->step, entry.file, entry.time};
        }
    }
    return std::nullopt;
}

std::optional<Recovery> findOwn(const MapDocument& document)
{
    const auto& position = document.lastRun();
    if (!position || !position->step) {
        return std::nullopt;
    }
    const auto step = document.history().step(*position->step);
    return Recovery{*position->step, {}, step ? step->time : StepTime{}};
}

} // namespace

bool wasInterrupted(const Mark& position)
{
    return position.data.empty() || position.data == marks::interrupted;
}

std::optional<Recovery> findInterruptedWork(const MapDocument& document)
{
    if (document.file().path().empty()) {
        return findUntitled(document, true);
    }
    const auto own = findOwn(document);
    if (!own || !wasInterrupted(*document.lastRun())) {
        return std::nullopt;
    }
    try {
        const auto& saved = document.file().savedScene();
        return hasSameContent(saved, Scene{document.history().tableAt(own->step, saved.table())}) ? std::nullopt : own;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

Recovery findLastRun(const MapDocument& document)
{
    const auto found = document.file().path().empty() ? findUntitled(document, false) : findOwn(document);
    if (found) {
        return *found;
    }
    if (document.file().path().empty()) {
        if (const auto maps = findInterruptedMaps(document.journal().folder()); !maps.empty()) {
            throw Failure{"there is no earlier run to recover without a map, but {} has unsaved work",
                          utf8Of(maps.front().map)};
        }
    }
    throw Failure{"there is no earlier run to recover"};
}

void recover(MapDocument& document, const Recovery& recovery)
{
    if (recovery.untitledJournal.empty()) {
        document.jumpTo(recovery.step);
        document.file().raiseConflictIfOutdated();
        return;
    }
    document.history().requireNoBlock();
    if (document.history().tree().size() > 0 || !document.file().path().empty()) {
        throw Failure{"this level has steps of its own: start a new one to recover another"};
    }
    document.adoptJournal(recovery.untitledJournal);
}

void dismiss(MapDocument& document, const Recovery& recovery)
{
    if (!recovery.untitledJournal.empty()) {
        noteDismissed(recovery.untitledJournal);
    } else if (auto position = document.history().mark(History::positionMark);
               position && position->data == marks::interrupted) {
        position->data = marks::closed;
        document.setMark(History::positionMark, position);
    }
}

std::vector<JournalEntry> findInterruptedMaps(const Path& journalFolder)
{
    std::vector<JournalEntry> found;
    if (journalFolder.empty()) {
        return found;
    }
    for (auto& entry : JournalFolder{journalFolder}.entries()) {
        if (!entry.map.empty() && entry.hasUnsavedWork() && wasInterrupted(*entry.position) &&
            stampOf(entry.map) != FileStamp{} && JournalClaim::ifFree(entry.file)) {
            found.push_back(std::move(entry));
        }
    }
    return found;
}

void dismiss(const JournalEntry& interruptedMap)
{
    noteDismissed(interruptedMap.file);
}

} // namespace brushback
