#pragma once

#include "document/Document.h"
#include "formats/MapReader.h"
#include "storage/JournalKeeper.h"
#include "storage/MapFile.h"

namespace brushback {

constexpr std::string_view outsideChangeName = "Outside Change";

struct MapOptions {
    HistoryLimits limits;
    /// Lets quick repeated edits merge into one step, by this clock. Scripts leave it empty.
    StepMerger::Now mergeClock;
    /// Empty for no journal.
    Path journalFolder;
    /// Whether undo stops at the opening state and at outside changes until it is told to go on.
    bool pausesAtBorders = false;
};

/// A document with its file and its journal: what other programs and earlier runs have done comes in here.
class MapDocument : public Document {
public:
    /// Opening.h has the usual ways to get one.
    explicit MapDocument(const ReadMap& level, const MapOptions& options = {}, JournalKeeper keeper = JournalKeeper{});
    MapDocument(std::unique_ptr<History> history, const MapOptions& options, JournalKeeper keeper);
    ~MapDocument() override;

    MapFile& file() { return m_file; }
    const MapFile& file() const { return m_file; }
    bool isModified() const { return m_file.isModified(); }

    /// Looks after the journal and notices a changed file. Call it now and then; it is cheap if all is as it was.
    void checkDisk();
    /// The journal's, and those of edits.
    std::vector<std::string> takeNotices();

    const JournalKeeper& journal() const { return m_keeper; }
    void startJournal() { m_keeper.start(writableHistory()); }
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

private:
    friend class MapFile;

    const Scene& writtenScene() const override { return m_file.savedScene(); }
    void noteArrival() override { m_file.noteTravel(); }

    /// Adds a step after `parent` that holds another program's version, and stays where it is.
    StepId addOutsideChange(StepId parent, const Scene& scene);
    /// Goes to a step that holds `scene`, keeping the selection.
    void showOutsideChange(StepId step, const Scene& scene);
    void absorbJournals();

    MapFile m_file{*this};
    JournalKeeper m_keeper;
    std::optional<Mark> m_lastRun;
};

} // namespace brushback
