#include "editing/Document.h"

#include "editing/DefinitionFiles.h"
#include "editing/games/TextureCatalog.h"
#include "editing/journal/Marks.h"

#include <algorithm>
#include <utility>

namespace brushback {

Document::Document(const ReadMap& level, const DocumentOptions& options, JournalKeeper keeper)
    : Document{std::make_unique<History>(level.scene.table(), options.limits), options, std::move(keeper)}
{
    m_lastId = level.lastId;
    storeLastId();
}

Document::Document(std::unique_ptr<History> history, DocumentOptions options, JournalKeeper keeper)
    : m_history{std::move(history)}, m_scene{m_history->table()}, m_lastId{lastIdIn(m_history->marks())},
      m_tree{m_scene}, m_mergeClock{std::move(options.mergeClock)},
      m_borders{options.pausesAtBorders, m_history->current()}, m_keeper{std::move(keeper)}
{
}

Document::~Document()
{
    try {
        m_keeper.close(*m_history);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the next opening takes it for a run that died
    }
}

void Document::storeLastId()
{
    m_history->setMark(marks::lastId, Mark{.data = std::to_string(number(m_lastId))});
}

NodeId Document::newId()
{
    if (number(m_lastId) + 1 == largestNodeId) {
        throw Failure{"this level has used up its {} object ids", largestNodeId};
    }
    m_lastId = NodeId{number(m_lastId) + 1};
    storeLastId();
    return m_lastId;
}

void Document::reserveIdsUpTo(NodeId last)
{
    if (last > m_lastId) {
        m_lastId = last;
        storeLastId();
    }
}

const Hierarchy& Document::tree() const
{
    if (m_definitionSource && m_tree.scene().table().root().page == m_scene.table().root().page) {
        return m_tree;
    }
    m_tree.update(m_scene);
    if (const auto setting = worldValue(m_scene, keys::definitions);
        !m_definitionSource || m_definitionSource->first != setting || m_definitionSource->second != m_file.path()) {
        m_definitionSource.reset();
        m_tree.setDefinitions(definitionsFor(m_scene, m_file.location()));
        m_definitionSource.emplace(setting, m_file.path());
    }
    return m_tree;
}

const LinkIndex& Document::links() const
{
    m_links.update(tree());
    return m_links;
}

void Document::reloadDefinitions()
{
    m_definitionSource.reset();
    setViewState(m_viewState);
}

const std::shared_ptr<const TextureCatalog>& Document::textures() const
{
    if (!m_textures || !m_textures->isFor(m_scene, m_file.path())) {
        m_textures = std::make_shared<TextureCatalog>(m_scene, m_file.location());
    }
    return m_textures;
}

void Document::reloadTextures()
{
    m_textures.reset();
    setViewState(m_viewState);
}

void Document::setViewState(ViewState state)
{
    m_viewState = std::move(state);
    if (m_observer != nullptr) {
        m_observer->viewStateChanged();
    }
}

const SpatialIndex& Document::spatialIndex() const
{
    m_spatialIndex.update(tree());
    return m_spatialIndex;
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

void Document::select(Selection selection)
{
    if (!isInBlock()) {
        m_trail.note(selection);
    }
    previewSelection(std::move(selection));
}

void Document::previewSelection(Selection selection)
{
    if (selection != m_selection) {
        m_merger.interrupt();
        if (!selection.hasSameObjects(m_selection)) {
            m_repeats.noteNewSelection();
        }
        m_selection = std::move(selection);
        publish();
    }
}

void Document::selectPrevious()
{
    walkTrail(m_trail.previous(m_scene, m_selection), "previous");
}

void Document::selectNext()
{
    walkTrail(m_trail.next(m_scene, m_selection), "next");
}

void Document::walkTrail(std::optional<Selection> found, std::string_view which)
{
    if (!found) {
        throw Failure{"there is no {} selection", which};
    }
    previewSelection(std::move(*found));
}

void Document::undoStart(std::string_view name, std::string_view aspect)
{
    m_edits.resize(m_history->blockDepth() + 1);
    m_edits.back() = {m_scene, aspect == placementAspect, aspect.starts_with(keyAspect({}))};
    if (isInBlock()) {
        m_history->undoStart(name);
        return;
    }
    m_block = {std::string{aspect}, m_mergeClock ? m_mergeClock() : StepMerger::Clock::time_point{}, m_selection};
    m_history->undoStart(name, m_selection.encode());
    ++m_blockSerial;
    m_reconciled = m_scene;
    m_repeats.beginBlock();
    if (!m_merger.mayContinue(m_block.start)) {
        m_roundTrip = {};
    }
}

void Document::undoEnd()
{
    const Scene before{m_history->table()};
    if (isInBlock()) {
        tidyAfter(m_edits[m_history->blockDepth() - 1]);
    }
    const bool isOutermost = m_history->blockDepth() == 1;
    const bool isUnchanged = isOutermost && hasSameContent(before, m_scene);
    if (isUnchanged) {
        m_scene = before;
    }
    // A scene brings old records up to date, which alone is no step.
    const auto& table = isUnchanged ? m_history->table() : m_scene.table();
    const bool hasMadeStep = m_history->undoEnd(table, isOutermost ? m_selection.encode() : "");
    m_edits.resize(m_history->blockDepth());
    if (isOutermost) {
        m_repeats.endBlock(m_history->current());
        if (hasMadeStep) {
            mergeWithLastStep(before);
        }
        m_trail.note(m_selection);
    }
    publish();
}

/// An edit that takes back another leaves no trace in the text either.
void Document::tidyAfter(const OpenEdit& edit)
{
    const auto& blockStart = m_edits.front().before;
    if (edit.isTransform) {
        auto tidied = m_scene;
        respellAs({&m_file.savedScene(), &blockStart}, edit.before, tidied);
        m_scene = m_reconciled = m_roundTrip.settle(edit.before, tidied);
    } else if (edit.isKeyEdit && m_history->blockDepth() > 1) {
        reorderKeysAs(blockStart, edit.before, m_scene);
        m_reconciled = m_scene;
    }
}

void Document::mergeWithLastStep(const Scene& before)
{
    std::optional<StepMerger::Edit> edit;
    if (m_mergeClock && !m_block.aspect.empty() && m_selection.nodes().size() + m_selection.faces().size() <= 1 &&
        m_selection == m_block.selection) {
        if (const auto changes = changesBetween(before, m_scene); changes.added.empty() && changes.removed.empty()) {
            edit = {m_selection.isEmpty() ? NodeId::None : m_selection.nodes().front(), m_block.aspect, m_block.start,
                    m_mergeClock()};
        }
    }
    if (m_merger.continuesLast(std::move(edit)) && m_history->undoStep()) {
        const auto newest = *m_history->undoStep();
        const auto earlier = m_history->step(newest.parent);
        m_history->mergeNewestSteps(
            earlier && earlier->name != newest.name && m_block.aspect == placementAspect ? "Transform" : newest.name);
        m_repeats.noteMerge(newest.parent, m_history->current());
        if (m_history->current() < newest.parent) {
            m_merger.interrupt(); // the two cancelled out
        }
    }
}

void Document::undoCancel()
{
    m_history->undoCancel();
    m_edits.clear();
    m_repeats.cancelBlock();
    m_notices.clear();
    m_scene = Scene{m_history->table()};
    m_selection = std::move(m_block.selection);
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
    m_scene = Scene{m_history->table()};
    m_selection = {}; // which fits the new scene, should the next line fail
    m_selection = Selection::decode(selection, m_lastId).existingIn(m_scene);
    m_file.noteTravel();
    m_trail.note(m_selection);
    m_merger.interrupt();
    const auto changes = publish();
    if (m_observer != nullptr && !description.empty()) {
        m_observer->travelled(description, changes);
    }
}

void Document::addNotice(std::string notice)
{
    // A drag applies its edit again with each move.
    if (std::ranges::find(m_notices, notice) == m_notices.end()) {
        m_notices.push_back(std::move(notice));
    }
}

std::vector<std::string> Document::takeNotices()
{
    auto notices = m_keeper.takeNotices();
    std::ranges::move(takeEditNotices(), std::back_inserter(notices));
    return notices;
}

void Document::setObserver(DocumentObserver* observer)
{
    m_observer = observer;
    m_publishedScene = observer != nullptr ? m_scene : Scene{};
    m_publishedSelection = m_selection;
}

ChangeSet Document::publish()
{
    if (m_observer == nullptr) {
        return {};
    }
    auto changes = changesBetween(m_publishedScene, m_scene);
    const bool hasNewSelection = m_selection != m_publishedSelection;
    if (hasNewSelection) {
        m_publishedSelection = m_selection;
    }
    m_publishedScene = m_scene;
    if (!changes.isEmpty()) {
        m_observer->sceneChanged(changes);
    }
    if (hasNewSelection) {
        m_observer->selectionChanged();
    }
    if (!isInBlock()) {
        m_observer->historyChanged();
    }
    return changes;
}

} // namespace brushback
