#include "history/History.h"

#include "history/Snapshots.h"
#include "history/journal/JournalLink.h"

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

[[noreturn]] void failTooFew(std::string_view verb, std::size_t available)
{
    if (available == 0) {
        throw Failure{"nothing to {}", verb};
    }
    throw Failure{"only {} {} to {}", available, available == 1 ? "step" : "steps", verb};
}

} // namespace

History::History(const Table& start, const HistoryLimits& limits) : m_limits{limits}
{
    setPresent(start, takeSnapshot(m_store, start));
    exemptPresent();
}

History::~History() = default;

void History::undoStart(std::string_view name, std::string_view viewState, StepKind kind)
{
    if (m_blockDepth == deepestNesting) {
        throw Failure{"undo blocks nest {} deep at most", deepestNesting};
    }
    if (m_blockDepth == 0) {
        m_blockName = name;
        m_blockViewState = viewState;
        m_blockKind = kind;
    }
    ++m_blockDepth;
}

bool History::undoEnd(const Table& edited, std::string_view viewState)
{
    if (m_blockDepth == 0) {
        throw Failure{"there is no open block to end"};
    }
    if (m_blockDepth > 1) {
        --m_blockDepth;
        return false;
    }
    const auto addedBefore = m_store.addedBytes();
    const auto root = takeSnapshot(m_store, edited);
    if (root == m_root) {
        m_blockDepth = 0;
        return false;
    }
    const ByteCount size{m_store.addedBytes() - addedBefore};
    pushStep({{m_newest + 1, m_current, m_blockName, stepTimeNow(), size, m_blockKind},
              {m_root, m_blockViewState},
              {root, std::string{viewState}}});
    m_current = m_newest;
    m_blockDepth = 0;
    setPresent(edited, root);
    exemptPresent();
    settleAtPresent();
    enforceLimits();
    return true;
}

StepId History::addBranch(StepInfo info, const Table& table, const ViewStates& viewStates)
{
    requireNoBlock();
    const auto before = takeSnapshot(m_store, tableAt(info.parent, table));
    const auto addedBefore = m_store.addedBytes();
    const auto after = takeSnapshot(m_store, table);
    info.id = m_newest + 1;
    info.size = {m_store.addedBytes() - addedBefore};
    pushStep({info, {before, viewStates[0]}, {after, viewStates[1]}});
    leadRedoTo(info.id);
    unlessOutOfMemory([&] { catchUpJournal(); });
    enforceLimits();
    return info.id;
}

void History::leadRedoTo(StepId state)
{
    unlessOutOfMemory([&] {
        m_tree.visit(state);
        m_tree.visit(m_current);
    });
}

void History::pushStep(const Step& step)
{
    m_steps.push(step);
    try {
        m_tree.add(step.info.id, step.info.parent);
    } catch (...) {
        m_steps.dropNewest();
        throw;
    }
    m_newest = step.info.id;
}

std::string History::undoCancel()
{
    if (m_blockDepth == 0) {
        throw Failure{"there is no open block to cancel"};
    }
    m_blockDepth = 0;
    return std::move(m_blockViewState);
}

void History::mergeNewestSteps(std::string_view name)
{
    const auto earlier = m_newest - 1;
    if (!m_steps.contains(earlier)) {
        return; // the cap has taken it
    }
    Step merged{m_steps.info(earlier), m_steps.end(earlier, Side::Before), m_steps.end(m_newest, Side::After)};
    merged.info.name = name;
    merged.info.time = m_steps.info(m_newest).time;
    if (merged.before.root == merged.after.root) {
        // After a trim, the state that they lead back to may be in the journal only as their start.
        if (m_journal && !m_tree.contains(merged.info.parent)) {
            m_journal->addLooseState(merged.info.parent, m_table);
        }
        if (!m_journal && !m_tree.contains(merged.info.parent) && isMarkedToKeep(merged.info.parent)) {
            m_keptStates.try_emplace(merged.info.parent, KeptState{m_table});
        }
        m_steps.dropNewest();
        m_steps.dropNewest();
        m_tree.remove(earlier, m_newest);
        m_newest = earlier - 1;
        m_current = merged.info.parent;
    } else {
        m_steps.replaceNewestTwo(merged);
        m_tree.remove(m_newest, m_newest);
        m_current = m_newest = earlier;
    }
    if (m_journal) {
        m_journal->rewriteFrom(earlier);
    }
    settleAtPresent();
    enforceLimits();
}

std::string History::performUndo(std::size_t count)
{
    requireNoBlock();
    if (count == 0 || !m_tree.contains(m_current) || (count > 1 && count > m_tree.undoDepth(m_current))) {
        failTooFew("undo", m_tree.undoDepth(m_current));
    }
    const auto undone = m_tree.walk(m_current, 1 - static_cast<std::ptrdiff_t>(count));
    return arrive(m_tree.parentOf(undone), {undone, Side::Before});
}

std::string History::performRedo(std::size_t count)
{
    requireNoBlock();
    if (count == 0 || !m_tree.redoChild(m_current) || (count > 1 && count > m_tree.redoDepth(m_current))) {
        failTooFew("redo", m_tree.redoDepth(m_current));
    }
    const auto redone = m_tree.walk(m_current, static_cast<std::ptrdiff_t>(count));
    return arrive(redone, {redone, Side::After});
}

std::string History::jumpTo(StepId state)
{
    requireNoBlock();
    const auto place = m_tree.contains(state) ? Place{state, Side::After} : placeOf(state);
    if (!place && state != m_current) {
        failNoStep(state);
    }
    auto viewState = place ? arrive(state, *place) : "";
    unlessOutOfMemory([&] { m_tree.visit(state); });
    return viewState;
}

bool History::hasState(StepId state) const
{
    return state == m_current || placeOf(state);
}

