// The members of Document that deal with other programs and earlier runs.

#include "editing/Document.h"
#include "editing/compare/Matching.h"
#include "editing/journal/Absorbing.h"
#include "editing/journal/Marks.h"
#include "editing/journal/OutsideChanges.h"

namespace brushback {

void Document::checkDisk()
{
    const auto steps = m_history->tree().size();
    m_keeper.maintain(*m_history);
    m_file.checkDisk();
    if (m_history->tree().size() != steps) {
        publish();
    }
}

void Document::setJournalFolder(const Path& folder)
{
    m_keeper.setFolder(*m_history, folder);
    publish();
}

void Document::forgetHistory()
{
    m_history->requireNoBlock();
    m_keeper.forget(*m_history);
    const auto saved = m_history->mark(marks::file);
    const bool isOutdated = m_file.isOutdated();
    m_history = std::make_unique<History>(m_file.savedScene().table(), m_history->limits());
    storeLastId();
    if (saved) {
        m_history->setMark(marks::file, Mark{StepId::Start, saved->data, true});
        m_history->setMark(std::string{marks::savePrefix} + saved->data, Mark{StepId::Start});
    }
    addStep("Unsaved Work", StepKind::Edit, m_scene);
    if (isOutdated) {
        noteOutsideChange(*m_history, StepId::Start, m_history->newest());
    }
    m_file.renumberSteps();
    m_repeats = {};
    m_lastRun.reset();
    m_borders.setOpening(StepId::Start);
    m_merger.interrupt();
    startJournal();
    publish();
}

void Document::adoptJournal(const Path& untitledJournal)
{
    m_history = m_keeper.adopt(*m_history, untitledJournal);
    reserveIdsUpTo(lastIdIn(m_history->marks()));
    storeLastId();
    m_file.setBlank({});
    m_borders.setOpening(m_history->current());
    arrive("Recover an untitled level", {});
}

void Document::finishOpening(const Path& path, const FileVersion& version)
{
    m_file.opened(path, version);
    startJournal();
    absorbJournals();
}

void Document::finishResuming(const Path& path, const FileVersion& version, const Scene* read)
{
    const auto saved = m_history->mark(marks::file).value_or(Mark{});
    auto position = m_history->mark(History::positionMark);
    // A run that dies in a save leaves a file that is ahead of the journal's note of it.
    const bool isOwnSave = position && position->data.empty() && position->step == m_history->current();
    if (position && position->data.empty()) {
        position->data = position->step == saved.step ? marks::closed : marks::interrupted;
    }
    if (read != nullptr) {
        // Going there moves the position, whose state a trim could then drop.
        m_history->setMark(marks::lastRun, position);
        m_history->jumpTo(addOutsideChange(m_history->current(), matched(m_scene, *read)));
        m_scene = Scene{m_history->table()};
    } else if (saved.data != hexOf(version.hash) && !isOwnSave) {
        noteOutsideChange(*m_history, m_history->current(), m_history->newest());
    }
    m_history->setMark(History::positionMark, position);
    m_history->setMark(marks::lastRun, std::nullopt);
    m_lastRun = position;
    m_file.opened(path, version);
    m_borders.setOpening(m_history->current());
    absorbJournals();
}

void Document::absorbJournals()
{
    absorbFurtherJournals(*this, *m_history);
    m_merger.interrupt();
}

void Document::setLastRun(const Mark& position)
{
    m_lastRun = position;
    // Unsaved work of this run comes first.
    if (const auto held = m_history->mark(History::positionMark); !held || !held->data.empty() || !isModified()) {
        setMark(History::positionMark, position);
    }
}

Scene Document::matched(const Scene& base, const Scene& read)
{
    return withMatchedIds(base, read, [this] { return newId(); });
}

StepId Document::addOutsideChange(StepId parent, const Scene& scene)
{
    const StepInfo info{.parent = m_history->hasState(parent) ? parent : m_history->current(),
                        .name = std::string{outsideChangeName},
                        .time = stepTimeNow(),
                        .kind = StepKind::Outside};
    const auto step = m_history->addBranch(info, scene.table(), {m_selection.encode(), m_selection.encode()});
    noteOutsideChange(*m_history, step, step);
    m_merger.interrupt();
    return step;
}

void Document::showOutsideChange(StepId step, const Scene& scene)
{
    m_history->jumpTo(m_history->hasState(step) ? step : addOutsideChange(step, scene));
    arrive("Load the file as another program has changed it", m_selection.encode());
}

void Document::addStep(std::string_view name, StepKind kind, const Scene& scene)
{
    m_history->undoStart(name, m_selection.encode(), kind);
    m_history->undoEnd(scene.table(), m_selection.encode());
}

} // namespace brushback
