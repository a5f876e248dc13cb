#pragma once

#include "storage/JournalFolder.h"

namespace brushback {

/// Changes when a file is written or renamed, so that a map that has stayed in place need not look for another's
/// journal.
std::string changeTimeOf(const Path& map);
/// Stays when a file is renamed, and so tells it from others of the same content.
std::string writeTimeOf(const Path& map);

/// The journals, best first, of maps that seem to have become this one: they were last saved with this content, and
/// have left their place. Those that `map` has had a copy of already are left out.
std::vector<JournalEntry> findMovedJournals(const JournalFolder& folder, const Path& map, const Hash& content);
/// Whether the map's own journal knows of that content, and so stays its own beside a moved one.
bool hasSeenSaved(const JournalFolder& folder, const Path& map, const Hash& content);

/// Copies it, and the further journals of its map, into further journals of `map`, and returns the first. The
/// originals stay, since their map may only be away for a while.
JournalClaim copyMovedJournal(const JournalFolder& folder, const JournalEntry& moved, const Path& map);

} // namespace brushback
