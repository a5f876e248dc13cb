#pragma once

#include "editing/MapFile.h"
#include "editing/Repeats.h"
#include "editing/RoundTrip.h"
#include "editing/SelectionTrail.h"
#include "editing/StepMerger.h"
#include "editing/UndoBorders.h"
#include "editing/ViewState.h"
#include "editing/journal/JournalKeeper.h"
#include "formats/MapReader.h"
#include "game/Links.h"
#include "scene/ChangeSet.h"
#include "scene/SpatialIndex.h"

namespace brushback {

constexpr std::string_view outsideChangeName = "Outside Change";

class TextureCatalog;

class DocumentObserver {
public:
    virtual ~DocumentObserver() = default;

    /// After every edit, drag move, cancel, undo and redo.
    virtual void sceneChanged(const ChangeSet& /*changes*/) {}
    virtual void selectionChanged() {}
    /// What is hidden or locked, the open group, or the entity definitions.
    virtual void viewStateChanged() {}
    /// The steps, the place among them, the marks, the file or the modified mark may have changed.
    virtual void historyChanged() {}
    /// Follows the others after an undo, a redo or a jump. `description` is like "Undo Move".
    virtual void travelled(const std::string& /*description*/, const ChangeSet& /*changes*/) {}
};

/// How new and moved things get their textures. Not part of the level.
struct EditSettings {
    std::string texture = "default";
    bool locksTextures = true;
};

struct DocumentOptions {
    HistoryLimits limits;
    /// Lets quick repeated edits merge into one step, by this clock. Scripts leave it empty.
    std::function<StepMerger::Clock::time_point()> mergeClock;
    /// Empty for no journal.
    Path journalFolder;
    /// Whether undo stops at the opening state and at outside changes until it is told to go on.
    bool pausesAtBorders = false;
};

/// Connects a scene, its history, its selection and its file. The only way to a writable scene is an UndoBlock.
class Document {
public:
    /// Opening.h has the usual ways to get one.
    explicit Document(const ReadMap& level, const DocumentOptions& options = {},
                      JournalKeeper keeper = JournalKeeper{});
    Document(std::unique_ptr<History> history, DocumentOptions options, JournalKeeper keeper);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document();

    const Scene& scene() const { return m_scene; }
    /// These three catch up with the scene when asked for, at the cost of what has changed since.
    const Hierarchy& tree() const;
    const SpatialIndex& spatialIndex() const;

    const LinkIndex& links() const;
    /// As tree() last gave it, which several threads may ask for at once.
    const Hierarchy& lastTree() const { return m_tree; }
    /// Reads the entity definitions again when they are next needed.
    void reloadDefinitions();
    /// Follows the level's `wad` and `_tb_mod` keys, and its folder.
    const std::shared_ptr<const TextureCatalog>& textures() const;
    void reloadTextures();

    const ViewState& viewState() const { return m_viewState; }
    void setViewState(ViewState state);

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
    bool isInBlock() const { return m_history->blockDepth() > 0; }

    /// Throws UndoPaused at a border.
    void performUndo(std::size_t count = 1);
    void performRedo(std::size_t count = 1);
    void jumpTo(StepId step);
    /// The same, without telling the observer that it has travelled. For scrubbing.
    void slideTo(StepId step);
    UndoBorders& borders() { return m_borders; }

    const History& history() const { return *m_history; }
    Scene sceneAt(StepId step) const { return Scene{m_history->tableAt(step, m_history->table())}; }
    void setLimits(const HistoryLimits& limits);
    void setMark(std::string_view name, std::optional<Mark> mark) { setMarks({{std::string{name}, std::move(mark)}}); }
    void setMarks(const std::vector<std::pair<std::string, std::optional<Mark>>>& changes);

    MapFile& file() { return m_file; }
    const MapFile& file() const { return m_file; }
    bool isModified() const { return m_file.isModified(); }

