#include "history/History.h"

#include "history/Snapshots.h"
#include "support/Failure.h"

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

void History::undoStart(std::string_view name, std::string_view viewState)
{
    if (m_blockDepth == deepestNesting) {
        throw Failure{"undo blocks nest {} deep at most", deepestNesting};
    }
    if (m_blockDepth == 0) {
        m_blockName = name;
        m_blockViewState = viewState;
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
    const auto id = m_newest + 1;
    const auto now = std::chrono::floor<StepTime::duration>(std::chrono::system_clock::now());
    m_steps.push({{id, m_current, m_blockName, now, {m_store.addedBytes() - addedBefore}},
                  {m_root, m_blockViewState},
                  {root, std::string{viewState}}});
    m_tree.add(id, id, m_current);
    m_current = m_newest = id;
    m_blockDepth = 0;
    setPresent(edited, root);
    exemptPresent();
    enforceLimits();
    return true;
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
    Step merged{m_steps.info(earlier), m_steps.end(earlier, false), m_steps.end(m_newest, true)};
    merged.info.name = name;
    merged.info.time = m_steps.info(m_newest).time;
    m_steps.dropNewest();
    if (merged.before.root == merged.after.root) {
        m_steps.dropNewest();
        m_tree.remove(earlier, m_newest);
        m_newest = earlier - 1;
        m_current = merged.info.parent;
    } else {
        m_steps.replaceNewest(merged);
        m_tree.remove(m_newest, m_newest);
        m_current = m_newest = earlier;
    }
    enforceLimits();
}

std::string History::performUndo(std::size_t count)
{
    requireNoBlock();
    auto state = m_current;
    auto undone = m_current;
    for (std::size_t done = 0; done < count; ++done) {
        if (!m_tree.contains(state)) {
            failTooFew("undo", done);
        }
        undone = std::exchange(state, m_tree.parentOf(state));
    }
    return count == 0 ? std::string{} : arrive(state, m_steps.end(undone, false));
}

std::string History::performRedo(std::size_t count)
{
    requireNoBlock();
    auto state = m_current;
    for (std::size_t done = 0; done < count; ++done) {
        const auto child = m_tree.redoChild(state);
        if (!child) {
            failTooFew("redo", done);
        }
        state = *child;
    }
    return count == 0 ? std::string{} : arrive(state, m_steps.end(state, true));
}

std::string History::jumpTo(StepId state)
{
    requireNoBlock();
    const bool isHeld = m_tree.contains(state);
    const auto child = m_tree.redoChild(state);
    if (!isHeld && !child) {
        throw Failure{"there is no step {} in the history", number(state)};
    }
    auto viewState = arrive(state, m_steps.end(isHeld ? state : *child, isHeld));
    m_tree.visit(state);
    return viewState;
}

std::optional<StepInfo> History::step(StepId id) const
{
    return m_steps.contains(id) ? std::optional{m_steps.info(id)} : std::nullopt;
}

std::optional<StepInfo> History::redoStep() const
{
    const auto child = m_tree.redoChild(m_current);
    return child ? step(*child) : std::nullopt;
}

std::vector<StepInfo> History::steps() const
{
    std::vector<StepInfo> all;
    for (auto id = m_steps.oldest(); m_steps.contains(id); id = id + 1) {
        all.push_back(m_steps.info(id));
    }
    return all;
}

void History::setLimits(const HistoryLimits& limits)
{
    m_limits = limits;
    enforceLimits();
}

bool History::wouldLoseSteps(const HistoryLimits& limits) const
{
    return m_steps.size() > 1 &&
           (memoryUsed() > limits.memoryCap || m_steps.size() > limits.mostSteps.value_or(m_steps.size()));
}

ByteCount History::memoryUsed() const
{
    return {m_store.chargedBytes() + m_steps.bytes() + m_tree.bytes()};
}

void History::requireNoBlock() const
{
    if (m_blockDepth > 0) {
        throw Failure{"the block \"{}\" is still open: end or cancel it first", m_blockName};
    }
}

std::string History::arrive(StepId state, StepEnd end)
{
    setPresent(loadSnapshot(m_store, end.root, m_table), end.root);
    m_current = state;
    return std::move(end.viewState);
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

void History::enforceLimits()
{
    // Garbage is left to gather for a while, so that compacting a pack frees a good part of it.
    const auto toleratedGarbage = m_limits.memoryCap.value / 8;
    while (true) {
        const bool isOverCap = memoryUsed() > m_limits.memoryCap;
        const bool canEvict = m_steps.size() > 1;
        if (m_store.garbageBytes() > (isOverCap && !canEvict ? 0 : toleratedGarbage)) {
            m_store.compactOnePack();
        } else if (canEvict && (isOverCap || m_steps.size() > m_limits.mostSteps.value_or(m_steps.size()))) {
            m_tree.remove(m_steps.oldest(), m_steps.oldest());
            m_steps.dropOldest();
        } else {
            return;
        }
    }
}

} // namespace brushback
