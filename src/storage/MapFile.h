#pragma once

#include "formats/MapReader.h"
#include "game/Files.h"

namespace brushback {

class MapDocument;

struct FileVersion {
    /// Tells cheaply that the file has not changed.
    FileStamp stamp;
    Hash hash{};
};

/// Another program has changed the file, and the user has yet to choose.
struct FileConflict {
    Hash hash{};
    /// Their version, in the history. Nothing if it cannot be read as a map.
    std::optional<StepId> step;
    Scene scene;
    /// Why it cannot be read.
    std::string fault;
    /// The change is not new: the user has gone to a state that lacks it.
    bool isFromTravel = false;
};

/// A document's file: what it holds, saving to it, and what other programs do to it. Undo never touches it.
class MapFile {
public:
    explicit MapFile(MapDocument& document);

    /// Empty for a level that has never been saved.
    const Path& path() const { return m_path; }
    bool isAt(const Path& file) const { return MapLocation{m_path}.isAt(file); }
    MapLocation location() const;
    const Scene& savedScene() const { return m_savedScene; }
    StepId savedStep() const { return m_savedStep; }
    bool isMissing() const { return m_isMissing; }
    /// A file that has been deleted, emptied or broken no longer holds the level.
    bool isModified() const { return m_isMissing || (m_conflict && !m_conflict->step) || differsFromSaved(); }
    /// Whether the present lacks a change that another program has made to the file, and the user has yet to agree.
    bool isOutdated() const;
    const std::optional<FileConflict>& conflict() const { return m_conflict; }

    /// The document shows what the file holds.
    void opened(const Path& path, const FileVersion& version);
    /// For an untitled level: what it started as.
    void setBlank(const Scene& scene) { m_savedScene = scene; }

    /// On failure the old file and the modified mark stay as they were. Refuses to overwrite another program's change.
    void save(const Path& path);

    /// Makes a step of any change by another program. An unmodified document goes there; a modified one gets a
    /// conflict.
    void checkDisk();
    /// The next save will overwrite their version.
    void keepMine();
    void loadTheirs();
    /// Goes back to what the file holds, as a step.
    void revert();

    void raiseConflictIfOutdated();
    /// A conflict that came from travelling ends on the way back.
    void noteTravel();
    /// After the history has been started again from the saved state.
    void renumberSteps();

private:
    bool differsFromSaved() const;
    void requireNoConflict();
    void compareWithDisk();
    void takeOutsideChange(const Hash& hash, const Scene& read);
    void noteSaved(const Scene& scene, StepId step, const Hash& hash);
    void carryOutsideChanges();
    FileConflict takeConflict();

    MapDocument& m_document;
    Path m_path;
    Scene m_savedScene;
    StepId m_savedStep = StepId::Start;
    Hash m_hash{};
    /// Nothing if only reading the file can tell whether it has changed.
    std::optional<FileStamp> m_stamp;
    bool m_isMissing = false;
    /// The user has chosen to overwrite the file, whatever changes of other programs it holds.
    bool m_mayOverwrite = false;
    /// The user has chosen to overwrite a file that is no map.
    bool m_isUnreadable = false;
    std::optional<FileConflict> m_conflict;
};

/// Fails on a new version of a map that has nothing in it, as a power cut or a program in mid-write leaves it.
void requireContent(const ReadMap& level);

/// Writes exactly what a save would, and leaves the document alone.
void exportDocument(const MapDocument& document, const Path& path);

} // namespace brushback