    Repeats& repeats() { return m_repeats; }
    const Repeats& repeats() const { return m_repeats; }
    EditSettings& settings() { return m_settings; }
    const EditSettings& settings() const { return m_settings; }
    /// Something that an edit has to tell the user, though it has not failed.
    void addNotice(std::string notice);
    std::vector<std::string> takeEditNotices() { return std::exchange(m_notices, {}); }
    /// Those and the journal's.
    std::vector<std::string> takeNotices();
    void setObserver(DocumentObserver* observer);
    /// Tells the observer what has changed since it was last told.
    ChangeSet publish();

    // What other programs and earlier runs have done; defined in DocumentOnDisk.cpp.

    /// Looks after the journal and notices a changed file. Call it now and then; it is cheap if all is as it was.
    void checkDisk();
    const JournalKeeper& journal() const { return m_keeper; }
    void startJournal() { m_keeper.start(*m_history); }
    void setJournalFolder(const Path& folder);
    /// Deletes the journal, and starts the history again from the saved and the present state.
    void forgetHistory();
    /// Becomes the untitled level of that journal.
    void adoptJournal(const Path& untitledJournal);

    /// The rest of opening, for a history that starts here.
    void finishOpening(const Path& path, const FileVersion& version);
    /// The rest of opening, for a history from a journal. `read` is the file's content if the journal did not know it.
    void finishResuming(const Path& path, const FileVersion& version, const Scene* read);
    /// The position that the journal had at opening.
    const std::optional<Mark>& lastRun() const { return m_lastRun; }
    void setLastRun(const Mark& position);

    /// A scene that was read from text, with the ids of the nodes in `base` that it matches, and new ids for the rest.
    Scene matched(const Scene& base, const Scene& read);
    /// The counter lives outside the snapshots and only grows.
    NodeId newId();
    void reserveIdsUpTo(NodeId last);

private:
    friend class MapFile;
    friend class UndoBlock;

    /// Adds a step after `parent` that holds another program's version, and stays where it is.
    StepId addOutsideChange(StepId parent, const Scene& scene);
    /// Goes to a step that holds `scene`, keeping the selection.
    void showOutsideChange(StepId step, const Scene& scene);

    struct OpenBlock {
        std::string aspect;
        StepMerger::Clock::time_point start;
        Selection selection;
    };
    /// An open block at any depth.
    struct OpenEdit {
        Scene before;
        bool isTransform;
        bool isKeyEdit;
    };

    void storeLastId();

    void tidyAfter(const OpenEdit& edit);
    void addStep(std::string_view name, StepKind kind, const Scene& scene);
    void absorbJournals();
    void mergeWithLastStep(const Scene& before);
    /// An empty description is not announced.
    void arrive(const std::string& description, std::string_view selection);
    void walkTrail(std::optional<Selection> found, std::string_view which);

    std::unique_ptr<History> m_history;
    Scene m_scene;
    NodeId m_lastId;
    mutable Hierarchy m_tree;
    mutable SpatialIndex m_spatialIndex;
    mutable LinkIndex m_links;
    /// What the tree's definitions were chosen by: `_tb_def`, and the file that it is relative to.
    mutable std::optional<std::pair<std::string, Path>> m_definitionSource;
    mutable std::shared_ptr<const TextureCatalog> m_textures;
    ViewState m_viewState;

    Selection m_selection;
    SelectionTrail m_trail;
    EditSettings m_settings;
    Repeats m_repeats;
    std::vector<std::string> m_notices;

    OpenBlock m_block;
    std::vector<OpenEdit> m_edits;
    RoundTrip m_roundTrip;
    /// The scene as of the last UndoBlock::reconcile().
    Scene m_reconciled;
    /// Counts outermost blocks, so that an UndoBlock can tell that it has been cancelled from elsewhere.
    std::uint64_t m_blockSerial = 0;
    StepMerger m_merger;
    std::function<StepMerger::Clock::time_point()> m_mergeClock;
    UndoBorders m_borders;

    MapFile m_file{*this};
    JournalKeeper m_keeper;
    std::optional<Mark> m_lastRun;

    DocumentObserver* m_observer = nullptr;
    Scene m_publishedScene;
    Selection m_publishedSelection;
};

} // namespace brushback
