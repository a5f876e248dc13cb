#include "editing/Document.h"

#include "support/Failure.h"

#include <utility>

namespace brushback {

Document::Document(ReadMap level, Path path, DocumentOptions options)
    : m_scene{std::move(level.scene)}, m_history{m_scene.table(), options.limits}, m_lastId{level.lastId},
      m_tree{m_scene}, m_mergeClock{std::move(options.mergeClock)}, m_path{std::move(path)}, m_savedScene{m_scene}
{
}

const Hierarchy& Document::tree() const
{
    m_tree.update(m_scene);
    return m_tree;
}

const SpatialIndex& Document::spatialIndex() const
{
    m_spatialIndex.update(tree());
    return m_spatialIndex;
}

void Document::setLimits(const HistoryLimits& limits)
{
    m_history.setLimits(limits);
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
    if (isInBlock()) {
        m_history.undoStart(name);
        return;
    }
    m_block = {std::string{aspect}, m_mergeClock ? m_mergeClock() : StepMerger::Clock::time_point{}, m_selection};
    m_history.undoStart(name, m_selection.encode());
    ++m_blockSerial;
}

void Document::undoEnd()
{
    const Scene before{m_history.table()};
    if (m_history.blockDepth() == 1 && hasSameContent(before, m_scene)) {
        m_scene = before;
    }
    const bool isOutermost = m_history.blockDepth() == 1;
    if (m_history.undoEnd(m_scene.table(), isOutermost ? m_selection.encode() : "")) {
        mergeWithLastStep(before);
    }
    if (isOutermost) {
        m_trail.note(m_selection);
    }
    publish();
}

void Document::mergeWithLastStep(const Scene& before)
{
    std::optional<StepMerger::Edit> edit;
    if (m_mergeClock && !m_block.aspect.empty() && m_selection.nodes().size() <= 1 &&
        m_selection == m_block.selection) {
        if (const auto changes = changesBetween(before, m_scene); changes.added.empty() && changes.removed.empty()) {
            edit = {m_selection.isEmpty() ? NodeId::None : m_selection.nodes().front(), m_block.aspect, m_block.start,
                    m_mergeClock()};
        }
    }
    if (m_merger.continuesLast(std::move(edit))) {
        const auto newest = *m_history.undoStep();
        const auto earlier = m_history.step(newest.parent);
        m_history.mergeNewestSteps(
            earlier && earlier->name != newest.name && m_block.aspect == placementAspect ? "Transform" : newest.name);
        if (m_history.current() < newest.parent) {
            m_merger.interrupt(); // the two cancelled out
        }
    }
}

void Document::undoCancel()
{
    m_history.undoCancel();
    m_scene = Scene{m_history.table()};
    m_selection = std::move(m_block.selection);
    publish();
}

void Document::performUndo(std::size_t count)
{
    const auto step = m_history.undoStep();
    const auto selection = m_history.performUndo(count);
    arrive(count == 1 ? "Undo " + step->name : fmt::format("Undo {} steps", count), selection);
}

void Document::performRedo(std::size_t count)
{
    const auto selection = m_history.performRedo(count);
    arrive(count == 1 ? "Redo " + m_history.undoStep()->name : fmt::format("Redo {} steps", count), selection);
}

void Document::jumpTo(StepId step)
{
    arrive(fmt::format("Go to step {}", number(step)), m_history.jumpTo(step));
}

void Document::arrive(const std::string& description, std::string_view selection)
{
    m_scene = Scene{m_history.table()};
    m_selection = Selection::decode(selection).existingIn(m_scene);
    m_trail.note(m_selection);
    m_merger.interrupt();
    const auto changes = publish();
    if (m_observer != nullptr) {
        m_observer->travelled(description, changes);
    }
}

bool Document::isModified() const
{
    return !hasSameContent(m_savedScene, m_scene);
}

void Document::markSaved(const Path& path)
{
    m_path = path;
    m_savedScene = m_scene;
    m_merger.interrupt();
    publish();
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
    auto changes = changesBetween(std::exchange(m_publishedScene, m_scene), m_scene);
    const bool hasNewSelection = m_selection != m_publishedSelection;
    if (hasNewSelection) {
        m_publishedSelection = m_selection;
    }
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
