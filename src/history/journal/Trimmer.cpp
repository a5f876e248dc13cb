#include "history/journal/Trimmer.h"

#include "history/journal/Journal.h"
#include "support/Heartbeat.h"

#include <utility>

namespace brushback {
namespace {

// In sixteenths of the cap. The last two are for SQLite's log.
constexpr std::uint64_t keptShare = 10;
constexpr std::uint64_t startingShare = 13;
constexpr std::uint64_t urgentShare = 14;

/// The log's index, and a page for each table.
constexpr std::uint64_t fixedOverhead = 48 << 10;
/// A step that adds more than this does as many more slices.
constexpr std::uint64_t growthPerSlice = 8 << 10;

} // namespace

// The connection is opened now, since by the time of a trim the path might lead to another file.
Trimmer::Trimmer(Journal& journal, const std::filesystem::path& file)
    : m_journal{journal}, m_sweepConnection{file, Database::Access::ReadOnly}
{
}

void Trimmer::setCap(ByteCount cap)
{
    giveUp();
    m_cap = cap;
}

bool Trimmer::wouldTrim(ByteCount size, ByteCount cap)
{
    return size.value > cap.value / 16 * startingShare;
}

void Trimmer::keepUp(const Client& client)
try {
    if (!isAtWork() && !wouldTrim(m_journal.sizeAtMost(), m_cap)) {
        return;
    }
    const auto size = m_journal.size();
    const auto growth = size.value - std::min(size, std::exchange(m_lastSize, size)).value;
    const bool isUrgent = size.value > m_cap.value / 16 * urgentShare;
    // A trim that was planned before a huge step may not be enough.
    while (isAtWork() || startIfDue(client.present, isUrgent)) {
        for (auto slices = growth / growthPerSlice + 1; (isUrgent || slices-- > 0) && advance(client, isUrgent);) {
            const auto before = std::exchange(m_lastSize, m_journal.size());
            m_leftOver += static_cast<std::int64_t>(m_lastSize.value - before.value);
        }
        if (!isUrgent) {
            return;
        }
        m_journal.truncateLog();
    }
} catch (...) {
    giveUp();
    throw;
}

bool Trimmer::startIfDue(StepId present, bool isUrgent)
{
    if (!wouldTrim(m_lastSize, m_cap) || std::cmp_less_equal(m_lastSize.value, m_leftOver + m_leftOver / 8)) {
        return false;
    }
    m_leftOver = static_cast<std::int64_t>(m_lastSize.value);
    const ByteCount budget{(std::max(m_cap.value, fixedOverhead) - fixedOverhead) / 16 * keptShare};
    startSweep(Stage::Measuring, isUrgent, [this, budget, present](const Sweep& sweep) {
        m_oldestToKeep = sweep.oldestStepWithin(budget, present);
    });
    return true;
}

void Trimmer::startSweep(Stage stage, bool isUrgent, std::function<void(const Sweep&)> work)
{
    m_stop = {};
    m_sweep = std::async(isUrgent ? std::launch::deferred : std::launch::async, std::move(work),
                         Sweep{m_sweepConnection, m_journal.nextDiskId(), m_stop.get_token()});
    m_stage = stage;
}

bool Trimmer::hasSweepEnded(bool isUrgent)
{
    while (m_sweep.wait_for(std::chrono::milliseconds{isUrgent ? 10 : 0}) == std::future_status::timeout) {
        if (!isUrgent) {
            return false;
        }
        Heartbeat::noteWork(Heartbeat::recordsPerBeat);
    }
    m_sweep.get();
    return true;
}

bool Trimmer::advance(const Client& client, bool isUrgent)
{
    switch (m_stage) {
    case Stage::Idle:
        return false;
    case Stage::Measuring:
    case Stage::Sweeping:
        if (!hasSweepEnded(isUrgent)) {
            return false;
        }
        m_stage = m_stage == Stage::Measuring ? Stage::Cutting : Stage::Dropping;
        break;
    case Stage::Cutting: {
        if (!isUrgent && client.present < m_oldestToKeep) {
            return false; // it would take away the steps that redo leads back through
        }
        const auto cut = m_journal.dropSomeSteps(m_oldestToKeep, client.present);
        client.forgetStepsBefore(cut.oldest);
        if (cut.isComplete) {
            // A later step can name an old chunk only by a number that memory knows now, or reads from a step that
            // stays. So whatever neither reaches now stays unused for good.
            startSweep(Stage::Sweeping, isUrgent, [this, known = client.store.diskIds()](const Sweep& sweep) {
                m_unusedChunks = sweep.unusedChunks(known);
            });
        }
        break;
    }
    case Stage::Dropping:
        m_journal.dropSomeChunks(m_unusedChunks);
        m_stage = m_unusedChunks.empty() ? Stage::Idle : Stage::Dropping;
        break;
    }
    return true;
}

void Trimmer::giveUp() noexcept
{
    m_stop.request_stop();
    m_sweep = {}; // waits for the thread
    m_unusedChunks.clear();
    m_stage = Stage::Idle;
    m_leftOver = 0;
}

} // namespace brushback
