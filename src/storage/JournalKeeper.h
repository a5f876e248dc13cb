#pragma once

#include "history/History.h"
#include "storage/JournalFolder.h"

namespace brushback {

/// Finds, claims, replaces and closes the journal of one document. Nothing that goes wrong with a journal gets out
/// as a failure, except from adopt(): the level is edited without it, under a warning.
class JournalKeeper {
public:
    /// Without a folder there is no journal. Without a map, the level is untitled.
    explicit JournalKeeper(Path folder = {}, const Path& map = {});

    /// The map's history, at the state that has this content. If none has, `readOutsideChange` is called, and the
    /// history is at the state last saved. Null if there is no usable journal.
    std::unique_ptr<History> resume(const Hash& mapHash, const HistoryLimits& limits,
                                    const std::function<void(StepId saved)>& readOutsideChange);
    /// After another program has put this content into the file: if it is a map that has been moved here, makes a
    /// further journal of that map's, and returns true.
    bool fetchMovedJournal(const Hash& mapHash);
    /// Spares the next opening the search for a moved journal, unless the file changes.
    void noteFileTime(History& history) const;
    /// Leaves this journal for an untitled level's, and returns that history where its last run ended.
    std::unique_ptr<History> adopt(History& history, const Path& untitledJournal);
    /// Starts a new journal for a history that has none.
    void start(History& history);
    /// After Save As: goes on in a copy, and leaves the original map its own.
    void moveTo(History& history, const Path& map);
    /// Replaces a journal that is damaged or deleted, and tries again what has failed. Cheap if all is well.
    void maintain(History& history);
    /// Notes that the run has ended as the user wished.
    void close(History& history);
    void forget(History& history);
    /// An empty folder turns the journal off.
    void setFolder(History& history, const Path& folder);

    const Path& folder() const { return m_folder; }
    /// Empty if there is none.
    Path file() const { return m_claim ? m_claim->file() : Path{}; }
    /// The map's own journal, rather than a further instance's.
    bool isFirstInstance() const;

    /// Why steps are not reaching the disk; empty if they are.
    std::string warning(const History& history) const;
    /// What the user should be told once.
    std::vector<std::string> takeNotices() { return std::exchange(m_notices, {}); }

private:
    void attempt(const std::function<void()>& work);
    JournalClaim claimFreeSlot(bool mustBeUnused) const;
    std::optional<JournalClaim> copyMoved(const Hash& mapHash);
    void takeUpMovedJournal(const Hash& mapHash);
    void continueInCopy(History& history, JournalClaim claim);
    void finishMove(History& history);
    void replaceDeleted(History& history);
    void replaceDamaged(History& history);
    void setAside(std::string_view why);
    void dropOldUntitledJournals() const;

    Path m_folder;
    Path m_map;
    std::optional<JournalClaim> m_claim;
    /// The history is still going into the journal of the name that the map had before a Save As.
    bool m_isMoveDue = false;
    bool m_hasMissedMovedJournal = false;
    /// Why the journal could not be started, moved or replaced, and when to try again.
    std::string m_failure;
    std::chrono::steady_clock::time_point m_nextTry;
    std::vector<std::string> m_notices;
};

} // namespace brushback
