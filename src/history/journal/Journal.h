#pragma once

#include "history/Step.h"
#include "history/StepTree.h"
#include "history/journal/DiskChunks.h"
#include "history/journal/LogFlusher.h"

namespace brushback {

struct StepRow {
    StepInfo info;
    /// A state that is kept for its own sake: it has no parent, and cannot be undone.
    bool isLoose = false;
    /// By Side.
    std::array<DiskId, 2> roots{};
    std::array<std::string, 2> viewStates;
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
    StepTree tree();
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
    bool wouldTrimAt(ByteCount cap);
    bool isOverCap();
    /// Drops the oldest steps until about a quarter of the cap is free, and shrinks the file. The newest step stays,
    /// and so do `present` and the states that marks keep. Returns the oldest step that is left.
    StepId trim(StepId present);

    /// Chunks keep their numbers in the copy. `file` must not exist.
    void copyTo(const std::filesystem::path& file);

private:
    void writeRow(const StepRow& row);
    void keepAsLoose(StepId state);
    ByteCount size();

    Database m_database;
    SnapshotReader m_snapshots{m_database};
    std::optional<LogFlusher> m_flusher;
    DiskId m_nextDiskId = DiskId::None;
    ByteCount m_cap = ByteCount::mebibytes(1024);
    /// If what must be kept is larger than the cap, the next trim waits until there is something to gain.
    ByteCount m_sizeAfterTrim;
};

} // namespace brushback
