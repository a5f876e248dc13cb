
#include "storage/MapDocument.h"

#include "document/Marks.h"
#include "merge/Matching.h"
#include "storage/Absorbing.h"
#include "storage/OutsideChanges.h"

#include <algorithm>

namespace brushback {

MapDocument::MapDocument(const ReadMap& level, const MapOptions& options, JournalKeeper keeper)
    : MapDocument{std::make_unique<History>(level.scene.table(), options.limits), options, std::move(keeper)}
{
    reserveIdsUpTo(level.lastId);
}

MapDocument::MapDocument(std::unique_ptr<History> history, const MapOptions& options, JournalKeeper keeper)
    : Document{std::move(history), options.mergeClock, options.pausesAtBorders}, m_keeper{std::move(keeper)}
{
}

MapDocument::~MapDocument()
{
    try {
        m_keeper.close(writableHistory());
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the next opening takes it for a run that died
    }
}

std::vector<std::string> MapDocument::takeNotices()
{
    auto notices = m_keeper.takeNotices();
    std::ranges::move(takeEditNotices(), std::back_inserter(notices));
    return notices;
}

void MapDocument::checkDisk()
{
    const auto steps = history().tree().size();
    m_keeper.maintain(writableHistory());
    m_file.checkDisk();
    if (history().tree().size() != steps) {
        publish();
    }
}

void MapDocument::setJournalFolder(const Path& folder)
{
    m_keeper.setFolder(writableHistory(), folder);
    publish();
}

void MapDocument::forgetHistory()
{
    history().requireNoBlock();
    m_keeper.forget(writableHistory());
    const auto saved = history().mark(marks::file);
    const bool isOutdated = m_file.isOutdated();
    replaceHistory(std::make_unique<History>(m_file.savedScene().table(), history().limits()));
    if (saved) {
        writableHistory().setMark(marks::file, Mark{StepId::Start, saved->data, true});
        writableHistory().setMark(std::string{marks::savePrefix} + saved->data, Mark{StepId::Start});
    }
    writableHistory().undoStart("Unsaved Work", selection().encode());
    writableHistory().undoEnd(scene().table(), selection().encode());
    if (isOutdated) {
        noteOutsideChange(writableHistory(), StepId::Start, history().newest());
    }
    m_file.renumberSteps();
    m_lastRun.reset();
    startJournal();
    publish();
}

void MapDocument::adoptJournal(const Path& untitledJournal)
{
    replaceHistory(m_keeper.adopt(writableHistory(), untitledJournal));
    m_file.setBlank({});
    arrive("Recover an untitled level", {});
}

void MapDocument::finishOpening(const Path& path, const FileVersion& version)
{
    m_file.opened(path, version);
    startJournal();
    absorbJournals();
}

void MapDocument::finishResuming(const Path& path, const FileVersion& version, const Scene* read)
{
    const auto saved = history().mark(marks::file).value_or(Mark{});
    auto position = history().mark(History::positionMark);
    // A run that dies in a save leaves a file that is ahead of the journal's note of it.
    const bool isOwnSave = position && position->data.empty() && position->step == history().current();
    if (position && position->data.empty()) {
        position->data = position->step == saved.step ? marks::closed : marks::interrupted;
    }
    if (read != nullptr) {
        // Going there moves the position, whose state a trim could then drop.
        writableHistory().setMark(marks::lastRun, position);
        writableHistory().jumpTo(addOutsideChange(history().current(), matched(scene(), *read)));
        writableScene() = Scene{history().table()};
    } else if (saved.data != hexOf(version.hash) && !isOwnSave) {
        noteOutsideChange(writableHistory(), history().current(), history().newest());
    }
    writableHistory().setMark(History::positionMark, position);
    writableHistory().setMark(marks::lastRun, std::nullopt);
    m_lastRun = position;
    m_file.opened(path, version);
    borders().setOpening(history().current());
    absorbJournals();
}

void MapDocument::absorbJournals()
{
    absorbFurtherJournals(*this, writableHistory());
    setLocation(m_file.location());
    interruptMerging();
}

void MapDocument::setLastRun(const Mark& position)
{
    m_lastRun = position;
    // Unsaved work of this run comes first.
    if (const auto held = history().mark(History::positionMark); !held || !held->data.empty() || !isModified()) {
        setMark(History::positionMark, position);
    }
}

Scene MapDocument::matched(const Scene& base, const Scene& read)
{
    return withMatchedIds(base, read, [this] { return newId(); });
}

StepId MapDocument::addOutsideChange(StepId parent, const Scene& scene)
{
    const StepInfo info{.parent = history().hasState(parent) ? parent : history().current(),
                        .name = std::string{outsideChangeName},
                        .time = stepTimeNow(),
                        .kind = StepKind::Outside};
    const auto step = writableHistory().addBranch(info, scene.table(), {selection().encode(), selection().encode()});
    noteOutsideChange(writableHistory(), step, step);
    interruptMerging();
    return step;
}

void MapDocument::showOutsideChange(StepId step, const Scene& scene)
{
    writableHistory().jumpTo(history().hasState(step) ? step : addOutsideChange(step, scene));
    arrive("Load the file as another program has changed it", selection().encode());
}

} // namespace brushback
