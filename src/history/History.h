#pragma once

#include "history/StepDeque.h"
#include "history/StepTree.h"
#include "history/Table.h"

#include <filesystem>
#include <memory>

namespace brushback {

class Journal;
class JournalLink;
struct JournalTrouble;

struct HistoryLimits {
    /// Bounds all that is stored except the newest snapshot and the states that marks keep. The newest step stays even
    /// if it alone is larger, unless a journal has it, and so do all steps that a journal has yet to take.
    ByteCount memoryCap = ByteCount::mebibytes(256);
    /// In memory.
    std::optional<std::size_t> mostSteps;
    ByteCount diskCap = ByteCount::mebibytes(1024);
};

/// Undo for any document that can be kept in a Table. Each step is a snapshot of the whole table, yet costs time and
/// memory only for the records that changed. With a journal, each step is on disk by the time it has ended, and stays
/// reachable there after it has left memory. A step, undo or jump that runs out of memory happens wholly or not at all.
class History {
public:
    static constexpr std::size_t deepestNesting = 1000;
    /// The history keeps this mark on the present from the first step or jump on.
    static constexpr std::string_view positionMark = "position";

    explicit History(const Table& start, const HistoryLimits& limits = {});
    /// Goes on with a journal's history, at one of its states.
    History(std::unique_ptr<Journal> journal, StepId state, const HistoryLimits& limits = {});
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    ~History();

    /// Opens a block. Inside another block it only counts: the outermost name and view state win.
    void undoStart(std::string_view name, std::string_view viewState = {}, StepKind kind = StepKind::Edit);
    /// Closes the innermost block. The outermost makes `edited` the present, as a step if it differs; returns whether.
    bool undoEnd(const Table& edited, std::string_view viewState = {});
    /// Closes every open block without a step, and returns the view state from the start of the outermost.
    std::string undoCancel();
    std::size_t blockDepth() const { return m_blockDepth; }
    void requireNoBlock() const;

    /// Makes one step of the newest two, or none if they cancel out. The newest must be current, and follow the other.
    void mergeNewestSteps(std::string_view name);

    /// Adds a step after `info.parent`, which may be any state, and stays at the present. Returns its number.
    StepId addBranch(StepInfo info, const Table& table, const ViewStates& viewStates);
    /// Makes redo lead towards `state`, as if it had just been visited.
    void leadRedoTo(StepId state);

    /// These change table() and return the view state that belongs to it. They cost what differs between the two
    /// snapshots, however many steps lie between.
    std::string performUndo(std::size_t count = 1);
    std::string performRedo(std::size_t count = 1);
    std::string jumpTo(StepId state);

    /// The present, without the edits of any open block.
    const Table& table() const { return m_table; }
    /// Any state, without going there. It shares what it can with `similar`.
    Table tableAt(StepId state, const Table& similar) const;
    bool hasState(StepId state) const;

    StepId current() const { return m_current; }
    StepId newest() const { return m_newest; }
    const StepTree& tree() const { return m_tree; }
    /// Nothing if there is no such step, or it cannot be read.
    std::optional<StepInfo> step(StepId id) const;
    std::optional<StepInfo> undoStep() const { return step(m_current); }
    std::optional<StepInfo> redoStep() const;
    /// Every step that is held, oldest first.
    std::vector<StepInfo> steps() const;

    const Marks& marks() const { return m_marks; }
    std::optional<Mark> mark(std::string_view name) const;
    /// Nothing removes it. It reaches the journal with the next step, jump or writeJournal().
    void setMark(std::string_view name, std::optional<Mark> mark);

    const HistoryLimits& limits() const { return m_limits; }
    void setLimits(const HistoryLimits& limits);
    /// Whether these limits would drop steps for good.
    bool wouldLoseSteps(const HistoryLimits& limits) const;
    /// What counts against the memory cap.
    ByteCount memoryUsed() const;
    /// Whether every chunk is counted as often as it is used. O(history).
    bool countsAddUp() const;
    const ChunkStore& store() const { return m_store; }

    /// Starts an empty journal with all that is in memory, on another thread.
    void startJournal(std::unique_ptr<Journal> journal);
    /// Goes on with a copy of the journal, and leaves the original as it is.
    void continueInCopy(const std::filesystem::path& file);
    /// Steps that only the journal has are forgotten.
    void stopJournal();
    /// For a history that is to outlive its journal: reads the states that marks keep into memory, as far as it can.
    void loadMarkedStates();
    /// While a journal is expected but has not started, no step leaves memory.
    void expectJournal(bool isExpected) { m_expectsJournal = isExpected; }
    bool hasJournal() const { return m_journal != nullptr; }
    /// Writes what the journal lacks. Like every write, it notes a failure as trouble rather than throw.
    void writeJournal();
    /// The same, unless it has failed only a moment ago.
    void catchUpJournal();
    /// Returns once what has been written would outlast a power cut.
    void syncJournal();
    /// Whether its files have been deleted, so that what is written would go with this process.
    bool isJournalDeleted() const;
    /// Null if all is well.
    const JournalTrouble* journalTrouble() const;

private:
    /// One end of a step, from memory or from the journal.
    struct Place {
        StepId step;
        Side side;
    };

    /// A state that has outlived its step.
    struct KeptState {
        Table table;
        std::string viewState;
    };

    [[noreturn]] static void failNoStep(StepId state);
    std::optional<Place> placeOf(StepId state) const;
    const KeptState* keptStateAt(Place place) const;
    void pushStep(const Step& step);
    std::string arrive(StepId state, Place place);
    std::string loadFromJournal(Place place, const Table& similar);
    void setPresent(const Table& table, ChunkId root);
    void exemptPresent();
    void settleAtPresent();
    void forgetStepsBefore(StepId oldest);
    bool isMarkedToKeep(StepId state) const;
    void keepIfWanted(StepId state, Place place);
    void forgetOldestStep();
    void enforceLimits();

    ChunkStore m_store;
    StepDeque m_steps{m_store};
    StepTree m_tree;
    Marks m_marks;
    std::map<StepId, KeptState> m_keptStates;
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
    StepKind m_blockKind = StepKind::Edit;

    std::unique_ptr<JournalLink> m_journal;
    bool m_expectsJournal = false;
};

} // namespace brushback
