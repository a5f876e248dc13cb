#pragma once

#include "storage/MapDocument.h"

namespace brushback {

/// Where an earlier run ended.
struct Recovery {
    StepId step = StepId::Start;
    /// For an untitled level, the journal that has it.
    Path untitledJournal;
    StepTime time;
};

/// Unsaved work of a run that died: on this map, or for an untitled level, on any untitled level.
std::optional<Recovery> findInterruptedWork(const MapDocument& document);
/// However the last run ended.
Recovery findLastRun(const MapDocument& document);

void recover(MapDocument& document, const Recovery& recovery);
/// The work stays in its journal, but is not offered again.
void dismiss(MapDocument& document, const Recovery& recovery);

/// Maps, newest first, that no window has open and whose last run died with unsaved work.
std::vector<JournalEntry> findInterruptedMaps(const Path& journalFolder);
/// The work stays in its journal, but is not offered again.
void dismiss(const JournalEntry& interruptedMap);

bool wasInterrupted(const Mark& position);

} // namespace brushback
