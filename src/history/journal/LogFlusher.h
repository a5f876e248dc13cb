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

    /// The log can start over only while no commit is under way. So if they never pause and it has passed
    /// `mostPages`, the writer must call this, and wait while the little that is left is flushed.
    void keepLogWithin(int mostPages);
    /// Flushes, and gives the log's space back.
    void truncateLog();

private:
    void flushRegularly(const std::stop_token& stop);

    Database& m_writer;
    Database m_connection;
    std::atomic<int> m_logPages = 0;
    std::atomic<bool> m_hasNews = false;
    std::atomic<bool> m_isUrgent = false;
    std::mutex m_flushing;
    std::condition_variable_any m_wake;
    std::jthread m_thread;
};

} // namespace brushback
