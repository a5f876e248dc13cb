#pragma once

#include "history/StepDeque.h"
#include "history/StepTree.h"
#include "history/Table.h"

namespace brushback {

struct HistoryLimits {
    /// Bounds all that is stored except the newest snapshot. The newest step stays even if it alone is larger.
    ByteCount memoryCap = ByteCount::mebibytes(256);
    std::optional<std::size_t> mostSteps;
};

/// Undo for any document that can be kept in a Table. Each step is a snapshot of the whole table, yet costs time and
/// memory only for the records that changed.
class History {
public:
    static constexpr std::size_t deepestNesting = 1000;

    explicit History(const Table& start, const HistoryLimits& limits = {});
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    /// Opens a block. Inside another block it only counts: the outermost name and view state win.
    void undoStart(std::string_view name, std::string_view viewState = {});
    /// Closes the innermost block. The outermost makes `edited` the present, as a step if it differs; returns whether.
    bool undoEnd(const Table& edited, std::string_view viewState = {});
    /// Closes every open block without a step, and returns the view state from the start of the outermost.
    std::string undoCancel();
    std::size_t blockDepth() const { return m_blockDepth; }
    void requireNoBlock() const;

    /// Makes one step of the newest two, or none if they cancel out. The newest must be current, and follow the other.
    void mergeNewestSteps(std::string_view name);

    /// These change table() and return the view state that belongs to it. They cost what differs between the two
    /// snapshots, however many steps lie between.
    std::string performUndo(std::size_t count = 1);
    std::string performRedo(std::size_t count = 1);
    std::string jumpTo(StepId state);

    /// The present, without the edits of any open block.
    const Table& table() const { return m_table; }
    StepId current() const { return m_current; }
    const StepTree& tree() const { return m_tree; }
    std::optional<StepInfo> step(StepId id) const;
    std::optional<StepInfo> undoStep() const { return step(m_current); }
    std::optional<StepInfo> redoStep() const;
    /// Every step that is held, oldest first.
    std::vector<StepInfo> steps() const;

    const HistoryLimits& limits() const { return m_limits; }
    void setLimits(const HistoryLimits& limits);
    bool wouldLoseSteps(const HistoryLimits& limits) const;
    /// What counts against the memory cap.
    ByteCount memoryUsed() const;
    const ChunkStore& store() const { return m_store; }

private:
    std::string arrive(StepId state, StepEnd end);
    void setPresent(const Table& table, ChunkId root);
    void exemptPresent();
    void enforceLimits();

    ChunkStore m_store;
    StepDeque m_steps{m_store};
    StepTree m_tree;
    HistoryLimits m_limits;

    Table m_table;
    ChunkId m_root = ChunkId::None;
    StepId m_current = StepId::Start;
    StepId m_newest = StepId::Start;
    Table m_exemptTable;
    ChunkId m_exemptRoot = ChunkId::None;

    std::size_t m_blockDepth = 0;
    std::string m_blockName;
    std::string m_blockViewState;
};

} // namespace brushback
