#pragma once

#include "history/journal/Database.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace brushback {

/// Gets a database's write-ahead log onto the disk every two seconds, from a thread and a connection of its own, so
/// that a power cut costs little and a commit never waits for a sync.
class LogFlusher {
public:
    LogFlusher(Database& writer, const std::filesystem::path& file);
    LogFlusher(const LogFlusher&) = delete;
    LogFlusher& operator=(const LogFlusher&) = delete;
    ~LogFlusher();

    /// For the writer to call after each commit. A long log is copied into the database, and can start over only if no
    /// commit comes between. So if they never pause, the writer copies the last few pages itself; past `mostPages`,
    /// all.
    void keepLogWithin(int mostPages);
    /// Flushes, and gives the log's space back.
    void truncateLog();
    /// For the writer, when it cannot wait for the next flush.
    void syncNow() { sync(m_writer); }

private:
    void sync(const Database& connection);
    void flushRegularly(const std::stop_token& stop);

    Database& m_writer;
    Database m_connection;
    std::atomic<int> m_logPages = 0;
    std::atomic<int> m_copiedPages = 0;
    std::atomic<bool> m_hasNews = false;
    std::atomic<bool> m_isUrgent = false;
    std::atomic<bool> m_isDatabaseSynced = false;
    std::mutex m_flushing;
    std::condition_variable_any m_wake;
    std::jthread m_thread;
};

} // namespace brushback
