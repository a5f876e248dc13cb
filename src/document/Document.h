#pragma once

#include "document/Repeats.h"
#include "document/RoundTrip.h"
#include "document/SelectionTrail.h"
#include "document/StepMerger.h"
#include "document/UndoBorders.h"
#include "edit/Draft.h"

namespace brushback {

class DocumentObserver {
public:
    virtual ~DocumentObserver() = default;
    /// After every edit, preview, cancel, undo and redo.
    virtual void sceneChanged(const ChangeSet& /*changes*/) {}
    virtual void selectionChanged() {}
    /// What is hidden or locked, the open group, or the entity definitions.
    virtual void viewStateChanged() {}
    /// The steps, the place among them, the marks, the file or the modified mark may have changed.
    virtual void historyChanged() {}
    /// Follows the others after an undo, a redo or a jump. `description` is like "Undo Move".
    virtual void travelled(const std::string& /*description*/, const ChangeSet& /*changes*/) {}
};

/// The present state of a level, and its history. The scene changes only when a draft is committed, or by travel.
class Document : public Level {
public:
    /// Without a `mergeClock`, quick repeated edits never merge into one step.
    Document(std::unique_ptr<History> history, StepMerger::Now mergeClock, bool pausesAtBorders);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    // Editing. What fails changes nothing, and leaves any block around it open.

    Draft draft() const { return {*this, m_lastId}; }
    /// Makes a draft of the present the new present: as one step, or as part of the open block.
    void commit(Draft draft, std::string_view name, std::string_view aspect = {});
    /// Runs an edit on a draft and commits that.
    void apply(const Edit& edit);
    /// Tells `repeat` of an edit that has just been committed.
    void noteDone(const Edit& edit, const Selection& selectionBefore);
    /// All that was done since the selection changed, as one edit.
    Edit repetition() const;
    /// What edits have had to tell the user, though they have not failed.
    std::vector<std::string> takeEditNotices() { return std::exchange(m_notices, {}); }

    // A preview is shown in place of the present, which it leaves alone. It lasts until the present is changed.

    void preview(Draft draft);
    void endPreview();
    /// What the observer is told of: the preview, or else the present.
    const Level& shown() const { return m_preview ? static_cast<const Level&>(*m_preview) : *this; }

    // A block makes one step of all that is committed inside it. Blocks nest, and the outermost name holds.

    void undoStart(std::string_view name);
    void undoEnd() { endBlock({}); }
    /// Closes every open block, and goes back to before the outermost.
    void undoCancel();
    bool isInBlock() const { return m_history->blockDepth() > 0; }

    // Travel.

    /// Throws UndoPaused at a border.
    void performUndo(std::size_t count = 1);
    void performRedo(std::size_t count = 1);
    void jumpTo(StepId step);
    /// The same, without telling the observer that it has travelled.
    void slideTo(StepId step);
    UndoBorders& borders() { return m_borders; }

    const History& history() const { return *m_history; }
    Scene sceneAt(StepId step) const { return Scene{m_history->tableAt(step, m_history->table())}; }
    void setLimits(const HistoryLimits& limits);
    void setMark(std::string_view name, std::optional<Mark> mark) { setMarks({{std::string{name}, std::move(mark)}}); }
    void setMarks(const std::vector<std::pair<std::string, std::optional<Mark>>>& changes);

    /// The counter lives outside the snapshots and only grows, so branches never share an id.
    NodeId newId();
    void reserveIdsUpTo(NodeId last);

    // What is selected and shown. None of it is a step, and redo stays.

    void select(Selection selection) override;
    /// For a selection that is still being made, and is not to be noted among the recent ones.
    void previewSelection(Selection selection);
    void selectPrevious();
    void selectNext();
    void setViewState(ViewState state) override;
    void reloadDefinitions();
    void reloadTextures();

    void setObserver(DocumentObserver* observer);
    /// Ends any preview, and tells the observer what has changed since it was last told.
    ChangeSet publish();

protected:
    /// The state whose spelling of numbers an edit that returns to them is given.
    virtual const Scene& writtenScene() const = 0;
    /// After travel, and before the observer is told.
    virtual void noteArrival() = 0;

    History& writableHistory() { return *m_history; }
    /// The scene stays as it is.
    void replaceHistory(std::unique_ptr<History> history);
    /// Takes the scene from the history. An empty description is not announced.
    void arrive(const std::string& description, std::string_view selection);
    void interruptMerging() { m_merger.interrupt(); }

private:
    struct OpenBlock {
        StepMerger::Clock::time_point start;
        Selection selection;
    };

    ChangeSet publishShown();
    Scene tidied(const Draft& draft, std::string_view aspect);
    void endBlock(std::string_view aspect);
    void mergeWithLastStep(const Scene& before, std::string_view aspect);
    void walkTrail(std::optional<Selection> found, std::string_view which);

    std::unique_ptr<History> m_history;
    NodeId m_lastId;
    SelectionTrail m_trail;
    Repeats m_repeats;
    std::vector<std::string> m_notices;
    OpenBlock m_block;
    RoundTrip m_roundTrip;
    StepMerger m_merger;
    StepMerger::Now m_mergeClock;
    UndoBorders m_borders;

    std::optional<Draft> m_preview;
    DocumentObserver* m_observer = nullptr;
    Scene m_publishedScene;
    Selection m_publishedSelection;
};

} // namespace brushback
