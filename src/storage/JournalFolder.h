#pragma once

#include "game/Files.h"
#include "history/Step.h"

#include <memory>

class QLockFile;

namespace brushback {

/// The right to write to one journal, which one process has at a time.
class JournalClaim {
public:
    /// Nothing if another has it. Fails if the folder cannot be written to.
    static std::optional<JournalClaim> tryFor(const Path& file);
    /// Nothing in either case.
    static std::optional<JournalClaim> ifFree(const Path& file);

    const Path& file() const { return m_file; }
    bool hasJournal() const;

    // These require that the journal is closed.
    void moveJournalTo(const Path& target) const;
    /// Renames the journal so that it is kept but no longer used, and returns its new name.
    Path setJournalAside() const;
    void deleteJournal() const;

private:
    Path m_file;
    std::shared_ptr<QLockFile> m_lock;
};

struct JournalEntry {
    Path file;
    ByteCount size;
    /// Empty for an untitled level, and for a journal that was set aside.
    Path map;
    bool isSetAside = false;
    /// Another map has taken the name of the one that this is the history of.
    bool isReplaced = false;
    /// Of the map as last opened or saved, in hexadecimal.
    std::string mapHash;
    /// What changeTimeOf() and writeTimeOf() gave for it then.
    std::string mapChangeTime;
    std::string mapWriteTime;
    /// Where its last run ended, if any has done anything.
    std::optional<Mark> position;
    std::optional<StepId> savedStep;
    /// Of its newest step.
    StepTime time;
    /// Puts untitled levels in order, whatever the clock has said.
    std::uint64_t serial = 0;

    bool hasUnsavedWork() const { return position && position->step != savedStep; }
};

/// Where journals live, and what they are called. It is never beside a map, where deleted work would leak into
/// archives.
class JournalFolder {
public:
    explicit JournalFolder(Path path) : m_path{std::move(path)} {}
    /// `brushback` in the user's data folder.
    static Path defaultPath();

    /// Slot 1 is the map's own journal; the others serve further instances that have it open at the same time.
    Path fileFor(const Path& map, int slot = 1) const;
    Path newUntitledFile() const;
    static bool isUntitled(const Path& file);
    /// Where the journal of a map that has been replaced waits for that of the new one to take it in.
    Path newReplacedFile(const Path& map) const;
    /// Where a further journal can wait for the same.
    Path newFurtherFile(const Path& map) const;

    /// Each newest first. Files that only look like journals are passed over.
    std::vector<JournalEntry> entries() const { return entriesStartingWith(""); }
    std::vector<JournalEntry> untitledEntries() const;
    std::vector<JournalEntry> furtherEntriesFor(const Path& map) const;
    /// Nothing if the map has no journal of its own that can be read.
    std::optional<JournalEntry> entryFor(const Path& map) const;
    /// For the untitled level that is now the newest.
    Mark nextSerial() const;

private:
    std::vector<JournalEntry> entriesStartingWith(const std::string& prefix) const;

    Path m_path;
};

} // namespace brushback
