#pragma once

#include "editing/Files.h"
#include "editing/SelectionTrail.h"
#include "editing/StepMerger.h"
#include "formats/MapReader.h"
#include "history/History.h"
#include "scene/ChangeSet.h"
#include "scene/SpatialIndex.h"

namespace brushback {

class DocumentObserver {
public:
    virtual ~DocumentObserver() = default;

    /// After every edit, drag move, cancel, undo and redo.
    virtual void sceneChanged(const ChangeSet& /*changes*/) {}
    virtual void selectionChanged() {}
    /// The steps, the place among them, the file or the modified mark may have changed.
    virtual void historyChanged() {}
    /// Follows the others after an undo, a redo or a jump. `description` is like "Undo Move".
    virtual void travelled(const std::string& /*description*/, const ChangeSet& /*changes*/) {}
};

/// How new and moved things get their textures. Not part of the level.
struct EditSettings {
    std::string texture = "default";
};

struct DocumentOptions {
    HistoryLimits limits;
    /// Lets quick repeated edits merge into one step, by this clock. Scripts leave it empty.
    std::function<StepMerger::Clock::time_point()> mergeClock;
};

/// A scene, its history, its selection and its file. The only way to a writable scene is an UndoBlock.
class Document {
public:
    explicit Document(ReadMap level, Path path = {}, DocumentOptions options = {});

    const Scene& scene() const { return m_scene; }
    /// Both catch up with the scene when asked for, at the cost of what has changed since.
    const Hierarchy& tree() const;
    const SpatialIndex& spatialIndex() const;
    const History& history() const { return m_history; }
    void setLimits(const HistoryLimits& limits);

    const Selection& selection() const { return m_selection; }
    /// Makes no step, and leaves redo alone.
    void select(Selection selection);
    void selectPrevious();
    void selectNext();
    /// Shows a selection that is still being made, and does not note it among the recent ones.
    void previewSelection(Selection selection);

    /// `aspect` names what the block edits, if it may merge with the next that edits the same.
    void undoStart(std::string_view name, std::string_view aspect = {});
    void undoEnd();
    void undoCancel();
    bool isInBlock() const { return m_history.blockDepth() > 0; }

    void performUndo(std::size_t count = 1);
    void performRedo(std::size_t count = 1);
    void jumpTo(StepId step);

    /// Empty for a level that has never been saved.
    const Path& path() const { return m_path; }
    const Scene& savedScene() const { return m_savedScene; }
    bool isModified() const;
    void markSaved(const Path& path);

    EditSettings& settings() { return m_settings; }
    const EditSettings& settings() const { return m_settings; }
    void setObserver(DocumentObserver* observer);

private:
    friend class UndoBlock;

    struct OpenBlock {
        std::string aspect;
        StepMerger::Clock::time_point start;
        Selection selection;
    };

    void mergeWithLastStep(const Scene& before);
    void arrive(const std::string& description, std::string_view selection);
    void walkTrail(std::optional<Selection> found, std::string_view which);
    /// Tells the observer what has changed since it was last told.
    ChangeSet publish();

    Scene m_scene;
    History m_history;
    NodeId m_lastId;
    mutable Hierarchy m_tree;
    mutable SpatialIndex m_spatialIndex;

    Selection m_selection;
    SelectionTrail m_trail;
    EditSettings m_settings;

    OpenBlock m_block;
    /// Counts outermost blocks, so that an UndoBlock can tell that it has been cancelled from elsewhere.
    std::uint64_t m_blockSerial = 0;
    StepMerger m_merger;
    std::function<StepMerger::Clock::time_point()> m_mergeClock;

    Path m_path;
    Scene m_savedScene;

    DocumentObserver* m_observer = nullptr;
    Scene m_publishedScene;
    Selection m_publishedSelection;
};

} // namespace brushback
