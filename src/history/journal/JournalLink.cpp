#include "history/journal/JournalLink.h"

#include "history/Snapshots.h"

#include <algorithm>

namespace brushback {

JournalLink::JournalLink(std::unique_ptr<Journal> journal, ChunkStore& store, const StepDeque& steps,
                         StepId firstUnwritten)
    : m_journal{std::move(journal)}, m_store{store}, m_steps{steps}, m_firstUnwritten{firstUnwritten}
{
}

void JournalLink::write(const Marks& marks, const Table& similar, bool isInBackground)
{
    finishBackgroundWrite();
    m_lastTry = std::chrono::steady_clock::now();
    if ((m_trouble && m_trouble->isDamaged) || !attempt([&] { collect(marks, similar); })) {
        return;
    }
    m_touchedMarks.clear();
    const auto write = [this, isInBackground] { m_journal->write(*m_batch, isInBackground); };
    if (!isInBackground || !attempt([&] { m_backgroundWrite = std::async(std::launch::async, write); })) {
        conclude(write);
    }
}

void JournalLink::trim(const Trimmer::Client& client)
{
    if (!m_trouble && !m_backgroundWrite.valid()) {
        attempt([&] { m_journal->trimmer().keepUp(client); });
    }
}

const std::optional<JournalTrouble>& JournalLink::trouble()
{
    if (m_backgroundWrite.valid() && m_backgroundWrite.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        finishBackgroundWrite();
    }
    return m_trouble;
}

void JournalLink::collect(const Marks& marks, const Table& similar)
{
    // In its place from the start: moving a batch can fail, and its chunks would then keep numbers that lead nowhere.
    auto& batch = m_batch.emplace(Journal::Batch{ChunkBatch{m_journal->nextDiskId()}, m_firstUnwritten});
    try {
        for (const auto& [id, table] : m_looseStates) {
            const auto root = batch.chunks.add(table, m_store);
            batch.rows.push_back({{.id = id, .time = stepTimeNow()}, true, {root, root}});
        }
        auto last = similar;
        for (auto id = std::max(m_firstUnwritten, m_steps.oldest()); m_steps.contains(id); id = id + 1) {
            auto& row = batch.rows.emplace_back(StepRow{m_steps.info(id)});
            for (const auto side : {Side::Before, Side::After}) {
                auto [root, viewState] = m_steps.end(id, side);
                if (m_store.diskId(root) == DiskId::None) {
                    last = loadSnapshot(m_store, root, last);
                    batch.chunks.add(last, m_store);
                }
                row.roots[number(side)] = m_store.diskId(root);
                row.viewStates[number(side)] = std::move(viewState);
            }
        }
        for (const auto& name : m_touchedMarks) {
            const auto mark = marks.find(name);
            batch.marks.emplace_back(name, mark == marks.end() ? std::nullopt : std::optional{mark->second});
        }
    } catch (...) {
        batch.chunks.forgetDiskIds(m_store);
        m_batch.reset();
        throw;
    }
}

void JournalLink::finishBackgroundWrite()
{
    if (m_backgroundWrite.valid()) {
        conclude([this] { m_backgroundWrite.get(); });
    }
}

void JournalLink::conclude(const std::function<void()>& write)
{
    if (attempt(write)) {
        m_trouble.reset();
        m_looseStates.clear();
        for (const auto& row : m_batch->rows) {
            m_firstUnwritten = std::max(m_firstUnwritten, row.info.id + 1);
        }
    } else {
        const auto now = std::chrono::steady_clock::now();
        m_nextTry =
            now + std::min<std::chrono::steady_clock::duration>((now - m_lastTry) * 10, std::chrono::seconds{5});
        m_batch->chunks.forgetDiskIds(m_store);
        std::ranges::for_each(m_batch->marks, [&](const auto& mark) { touchMark(mark.first); });
    }
    m_batch.reset();
}

bool JournalLink::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const std::exception& failure) {
        m_trouble = {failure.what(), dynamic_cast<const Damaged*>(&failure) != nullptr};
        return false;
    }
}

} // namespace brushback
