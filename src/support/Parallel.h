#pragma once

#include <cstddef>
#include <functional>

namespace brushback {

/// Calls `work(begin, end)` on every core, for ranges of at most `grain` items that cover [0, count). Work of a single
/// range stays on the calling thread. If ranges throw, one exception is passed on once all have stopped.
void parallelRanges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

template <typename Work>
void parallelFor(std::size_t count, std::size_t grain, Work work)
{
    parallelRanges(count, grain, [&](std::size_t begin, std::size_t end) {
        for (auto index = begin; index < end; ++index) {
            work(index);
        }
    });
}

} // namespace brushback
