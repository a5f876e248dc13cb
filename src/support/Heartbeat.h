#pragma once

#include <functional>

namespace brushback {

/// While one lasts, long work on this thread calls `beat` every few milliseconds, so that a window can show that it is
/// alive. The work is then half done: `beat` must not look at it, and must not throw.
class Heartbeat {
public:
    static constexpr unsigned recordsPerBeat = 1024;

    explicit Heartbeat(std::function<void()> beat);
    Heartbeat(const Heartbeat&) = delete;
    Heartbeat& operator=(const Heartbeat&) = delete;
    ~Heartbeat();

    /// For loops to call, with about how many records they have handled since they last did.
    static void noteWork(unsigned records);

private:
    std::function<void()> m_beat;
    unsigned m_records = 0;
    /// An inner one leaves the beating to the outermost.
    bool m_isOutermost;
};

} // namespace brushback
