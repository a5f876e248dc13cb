#include "history/journal/LogFlusher.h"

#include <sqlite3.h>

namespace brushback {
namespace {

/// Returns how many pages of the log are in the database. A failure is left for the next commit to meet and report.
int checkpoint(const Database& database, int mode)
{
    int copied = 0;
    sqlite3_wal_checkpoint_v2(database.handle(), "main", mode, nullptr, &copied);
    return copied;
}

/// `which` is the file control that gives the database's file or its log.
void syncFile(const Database& database, int which)
{
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.handle(), "main", which, static_cast<void*>(&file));
    if (file != nullptr && file->pMethods != nullptr) {
        file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
    }
}

} // namespace

LogFlusher::LogFlusher(Database& writer, const std::filesystem::path& file)
    : m_writer{writer}, m_connection{file, Database::Access::ReadWrite}
{
    // A connection knows that its database has a log only once it has read from it.
    m_connection.run("SELECT count(*) FROM sqlite_schema");
    m_thread = std::jthread{[this](const std::stop_token& stop) { flushRegularly(stop); }};
    // The hook also replaces SQLite's own checkpoints, which would stall the commit that sets one off.
    sqlite3_wal_hook(
        writer.handle(),
        [](void* self, sqlite3*, const char*, int pages) {
            static_cast<LogFlusher*>(self)->m_logPages = pages;
            static_cast<LogFlusher*>(self)->m_hasNews = true;
            return SQLITE_OK;
        },
        this);
}

LogFlusher::~LogFlusher()
{
    sqlite3_wal_hook(m_writer.handle(), nullptr, nullptr);
}

void LogFlusher::keepLogWithin(int mostPages)
{
    constexpr int fewPages = 256;
    if (m_logPages <= mostPages / 4) {
        m_copiedPages = 0;
        return;
    }
    std::unique_lock lock{m_flushing, std::defer_lock};
    if (m_logPages > mostPages) {
        lock.lock();
    }
    if (lock || (m_copiedPages > 0 && m_logPages - m_copiedPages < fewPages && lock.try_lock())) {
        checkpoint(m_writer, SQLITE_CHECKPOINT_PASSIVE);
        m_isUrgent = false;
    } else if (!m_isUrgent.exchange(true)) {
        m_wake.notify_one();
    }
}

void LogFlusher::truncateLog()
{
    const std::scoped_lock lock{m_flushing};
    checkpoint(m_writer, SQLITE_CHECKPOINT_TRUNCATE);
}

void LogFlusher::sync(const Database& connection)
{
    // A new database is made without waiting for the disk, and SQLite deletes a log that lies beside an empty one.
    if (!m_isDatabaseSynced) {
        syncFile(connection, SQLITE_FCNTL_FILE_POINTER);
        m_isDatabaseSynced = true;
    }
    // Cheaper than a checkpoint, after which the next commit would have to sync the log's new header.
    syncFile(connection, SQLITE_FCNTL_JOURNAL_POINTER);
}

void LogFlusher::flushRegularly(const std::stop_token& stop)
{
    std::mutex waiting;
    std::unique_lock waitLock{waiting};
    while (!stop.stop_requested()) {
        if (m_wake.wait_for(waitLock, stop, std::chrono::seconds{2}, [this] { return m_isUrgent.exchange(false); })) {
            const std::scoped_lock lock{m_flushing};
            m_copiedPages = checkpoint(m_connection, SQLITE_CHECKPOINT_PASSIVE);
        } else if (!stop.stop_requested() && m_hasNews.exchange(false)) {
            sync(m_connection);
        }
    }
}

} // namespace brushback
