#include "history/StepDeque.h"

#include "history/StepTree.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

namespace brushback {

ChunkId StepDeque::Text::chunk() const
{
    auto id = ChunkId::None;
    if (size == inChunk) {
        std::memcpy(&id, bytes.data(), sizeof id);
    }
    return id;
}

void StepDeque::push(const Step& step)
{
    if (m_records.empty()) {
        m_oldest = step.info.id;
    }
    m_records.push_back(store(step));
}

void StepDeque::replaceNewestTwo(const Step& step)
{
    const auto stored = store(step);
    dropNewest();
    release(std::exchange(m_records.back(), stored));
}

void StepDeque::dropNewest()
{
    release(m_records.back());
    m_records.pop_back();
}

void StepDeque::dropOldest()
{
    release(m_records.front());
    m_records.pop_front();
    m_oldest = m_oldest + 1;
}

StepInfo StepDeque::info(StepId step) const
{
    const auto& found = record(step);
    return {step,       found.parent, load(found.name),
            found.time, {found.size}, found.isOutside != 0 ? StepKind::Outside : StepKind::Edit};
}

StepEnd StepDeque::end(StepId step, Side side) const
{
    const auto& found = record(step);
    return {found.roots[number(side)], load(found.viewStates[number(side)])};
}

std::size_t StepDeque::bytes() const
{
    constexpr std::size_t dequeOverhead = 3;
    return m_records.size() * (sizeof(Record) + dequeOverhead);
}

std::vector<ChunkId> StepDeque::references() const
{
    std::vector<ChunkId> all;
    std::ranges::for_each(m_records,
                          [&](const Record& each) { std::ranges::copy(each.chunks(), std::back_inserter(all)); });
    return all;
}

StepDeque::Record StepDeque::store(const Step& step)
{
    const auto size = std::min<std::uint64_t>(step.info.size.value, std::numeric_limits<std::int32_t>::max());
    const Record stored{step.info.time,
                        step.info.parent,
                        static_cast<std::uint32_t>(size),
                        step.info.kind == StepKind::Outside ? 1U : 0U,
                        {step.before.root, step.after.root},
                        {store(step.before.viewState), store(step.after.viewState)},
                        store(step.info.name)};
    m_store.retain(step.before.root);
    m_store.retain(step.after.root);
    return stored;
}

StepDeque::Text StepDeque::store(std::string_view text)
{
    Text stored;
    if (text.size() <= stored.bytes.size()) {
        std::ranges::copy(text, stored.bytes.begin());
        stored.size = static_cast<std::uint8_t>(text.size());
    } else {
        const auto chunk = m_store.putLeaf(text);
        m_store.retain(chunk);
        std::memcpy(stored.bytes.data(), &chunk, sizeof chunk);
        stored.size = Text::inChunk;
    }
    return stored;
}

std::string StepDeque::load(const Text& text) const
{
    return text.size == Text::inChunk ? std::string{m_store.leaf(text.chunk())}
                                      : std::string{text.bytes.data(), text.size};
}

void StepDeque::release(const Record& record)
{
    for (const auto chunk : record.chunks()) {
        m_store.release(chunk);
    }
}

} // namespace brushback
