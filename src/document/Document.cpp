#include "document/Document.h"

#include "copies/Reconciling.h"
#include "document/Marks.h"

#include <algorithm>

namespace brushback {

Document::Document(std::unique_ptr<History> history, StepMerger::Now mergeClock, bool pausesAtBorders)
    : Level{Scene{history->table()}}, m_history{std::move(history)}, m_lastId{lastIdIn(m_history->marks())},
      m_mergeClock{std::move(mergeClock)}, m_borders{pausesAtBorders, m_history->current()}
{
}

void Document::commit(Draft draft, std::string_view name, std::string_view aspect)
{
    if (!draft.base().isKnownEqual(scene())) {
        throw Failure{"the level has changed since that edit was begun"};
    }
    reconcile(draft);
    reserveIdsUpTo(draft.lastId());
    undoStart(name);
    try {
        writableScene() = tidied(draft, aspect);
        Level::select(draft.selection());
        settings() = draft.settings();
        std::ranges::copy(draft.notices(), std::back_inserter(m_notices));
        endBlock(aspect);
    } catch (...) {
        if (isInBlock()) {
            unlessOutOfMemory([&] { undoCancel(); });
        }
        throw;
    }
}

void Document::apply(const Edit& edit)
{
    const auto before = edit.repeat == Edit::Repeat::Never ? selection() : Selection{};
    auto edited = draft();
    edit.apply(edited);
    commit(std::move(edited), edit.name, edit.aspect);
    noteDone(edit, before);
}

void Document::noteDone(const Edit& edit, const Selection& selectionBefore)
{
    if (edit.repeat == Edit::Repeat::Always) {
        m_repeats.note(edit, m_history->current());
    } else if (edit.repeat == Edit::Repeat::Never && !selection().hasSameObjects(selectionBefore)) {
        m_repeats.noteNewSelection();
    }
}

Edit Document::repetition() const
{
    auto edits = m_repeats.editsAt(m_history->tree(), m_history->current());
    if (edits.empty()) {
        throw Failure{"nothing to repeat"};
    }
    const auto applyAll = [all = std::move(edits)](Draft& draft) {
        for (const auto& edit : all) {
            edit.apply(draft);
        }
    };
    return {"Repeat", applyAll, Edit::Repeat::IsRepetition};
}

/// An edit that takes back another leaves no trace in the text either.
Scene Document::tidied(const Draft& draft, std::string_view aspect)
{
    const Scene blockStart{m_history->table()};
    auto result = draft.scene();
    if (aspect == placementAspect) {
        respellAs({&writtenScene(), &blockStart}, draft.base(), result);
        return m_roundTrip.settle(draft.lastTransform(), draft.base(), result);
    }
    if (aspect.starts_with(keyAspect({})) && m_history->blockDepth() > 1) {
        reorderKeysAs(blockStart, draft.base(), result);
    }
    return result;
}

void Document::preview(Draft draft)
{
    m_preview = std::move(draft);
    publishShown();
}

void Document::endPreview()
{
    if (m_preview) {
        publish();
    }
}

void Document::undoStart(std::string_view name)
{
    if (isInBlock()) {
        m_history->undoStart(name);
        return;
    }
    m_block = {m_mergeClock ? m_mergeClock() : StepMerger::Clock::time_point{}, selection()};
    m_history->undoStart(name, selection().encode());
    m_repeats.beginBlock();
    if (!m_merger.mayContinue(m_block.start)) {
        m_roundTrip = {};
    }
}

void Document::endBlock(std::string_view aspect)
{
    const Scene before{m_history->table()};
    const bool isOutermost = m_history->blockDepth() == 1;
    const bool isUnchanged = isOutermost && hasSameContent(before, scene());
    if (isUnchanged) {
        writableScene() = before;
    }
    // A scene brings old records up to date, which alone is no step.
    const auto& table = isUnchanged ? m_history->table() : scene().table();
    const bool hasMadeStep = m_history->undoEnd(table, isOutermost ? selection().encode() : "");
    if (isOutermost) {
        m_repeats.endBlock(m_history->current());
        if (hasMadeStep) {
            mergeWithLastStep(before, aspect);
        }
        m_trail.note(selection());
    }
    publish();
}

void Document::mergeWithLastStep(const Scene& before, std::string_view aspect)
{
    std::optional<StepMerger::Change> change;
    if (m_mergeClock && !aspect.empty() && selection().nodes().size() + selection().faces().size() <= 1 &&
        selection() == m_block.selection) {
        if (const auto changes = changesBetween(before, scene()); changes.added.empty() && changes.removed.empty()) {
            change = {selection().isEmpty() ? NodeId::None : selection().nodes().front(), std::string{aspect},
                      m_block.start, m_mergeClock()};
        }
    }
    if (m_merger.continuesLast(std::move(change)) && m_history->undoStep()) {
        const auto newest = *m_history->undoStep();
        const auto earlier = m_history->step(newest.parent);
        m_history->mergeNewestSteps(earlier && earlier->name != newest.name && aspect == placementAspect ? "Transform"
                                                                                                         : newest.name);
        m_repeats.noteMerge(newest.parent, m_history->current());
        if (m_history->current() < newest.parent) {
            m_merger.interrupt(); // the two cancelled out
        }
    }
}

void Document::undoCancel()
{
    m_history->undoCancel();
    m_repeats.cancelBlock();
    m_notices.clear();
    writableScene() = Scene{m_history->table()};
    Level::select(std::move(m_block.selection));
    publish();
}

void Document::performUndo(std::size_t count)
{
    m_history->requireNoBlock();
    m_borders.check(*m_history, count);
    const auto step = m_history->undoStep().value_or(StepInfo{});
    const auto description = count == 1 ? "Undo " + step.name : fmt::format("Undo {} steps", count);
    if (count == 1 && step.kind == StepKind::Outside) {
        m_borders.noteUndoneAlone(step.id);
    }
    arrive(description, m_history->performUndo(count));
}

void Document::performRedo(std::size_t count)
{
    const auto description =
        count == 1 ? "Redo " + m_history->redoStep().value_or(StepInfo{}).name : fmt::format("Redo {} steps", count);
    arrive(description, m_history->performRedo(count));
}

void Document::jumpTo(StepId step)
{
    const auto info = m_history->step(step);
    const auto description = fmt::format("Go to step {}{}", number(step), info ? ", " + info->name : "");
    arrive(description, m_history->jumpTo(step));
}

void Document::slideTo(StepId step)
{
    arrive({}, m_history->jumpTo(step));
}

void Document::arrive(const std::string& description, std::string_view selection)
{
    writableScene() = Scene{m_history->table()};
    Level::select({}); // which fits the new scene, should the next line fail
    Level::select(Selection::decode(selection, m_lastId).existingIn(scene()));
    noteArrival();
    m_trail.note(Level::selection());
    m_merger.interrupt();
    const auto changes = publish();
    if (m_observer != nullptr && !description.empty()) {
        m_observer->travelled(description, changes);
    }
}

void Document::replaceHistory(std::unique_ptr<History> history)
{
    m_history = std::move(history);
    reserveIdsUpTo(std::exchange(m_lastId, lastIdIn(m_history->marks())));
    m_repeats = {};
    m_borders.setOpening(m_history->current());
    m_merger.interrupt();
}

void Document::setLimits(const HistoryLimits& limits)
{
    m_history->setLimits(limits);
    publish();
}

void Document::setMarks(const std::vector<std::pair<std::string, std::optional<Mark>>>& changes)
{
    for (const auto& [name, mark] : changes) {
        m_history->setMark(name, mark);
    }
    m_history->writeJournal();
    m_merger.interrupt(); // a marked step must stay what it is
    publish();
}

NodeId Document::newId()
{
    reserveIdsUpTo(idAfter(m_lastId));
    return m_lastId;
}

void Document::reserveIdsUpTo(NodeId last)
{
    if (last > m_lastId) {
        m_history->setMark(marks::lastId, Mark{.data = std::to_string(number(last))});
        m_lastId = last;
    }
}

void Document::select(Selection selection)
{
    if (!isInBlock()) {
        m_trail.note(selection);
    }
    previewSelection(std::move(selection));
}

void Document::previewSelection(Selection selection)
{
    if (selection != Level::selection()) {
        m_merger.interrupt();
        if (!selection.hasSameObjects(Level::selection())) {
            m_repeats.noteNewSelection();
        }
        Level::select(std::move(selection));
        publish();
    }
}

void Document::selectPrevious()
{
    walkTrail(m_trail.previous(scene(), selection()), "previous");
}

void Document::selectNext()
{
    walkTrail(m_trail.next(scene(), selection()), "next");
}

void Document::walkTrail(std::optional<Selection> found, std::string_view which)
{
    if (!found) {
        throw Failure{"there is no {} selection", which};
    }
    previewSelection(std::move(*found));
}

void Document::setViewState(ViewState state)
{
    Level::setViewState(std::move(state));
    if (m_observer != nullptr) {
        m_observer->viewStateChanged();
    }
}

void Document::reloadDefinitions()
{
    forgetDefinitions();
    setViewState(viewState());
}

void Document::reloadTextures()
{
    forgetTextures();
    setViewState(viewState());
}

void Document::setObserver(DocumentObserver* observer)
{
    m_observer = observer;
    m_publishedScene = observer != nullptr ? scene() : Scene{};
    m_publishedSelection = selection();
}

ChangeSet Document::publish()
{
    m_preview.reset();
    auto changes = publishShown();
    if (m_observer != nullptr && !isInBlock()) {
        m_observer->historyChanged();
    }
    return changes;
}

ChangeSet Document::publishShown()
{
    if (m_observer == nullptr) {
        return {};
    }
    const auto& level = shown();
    auto changes = changesBetween(m_publishedScene, level.scene());
    const bool hasNewSelection = level.selection() != m_publishedSelection;
    if (hasNewSelection) {
        m_publishedSelection = level.selection();
    }
    m_publishedScene = level.scene();
    if (!changes.isEmpty()) {
        m_observer->sceneChanged(changes);
    }
    if (hasNewSelection) {
        m_observer->selectionChanged();
    }
    return changes;
}

} // namespace brushback
