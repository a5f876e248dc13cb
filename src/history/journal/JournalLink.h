#pragma once

#include "history/StepDeque.h"
#include "history/journal/Journal.h"
#include "support/Failure.h"

#include <future>
#include <set>

namespace brushback {

/// Why a journal is behind its history.
struct JournalTrouble {
    std::string message;
    /// It will not catch up, and should be replaced.
    bool isDamaged = false;

    bool operator==(const JournalTrouble&) const = default;
};

/// Keeps a journal up with the steps in memory. No failure to write gets out: it is noted as trouble, and what was not
/// written goes with the next write.
class JournalLink {
public:
    JournalLink(std::unique_ptr<Journal> journal, ChunkStore& store, const StepDeque& steps, StepId firstUnwritten);
    JournalLink(const JournalLink&) = delete;
    JournalLink& operator=(const JournalLink&) = delete;

    bool holds(StepId step) const { return step < m_firstUnwritten; }
    void rewriteFrom(StepId step) { m_firstUnwritten = std::min(m_firstUnwritten, step); }
    void addLooseState(StepId id, const Table& table) { m_looseStates.emplace(id, table); }
    void touchMark(std::string_view name) { m_touchedMarks.emplace(name); }

    /// `similar` is any stored table; the nearer to the unwritten steps, the better.
    void write(const Marks& marks, const Table& similar, bool isInBackground = false);
    /// False for a while after a failure, so that a long backlog is not packed again for every step.
    bool isWorthTrying() const { return !m_trouble || std::chrono::steady_clock::now() >= m_nextTry; }
    void trim(const Trimmer::Client& client);

    /// Runs `read` on the journal, and notes damage before passing it on.
    template <typename Read>
    auto read(Read read)
    {
        finishBackgroundWrite();
        try {
            return read(*m_journal);
        } catch (const Damaged& damage) {
            m_trouble = {damage.what(), true};
            throw Failure{"the journal cannot be read: {}", damage.what()};
        }
    }

    /// Goes on with a copy of the journal.
    void switchTo(std::unique_ptr<Journal> copy) { m_journal = std::move(copy); }

    // Neither waits for a write in the background.
    bool isDeleted() const { return m_journal->isDeleted(); }
    const std::optional<JournalTrouble>& trouble();

private:
    void collect(const Marks& marks, const Table& similar);
    void finishBackgroundWrite();
    void conclude(const std::function<void()>& write);
    bool attempt(const std::function<void()>& work);

    std::unique_ptr<Journal> m_journal;
    ChunkStore& m_store;
    const StepDeque& m_steps;
    StepId m_firstUnwritten;
    std::map<StepId, Table> m_looseStates;
    std::set<std::string, std::less<>> m_touchedMarks;
    std::optional<JournalTrouble> m_trouble;

    std::chrono::steady_clock::time_point m_lastTry;
    std::chrono::steady_clock::time_point m_nextTry;

    std::optional<Journal::Batch> m_batch;
    /// Last, so that it is waited for before the rest goes.
    std::future<void> m_backgroundWrite;
};

} // namespace brushback
