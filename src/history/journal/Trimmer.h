#pragma once

#include "history/ChunkStore.h"
#include "history/journal/Sweep.h"

#include <functional>
#include <future>

namespace brushback {

class Journal;

/// Keeps a journal under its cap without holding up a step. A trim begins a little short of the cap. Another thread
/// does the long reading, and each step does a slice of the writing, after any of which the journal is whole. Only if
/// steps outrun it and reach the cap does one wait for the rest.
class Trimmer {
public:
    /// What a trim needs of the history.
    struct Client {
        /// It stays, as do the newest step and the states that marks keep.
        StepId present;
        const ChunkStore& store;
        /// Told of each cut. It must release those steps' chunks.
        std::function<void(StepId oldest)> forgetStepsBefore;
    };

    Trimmer(Journal& journal, const std::filesystem::path& file);
    Trimmer(const Trimmer&) = delete;
    Trimmer& operator=(const Trimmer&) = delete;
    ~Trimmer() { giveUp(); }

    ByteCount cap() const { return m_cap; }
    void setCap(ByteCount cap);
    static bool wouldTrim(ByteCount size, ByteCount cap);

    /// To be called after each write.
    void keepUp(const Client& client);
    bool isAtWork() const { return m_stage != Stage::Idle; }

private:
    enum class Stage : std::uint8_t { Idle, Measuring, Cutting, Sweeping, Dropping };

    bool startIfDue(StepId present, bool isUrgent);
    void startSweep(Stage stage, bool isUrgent, std::function<void(const Sweep&)> work);
    bool hasSweepEnded(bool isUrgent);
    /// Returns false if there is nothing to do for now.
    bool advance(const Client& client, bool isUrgent);
    void giveUp() noexcept;

    Journal& m_journal;
    Database m_sweepConnection;
    ByteCount m_cap = ByteCount::mebibytes(1024);
    ByteCount m_lastSize;
    /// What the last trim left of the file that it began with. If what must be kept is larger than the cap, the next
    /// waits until there is something to gain.
    std::int64_t m_leftOver = 0;

    Stage m_stage = Stage::Idle;
    std::stop_source m_stop{std::nostopstate};
    std::future<void> m_sweep;
    /// These are the sweeping thread's until it has ended.
    StepId m_oldestToKeep = StepId::Start;
    std::deque<DiskId> m_unusedChunks;
};

} // namespace brushback
