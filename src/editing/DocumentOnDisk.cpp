// The members of Document that deal with other programs and earlier runs.

#include "editing/Document.h"
#include "editing/compare/Matching.h"
#include "editing/journal/Marks.h"
#include "editing/journal/Recovery.h"

namespace brushback {
namespace {

constexpr std::string_view homeMark = "home";
constexpr std::string_view lastRunMark = "last-run";

/// Keeps a trim from dropping a state that will be wanted again in a moment. Without a state, it lets go.
void hold(History& history, std::string_view mark, std::optional<StepId> state)
{
    history.setMark(mark, state ? std::optional{Mark{.step = state, .keepsState = true}} : std::nullopt);
}

} // namespace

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
    m_history = std::make_unique<History>(m_file.savedScene().table(), m_history->limits());
    storeLastId();
    if (saved) {
        m_history->setMark(marks::file, Mark{StepId::Start, saved->data, true});
        m_history->setMark(std::string{marks::savePrefix} + saved->data, Mark{StepId::Start});
    }
    addStep("Unsaved Work", StepKind::Edit, m_scene);
    m_file.renumberConflict(
        [&](const Scene& theirs) { return addBranch(outsideChangeName, StepKind::Outside, StepId::Start, theirs); });
    m_lastRun.reset();
    m_borders.setOpening(StepId::Start);
    m_merger.interrupt();
    startJournal();
    publish();
}

void Document::adoptJournal(const Path& untitledJournal)
{
    m_history = m_keeper.adopt(*m_history, untitledJournal);
    m_lastId = std::max(m_lastId, lastIdOf(*m_history));
    m_file.setBlank({});
    m_borders.setOpening(m_history->current());
    arrive("Recover an untitled level", {});
}

void Document::finishResuming(const Path& path, const FileVersion& version, const Scene* read)
{
    auto position = m_history->mark(History::positionMark);
    if (position && position->data.empty()) {
        position->data =
            position->step == m_history->mark(marks::file).value_or(Mark{}).step ? marks::closed : marks::interrupted;
    }
    if (read != nullptr) {
        hold(*m_history, lastRunMark, position.value_or(Mark{}).step);
        addStep(outsideChangeName, StepKind::Outside, matched(m_scene, *read));
        m_scene = Scene{m_history->table()};
        m_history->setMark(History::positionMark, position);
        hold(*m_history, lastRunMark, std::nullopt);
    }
    m_file.opened(path, version);
    m_borders.setOpening(m_history->current());
    setLastRun(position);
    if (m_keeper.isFirstInstance()) {
        absorbFurtherInstances(*this);
    }
}

void Document::setLastRun(const std::optional<Mark>& position)
{
    m_lastRun = position;
    setMark(History::positionMark, position);
}

Scene Document::matched(const Scene& base, const Scene& read)
{
    return withMatchedIds(base, read, [this] { return newId(); });
}

StepId Document::addBranch(std::string_view name, StepKind kind, StepId parent, const Scene& scene)
{
    const auto home = m_history->current();
    const auto position = m_history->mark(History::positionMark);
    hold(*m_history, homeMark, home);
    hold(*m_history, lastRunMark, position.value_or(Mark{}).step);
    if (m_history->hasState(parent)) {
        m_history->jumpTo(parent);
    }
    addStep(name, kind, scene);
    const auto step = m_history->current();
    if (m_history->hasState(home)) {
        m_history->jumpTo(home);
        m_history->setMark(History::positionMark, position);
    } else {
        addStep("Keep My Version", StepKind::Edit, m_scene); // a small cap has pushed it out
    }
    hold(*m_history, homeMark, std::nullopt);
    hold(*m_history, lastRunMark, std::nullopt);
    m_merger.interrupt();
    return step;
}

void Document::showOutsideChange(StepId step, const Scene& scene)
{
    if (m_history->hasState(step)) {
        m_history->jumpTo(step);
    } else {
        addStep(outsideChangeName, StepKind::Outside, scene);
    }
    arrive("Load the file as another program has changed it", m_selection.encode());
}

void Document::addStep(std::string_view name, StepKind kind, const Scene& scene)
{
    m_history->undoStart(name, m_selection.encode(), kind);
    m_history->undoEnd(scene.table(), m_selection.encode());
}

} // namespace brushback
