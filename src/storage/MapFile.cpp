#include "storage/MapFile.h"

#include "document/Marks.h"
#include "formats/MapWriter.h"
#include "game/DefinitionFiles.h"
#include "game/LevelPaths.h"
#include "storage/MapDocument.h"
#include "storage/Opening.h"
#include "storage/OutsideChanges.h"
#include "support/Failure.h"

#include <utility>

namespace brushback {

namespace {

/// File times are coarse, so a file that was written just now could change again and keep its stamp.
std::optional<FileStamp> ifSettled(const FileStamp& stamp)
{
    const auto now = std::chrono::file_clock::now();
    constexpr std::chrono::milliseconds tick{20};
    return stamp.time > now - tick && stamp.time < now + tick ? std::nullopt : std::optional{stamp};
}

/// Nothing if the level can be written there as it is.
std::optional<Hierarchy> rebasedFor(const MapDocument& document, const Path& path)
{
    const auto scene = withPathsRebased(document.tree(), document.file().location(), path);
    if (hasSameContent(scene, document.scene())) {
        return std::nullopt;
    }
    auto tree = document.tree();
    tree.update(scene);
    return tree;
}

} // namespace

MapFile::MapFile(MapDocument& document) : m_document{document}, m_savedScene{document.scene()} {}

MapLocation MapFile::location() const
{
    return locationOf(m_path, m_document.history().marks());
}

bool MapFile::differsFromSaved() const
{
    const auto& scene = m_document.scene();
    if (m_isUnreadable || !hasSameValues(m_savedScene, scene)) {
        return true;
    }
    // Rarely, the same values were read from other texts, which may or may not give other bytes.
    return !hasSameContent(m_savedScene, scene) && writeMap(Hierarchy{m_savedScene}) != writeMap(m_document.tree());
}

bool MapFile::isOutdated() const
{
    if (m_path.empty() || m_mayOverwrite || m_isMissing) {
        return false;
    }
    const auto change = lackedOutsideChange(m_document.history(), m_savedStep);
    const auto step = change ? m_document.history().step(*change) : std::nullopt;
    const bool isAgreed =
        step && step->kind == StepKind::Outside && m_document.borders().isWaived(m_document.history(), *step);
    return change && !isAgreed && differsFromSaved();
}

void MapFile::raiseConflictIfOutdated()
{
    if (!m_conflict && isOutdated()) {
        m_conflict = {.hash = m_hash, .step = m_savedStep, .scene = m_savedScene, .isFromTravel = true};
        m_document.publish();
    }
}

void MapFile::noteTravel()
{
    if (m_conflict && m_conflict->isFromTravel && !isOutdated()) {
        m_conflict.reset();
    }
}

void MapFile::requireNoConflict()
{
    compareWithDisk();
    raiseConflictIfOutdated();
    if (m_conflict && m_conflict->step) {
        throw Failure{"{} was changed by another program. That version is step {}, and yours is step {}: choose with "
                      "'keep mine' or 'load theirs'",
                      utf8Of(m_path), number(*m_conflict->step), number(m_document.history().current())};
    }
    if (m_conflict) {
        throw Failure{
            "{} was changed by another program, and cannot be read now ({}): 'keep mine' allows overwriting it",
            utf8Of(m_path), m_conflict->fault};
    }
}

void MapFile::opened(const Path& path, const FileVersion& version)
{
    m_path = std::filesystem::absolute(path);
    m_stamp = ifSettled(version.stamp);
    noteSaved(m_document.scene(), m_document.history().current(), version.hash);
}

void MapFile::save(const Path& path)
{
    const auto& history = m_document.history();
    history.requireNoBlock();
    if (path.empty()) {
        throw Failure{"the level has no file yet: give a name to save it under"};
    }
    const bool isSameFile = isAt(path);
    const auto stamp = stampOf(path);
    if (isSameFile) {
        requireNoConflict();
        carryOutsideChanges();
    } else {
        keepInItsHistory(path, m_document.journal().folder(), history.limits());
    }
    const auto rebased = rebasedFor(m_document, path);
    const auto blocks = writeMapBlocks(rebased ? *rebased : m_document.tree());
    const auto hash = hashOf(blocks);
    if (isSameFile && stampOf(path) != stamp) { // a large level takes a while to put into words
        throw Failure{"{} is being changed by another program: save again when that is done", utf8Of(path)};
    }
    // The journal learns of the new content first, so that it knows the file whichever way a kill leaves it.
    const auto earlier = history.mark(marks::save(hash));
    if (isSameFile && !rebased) {
        m_document.setMark(marks::save(hash), Mark{history.current()});
    }
    try {
        writeFile(path, blocks);
    } catch (...) {
        const bool isStillHeld = earlier && earlier->step && history.hasState(*earlier->step);
        m_document.setMark(marks::save(hash), isStillHeld ? earlier : std::nullopt);
        throw;
    }
    if (isSameFile && !rebased) {
        // The file is saved, whatever may fail below.
        m_savedScene = m_document.scene();
        m_savedStep = history.current();
        m_hash = hash;
        m_stamp.reset();
    }
    if (!isSameFile) {
        m_document.m_keeper.moveTo(m_document.writableHistory(), path);
        if (!m_path.empty() && !areInOneFolder(m_path, path)) {
            m_document.setMark(std::string{marks::formerPathPrefix} + utf8Of(m_path), Mark{});
        }
    }
    if (rebased) {
        auto draft = m_document.draft();
        draft.scene() = rebased->scene();
        draft.noteConsistent();
        m_document.commit(std::move(draft), "Update Paths for the New Folder");
    }
    m_path = std::filesystem::absolute(path);
    m_conflict.reset();
    m_isMissing = false;
    m_stamp.reset(); // a stamp taken now could already be another program's
    noteSaved(m_document.scene(), history.current(), hash);
}

void MapFile::checkDisk()
{
    if (!m_path.empty() && !m_document.isInBlock() && stampOf(m_path) != m_stamp) {
        compareWithDisk();
    }
}

void MapFile::compareWithDisk()
{
    const auto stamp = stampOf(m_path);
    m_stamp = ifSettled(stamp);
    m_isMissing = stamp == FileStamp{};
    if (m_isMissing) { // perhaps only for a moment, and a save has nothing to overwrite
        m_document.publish();
        return;
    }
    Hash hash{};
    std::optional<ReadMap> read;
    try {
        const auto text = readFile(m_path);
        hash = hashOf(text);
        if (hash != m_hash && (!m_conflict || hash != m_conflict->hash)) {
            auto level = readMap(text);
            requireContent(level);
            read = std::move(level);
        }
    } catch (const Failure& failure) {
        m_conflict = {.hash = hash, .fault = failure.what()};
    }
    if (read) {
        takeOutsideChange(hash, read->scene);
    } else if (hash == m_hash && m_conflict && !m_conflict->isFromTravel) {
        m_conflict.reset();
    }
    m_document.publish();
}

void MapFile::takeOutsideChange(const Hash& hash, const Scene& read)
{
    const bool wasModified = differsFromSaved();
    const bool followsConflict = wasModified && m_conflict && m_conflict->step;
    const auto parent = followsConflict ? *m_conflict->step
                        : wasModified   ? m_savedStep
                                        : m_document.history().current();
    const auto theirs = m_document.matched(followsConflict ? m_conflict->scene : m_savedScene, read);
    const auto step = m_document.addOutsideChange(parent, theirs);
    m_conflict = {hash, step, theirs};
    m_document.setMarks(
        {{marks::save(hash), Mark{step}}, {std::string{marks::conflict}, Mark{.step = step, .keepsState = true}}});
    if (!wasModified) {
        loadTheirs();
    }
    if (m_document.m_keeper.fetchMovedJournal(hash)) {
        m_document.absorbJournals();
    }
}

void MapFile::keepMine()
{
    const auto conflict = takeConflict();
    if (conflict.step) {
        noteSaved(conflict.scene, *conflict.step, conflict.hash);
    } else {
        m_hash = conflict.hash;
        m_isUnreadable = true;
    }
    m_mayOverwrite = true;
    m_document.publish();
}

void MapFile::loadTheirs()
{
    if (m_conflict && !m_conflict->step) {
        throw Failure{"{} cannot be read: {}", utf8Of(m_path), m_conflict->fault};
    }
    const auto conflict = takeConflict();
    m_document.showOutsideChange(*conflict.step, conflict.scene);
    noteSaved(conflict.scene, m_document.history().current(), conflict.hash);
}

void MapFile::revert()
{
    m_document.history().requireNoBlock();
    if (m_path.empty()) {
        throw Failure{"the level has no file to go back to"};
    }
    compareWithDisk();
    if (m_isUnreadable || (m_conflict && !m_conflict->step)) {
        throw Failure{"{} cannot be read as a map", utf8Of(m_path)};
    }
    if (m_conflict) {
        keepMine();
    }
    // It may have been read from another text, but a step would change nothing that shows.
    if (differsFromSaved()) {
        auto draft = m_document.draft();
        draft.scene() = m_savedScene;
        draft.noteConsistent();
        draft.selectNodes(draft.selection().existingIn(m_savedScene).nodes());
        m_document.commit(std::move(draft), "Revert to File");
    }
    m_mayOverwrite = false;
    carryOutsideChanges();
}

/// If the present has reached the file's content by a way of its own, it stands from now on for the changes in it.
void MapFile::carryOutsideChanges()
{
    auto& history = m_document.writableHistory();
    if (lackedOutsideChange(history, m_savedStep) && !differsFromSaved()) {
        noteOutsideChange(history, history.current(), history.newest());
        noteSaved(m_document.scene(), history.current(), m_hash);
    }
}

void MapFile::renumberSteps()
{
    m_savedStep = StepId::Start;
    if (m_conflict && m_conflict->isFromTravel) {
        m_conflict->step = m_savedStep;
    } else if (m_conflict && m_conflict->step) {
        m_conflict->step = m_document.addOutsideChange(m_savedStep, m_conflict->scene);
    }
}

void MapFile::noteSaved(const Scene& scene, StepId step, const Hash& hash)
{
    m_savedScene = scene;
    m_hash = hash;
    m_savedStep = step;
    m_isUnreadable = false;
    m_mayOverwrite = false;
    m_document.setLocation(location());
    m_document.m_keeper.noteFileTime(m_document.writableHistory());
    m_document.setMarks({{marks::save(hash), Mark{step}},
                         {std::string{marks::file}, Mark{step, hexOf(hash), true}},
                         {std::string{marks::conflict}, std::nullopt}});
}

FileConflict MapFile::takeConflict()
{
    m_document.history().requireNoBlock();
    raiseConflictIfOutdated();
    if (!m_conflict) {
        throw Failure{"no other program has changed the file"};
    }
    return *std::exchange(m_conflict, std::nullopt);
}

void requireContent(const ReadMap& level)
{
    if (level.lastId == NodeId::None) {
        throw Failure{"it is empty"};
    }
}

void exportDocument(const MapDocument& document, const Path& path)
{
    if (document.file().isAt(path)) {
        throw Failure{"{} is the level's own file: use save", utf8Of(path)};
    }
    keepInItsHistory(path, document.journal().folder(), document.history().limits());
    const auto rebased = rebasedFor(document, path);
    writeFile(path, writeMapBlocks(rebased ? *rebased : document.tree()));
}

} // namespace brushback