std::optional<StepInfo> History::redoStep() const
{
    const auto child = m_tree.redoChild(m_current);
    return child ? step(*child) : std::nullopt;
}

std::optional<Mark> History::mark(std::string_view name) const
{
    const auto found = m_marks.find(name);
    return found == m_marks.end() ? std::nullopt : std::optional{found->second};
}

void History::setMark(std::string_view name, std::optional<Mark> mark)
{
    const auto old = this->mark(name);
    if (mark == old) {
        return;
    }
    if (m_journal) {
        m_journal->touchMark(name);
    }
    if (mark) {
        m_marks.insert_or_assign(std::string{name}, std::move(*mark));
    } else {
        m_marks.erase(m_marks.find(name));
    }
    if (old && old->step && m_keptStates.contains(*old->step) && old->step != m_current &&
        !isMarkedToKeep(*old->step)) {
        m_keptStates.erase(*old->step);
    }
}

bool History::wouldLoseSteps(const HistoryLimits& limits) const
{
    if (m_journal && m_tree.size() > 1 &&
        m_journal->read([&](Journal& journal) { return Trimmer::wouldTrim(journal.size(), limits.diskCap); })) {
        return true;
    }
    return m_steps.size() > 1 && !m_journal && !m_expectsJournal &&
           (memoryUsed() > limits.memoryCap || m_steps.size() > limits.mostSteps.value_or(m_steps.size()));
}

ByteCount History::memoryUsed() const
{
    return {m_store.chargedBytes() + m_steps.bytes() + m_tree.bytes()};
}

bool History::countsAddUp() const
{
    auto references = m_steps.references();
    references.insert(references.end(), {m_root, m_exemptRoot});
    return m_store.countsAddUp(references);
}

void History::requireNoBlock() const
{
    if (m_blockDepth > 0) {
        throw Failure{"the block \"{}\" is still open: end or cancel it first", m_blockName};
    }
}

void History::failNoStep(StepId state)
{
    throw Failure{"there is no step {} in the history", number(state)};
}

std::string History::arrive(StepId state, Place place)
{
    const bool isInMemory = m_steps.contains(place.step);
    std::string viewState;
    if (isInMemory) {
        auto end = m_steps.end(place.step, place.side);
        setPresent(loadSnapshot(m_store, end.root, m_table), end.root);
        viewState = std::move(end.viewState);
    } else if (const auto* kept = keptStateAt(place)) {
        viewState = kept->viewState;
        setPresent(kept->table, takeSnapshot(m_store, kept->table));
        exemptPresent();
    } else {
        viewState = loadFromJournal(place, m_table);
    }
    m_current = state;
    settleAtPresent();
    if (!isInMemory) {
        enforceLimits();
    }
    return viewState;
}

void History::settleAtPresent()
{
    if (m_journal) {
        unlessOutOfMemory([&] { setMark(positionMark, Mark{.step = m_current, .keepsState = true}); });
        unlessOutOfMemory([&] { catchUpJournal(); });
    }
}

void History::setPresent(const Table& table, ChunkId root)
{
    m_table = table;
    m_store.retain(root);
    m_store.release(std::exchange(m_root, root));
}

void History::exemptPresent()
{
    moveExemption(m_store, m_exemptTable, m_table);
    m_exemptTable = m_table;
    m_store.retain(m_root);
    m_store.release(std::exchange(m_exemptRoot, m_root));
}

const History::KeptState* History::keptStateAt(Place place) const
{
    const auto found = m_keptStates.find(place.step);
    return found != m_keptStates.end() && place.side == Side::After ? &found->second : nullptr;
}

bool History::isMarkedToKeep(StepId state) const
{
    return std::ranges::any_of(m_marks,
                               [&](const auto& each) { return each.second.keepsState && each.second.step == state; });
}

void History::keepIfWanted(StepId state, Place place)
{
    if (!m_keptStates.contains(state) && (state == m_current || isMarkedToKeep(state))) {
        auto [root, viewState] = m_steps.end(place.step, place.side);
        m_keptStates.emplace(state, KeptState{loadSnapshot(m_store, root, m_table), std::move(viewState)});
    }
}

void History::forgetOldestStep()
{
    const auto oldest = m_steps.oldest();
    keepIfWanted(m_tree.parentOf(oldest), {oldest, Side::Before});
    keepIfWanted(oldest, {oldest, Side::After});
    m_tree.remove(oldest, oldest);
    m_steps.dropOldest();
}

void History::enforceLimits()
{
    // Garbage is left to gather for a while, so that compacting a pack frees a good part of it.
    const auto toleratedGarbage = m_limits.memoryCap.value / 8;
    // A little on each step from half of that on, since a run of packs with next to no garbage would stall one.
    if (m_store.garbageBytes() > toleratedGarbage / 2) {
        unlessOutOfMemory([&] { m_store.compactOnePack(); });
    }
    while (true) {
        const bool isOverCap = memoryUsed() > m_limits.memoryCap;
        const bool isOnDisk = m_steps.size() > 0 && m_journal && m_journal->holds(m_steps.oldest());
        const bool canEvict = isOnDisk || (m_steps.size() > 1 && !m_journal && !m_expectsJournal);
        try {
            if (m_store.garbageBytes() > (isOverCap && !canEvict ? 0 : toleratedGarbage)) {
                m_store.compactOnePack();
            } else if (!canEvict || (!isOverCap && m_steps.size() <= m_limits.mostSteps.value_or(m_steps.size()))) {
                return;
            } else if (isOnDisk) {
                m_steps.dropOldest();
            } else {
                forgetOldestStep();
            }
        } catch (const std::bad_alloc&) {
            return; // the next step will try again
        }
    }
}

} // namespace brushback
