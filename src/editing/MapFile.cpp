#include "editing/MapFile.h"

#include "editing/DefinitionFiles.h"
#include "editing/UndoBlock.h"
#include "editing/journal/Marks.h"
#include "editing/prefabs/Prefabs.h"
#include "formats/MapWriter.h"
#include "support/Failure.h"

#include <utility>

namespace brushback {

namespace {

/// File times are coarse, so a file that was written just now could change again and keep its stamp.
FileStamp ifSettled(const FileStamp& stamp)
{
    const auto now = std::chrono::file_clock::now();
    constexpr std::chrono::milliseconds tick{20};
    return stamp.time > now - tick && stamp.time < now + tick ? FileStamp{} : stamp;
}

/// Nothing if the level can be written there as it is.
std::optional<Hierarchy> rebasedFor(const Document& document, const Path& path)
{
    auto scene = document.scene();
    rebasePaths(scene, document, path);
    if (hasSameContent(scene, document.scene())) {
        return std::nullopt;
    }
    auto tree = document.tree();
    tree.update(scene);
    return tree;
}

} // namespace

MapFile::MapFile(Document& document) : m_document{document}, m_savedScene{document.scene()} {}

MapLocation MapFile::location() const
{
    MapLocation result{m_path};
    for (const auto& [former, mark] : marksUnder(m_document.history().marks(), marks::formerPathPrefix)) {
        result.formerFiles.emplace_back(former);
    }
    return result;
}

bool MapFile::isModified() const
{
    const auto& scene = m_document.scene();
    if (m_isUnreadable || !hasSameValues(m_savedScene, scene)) {
        return true;
    }
    // Rarely, the same values were read from other texts, which may or may not give other bytes.
    return !hasSameContent(m_savedScene, scene) && writeMap(Hierarchy{m_savedScene}) != writeMap(m_document.tree());
}

void MapFile::opened(const Path& path, const FileVersion& version)
{
    m_path = std::filesystem::absolute(path);
    m_version.stamp = ifSettled(version.stamp);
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
    if (isSameFile) {
        compareWithDisk();
    }
    if (isSameFile && m_conflict) {
        throw m_conflict->step
            ? Failure{"{} was changed by another program. That version is step {}, and yours is step {}: choose with "
                      "'keep mine' or 'load theirs'",
                      utf8Of(m_path), number(*m_conflict->step), number(history.current())}
            : Failure{
                  "{} was changed by another program, and cannot be read now ({}): 'keep mine' allows overwriting it",
                  utf8Of(m_path), m_conflict->fault};
    }
    const auto rebased = rebasedFor(m_document, path);
    const auto blocks = writeMapBlocks(rebased ? *rebased : m_document.tree());
    const auto hash = hashOf(blocks);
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
        m_version = {.hash = hash};
    }
    if (!isSameFile) {
        m_document.moveJournalTo(path);
        if (!m_path.empty() && !areInOneFolder(m_path, path)) {
            m_document.setMark(std::string{marks::formerPathPrefix} + utf8Of(m_path), Mark{});
        }
    }
    if (rebased) {
        applyEdit(m_document, "Update Paths for the New Folder", {}, [&](UndoBlock& block) {
            block.scene() = rebased->scene();
            block.noteConsistent();
        });
    }
    m_path = std::filesystem::absolute(path);
    m_conflict.reset();
    m_version.stamp = {}; // a stamp taken now could already be another program's
    noteSaved(m_document.scene(), history.current(), hash);
}

void MapFile::checkDisk()
{
    if (!m_path.empty() && !m_document.isInBlock() && stampOf(m_path) != m_version.stamp) {
        compareWithDisk();
    }
}

void MapFile::compareWithDisk()
{
    const auto stamp = stampOf(m_path);
    m_version.stamp = ifSettled(stamp);
    if (stamp == FileStamp{}) {
        return; // it is gone, perhaps only for a moment, and a save has nothing to overwrite
    }
    Hash hash{};
    std::optional<Scene> read;
    try {
        const auto text = readFile(m_path);
        hash = hashOf(text);
        if (hash == m_version.hash || (m_conflict && hash == m_conflict->hash)) {
            m_conflict = hash == m_version.hash ? std::nullopt : m_conflict;
        } else if (text.empty()) {
            throw Failure{"it is empty"}; // most programs empty a file before they write it
        } else {
            read = readMap(text).scene;
        }
    } catch (const Failure& failure) {
        m_conflict =
            hash == m_version.hash ? std::nullopt : std::optional{FileConflict{.hash = hash, .fault = failure.what()}};
    }
    if (read) {
        takeOutsideChange(hash, *read);
    }
    m_document.publish();
}

void MapFile::takeOutsideChange(const Hash& hash, const Scene& read)
{
    const auto& history = m_document.history();
    const bool wasModified = isModified();
    const bool followsConflict = wasModified && m_conflict && m_conflict->step;
    const auto parent = followsConflict ? m_conflict->step
                        : wasModified   ? history.mark(marks::file).value_or(Mark{}).step
                                        : history.current();
    const auto theirs = m_document.matched(followsConflict ? m_conflict->scene : m_savedScene, read);
    const auto step =
        m_document.addBranch(outsideChangeName, StepKind::Outside, parent.value_or(history.current()), theirs);
    m_conflict = {hash, step, theirs};
    m_document.setMarks(
        {{marks::save(hash), Mark{step}}, {std::string{marks::conflict}, Mark{.step = step, .keepsState = true}}});
    if (!wasModified) {
        loadTheirs();
    }
}

void MapFile::keepMine()
{
    const auto conflict = takeConflict();
    if (conflict.step) {
        noteSaved(conflict.scene, *conflict.step, conflict.hash);
    } else {
        m_version.hash = conflict.hash;
        m_isUnreadable = true;
        m_document.publish();
    }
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
    if (!isModified()) {
        return; // it may have been read from another text, but a step would change nothing that shows
    }
    applyEdit(m_document, "Revert to File", {}, [&](UndoBlock& block) {
        block.scene() = m_savedScene;
        block.noteConsistent();
        block.select(block.selection().existingIn(m_savedScene).nodes());
    });
}

void MapFile::renumberConflict(const std::function<StepId(const Scene&)>& addStep)
{
    if (m_conflict && m_conflict->step) {
        m_conflict->step = addStep(m_conflict->scene);
    }
}

void MapFile::noteSaved(const Scene& scene, StepId step, const Hash& hash)
{
    m_savedScene = scene;
    m_version.hash = hash;
    m_isUnreadable = false;
    m_document.setMarks({{marks::save(hash), Mark{step}},
                         {std::string{marks::file}, Mark{step, hexOf(hash), true}},
                         {std::string{marks::conflict}, std::nullopt}});
}

FileConflict MapFile::takeConflict()
{
    m_document.history().requireNoBlock();
    if (!m_conflict) {
        throw Failure{"no other program has changed the file"};
    }
    return *std::exchange(m_conflict, std::nullopt);
}

void exportDocument(const Document& document, const Path& path)
{
    if (document.file().isAt(path)) {
        throw Failure{"{} is the level's own file: use save", utf8Of(path)};
    }
    const auto rebased = rebasedFor(document, path);
    writeFile(path, writeMapBlocks(rebased ? *rebased : document.tree()));
}

} // namespace brushback
