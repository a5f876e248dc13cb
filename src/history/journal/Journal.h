#pragma once

#include "history/Step.h"
#include "history/StepTree.h"
#include "history/journal/DiskChunks.h"
#include "history/journal/LogFlusher.h"
#include "history/journal/Trimmer.h"

namespace brushback {

struct StepRow {
    StepInfo info;
    /// A state that is kept for its own sake: it has no parent, and cannot be undone.
    bool isLoose = false;
    /// By Side.
    std::array<DiskId, 2> roots{};
    ViewStates viewStates;
};

/// A history's file: one SQLite database. docs/journal-format.md describes it. Only one process may write to it, which
/// is for the application to ensure; any number may read.
class Journal {
public:
    static constexpr int formatVersion = 1;

    /// For writing, it is made if there is none, readable by its owner alone. Throws Damaged if the file is no journal
    /// of this version.
    Journal(const std::filesystem::path& file, Database::Access access);

    std::optional<StepRow> row(StepId id);
    /// Oldest first, without the loose states.
    std::vector<StepInfo> steps();
    std::vector<StepId> stepsOfKind(StepKind kind);
    StepTree tree();
    bool hasState(StepId state) { return row(state) || tree().redoChild(state); }
    /// Nothing if the journal is empty.
    std::optional<StepId> newest();
    Marks marks();
    std::optional<Mark> mark(std::string_view name);
    SnapshotReader& snapshots() { return m_snapshots; }
    /// For a reader that has no History.
    Table tableAt(StepId state, const Table& similar = {});
    /// While it lasts, reads see the journal as it was at the first.
    Database::Transaction beginReading() { return Database::Transaction{m_database}; }

    /// All that one transaction writes.
    struct Batch {
        ChunkBatch chunks;
        /// Rows from here on are replaced.
        StepId firstReplaced;
        std::vector<StepRow> rows;
        /// Nothing removes the mark.
        std::vector<std::pair<std::string, std::optional<Mark>>> marks;
    };
    /// For ChunkBatch.
    DiskId nextDiskId();
    void write(const Batch& batch, bool isInBackground = false);

    void setMark(std::string_view name, const std::optional<Mark>& mark);

    void setCap(ByteCount cap);
    /// Without the log.
    ByteCount size();
    /// No less than size(), and nearly free, where asking for that would be a fifth of a step.
    ByteCount sizeAtMost();
    /// Only for writing.
    Trimmer& trimmer() { return *m_trimmer; }

    struct Cut {
        /// The oldest step that is left.
        StepId oldest;
        bool isComplete;
    };
    /// Drops the oldest few steps before `end`. The newest step stays, and so do `present` and the states that marks
    /// keep.
    Cut dropSomeSteps(StepId end, StepId present);
    /// Drops the first few of these chunks, from the file and from the list.
    void dropSomeChunks(std::deque<DiskId>& chunks);
    void truncateLog() { m_flusher->truncateLog(); }

    /// Only for writing. Returns once all that has been written is on the disk.
    void sync() { m_flusher->syncNow(); }
    /// Only for writing, which may go on meanwhile. Whether the database or its log is no longer under its name.
    bool isDeleted() const;

    /// Chunks keep their numbers in the copy. `file` must not exist.
    void copyTo(const std::filesystem::path& file);

private:
    void writeRow(const StepRow& row);
    void keepAsLoose(StepId state);
    void commit(Database::Transaction& transaction);

    Database m_database;
    /// A connection that no other thread uses, for isDeleted().
    std::optional<Database> m_watch;
    SnapshotReader m_snapshots{m_database};
    std::optional<LogFlusher> m_flusher;
    std::optional<Trimmer> m_trimmer;
    DiskId m_nextDiskId = DiskId::None;
    std::optional<ByteCount> m_knownSize;
};

} // namespace brushback
