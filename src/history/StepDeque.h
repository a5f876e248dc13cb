#pragma once

#include "history/ChunkStore.h"
#include "history/Step.h"

namespace brushback {

/// One end of a step: a snapshot, and the view state (an editor's selection) that goes with it.
struct StepEnd {
    ChunkId root = ChunkId::None;
    std::string viewState;
};

struct Step {
    StepInfo info;
    StepEnd before;
    StepEnd after;
};

/// The steps held in memory, in the order made and with consecutive ids. Each holds references to its own two
/// snapshots, so it can outlive its parent.
class StepDeque {
public:
    explicit StepDeque(ChunkStore& store) : m_store{store} {}

    void push(const Step& step);
    void replaceNewestTwo(const Step& step);
    void dropNewest();
    void dropOldest();

    bool contains(StepId step) const { return number(step) - number(m_oldest) < m_records.size(); }
    /// Both require contains(step).
    StepInfo info(StepId step) const;
    StepEnd end(StepId step, Side side) const;

    StepId oldest() const { return m_oldest; }
    std::size_t size() const { return m_records.size(); }
    std::size_t bytes() const;
    /// One for each reference that the steps hold.
    std::vector<ChunkId> references() const;

private:
    /// A short string stands here; a longer one is a chunk, which all steps that use it share.
    struct Text {
        static constexpr std::uint8_t inChunk = 0xFF;
        std::array<char, 7> bytes{};
        std::uint8_t size = 0;

        ChunkId chunk() const;
    };

    struct Record {
        StepTime time;
        StepId parent;
        std::uint32_t size : 31;
        std::uint32_t isOutside : 1;
        std::array<ChunkId, 2> roots;
        std::array<Text, 2> viewStates;
        Text name;

        std::array<ChunkId, 5> chunks() const
        {
            return {roots[0], roots[1], viewStates[0].chunk(), viewStates[1].chunk(), name.chunk()};
        }
    };

    const Record& record(StepId step) const { return m_records[number(step) - number(m_oldest)]; }
    Record store(const Step& step);
    Text store(std::string_view text);
    std::string load(const Text& text) const;
    void release(const Record& record);

    ChunkStore& m_store;
    std::deque<Record> m_records;
    StepId m_oldest = StepId::Start;
};

} // namespace brushback
