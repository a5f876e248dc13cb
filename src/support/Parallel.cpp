#include "support/Parallel.h"

#include <thread_pool/thread_pool.hpp>

#include <algorithm>

namespace brushback {

void parallelRanges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work)
{
    if (count <= grain) {
        if (count > 0) {
            work(0, count);
        }
        return;
    }
    static thread_pool::ThreadPool pool{std::max(2U, std::thread::hardware_concurrency()) - 1};

    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (auto begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain)) {
            work(begin, std::min(count, begin + grain));
        }
    };
    // A pool thread that waited for the pool could wait for itself.
    const auto helperCount = pool.thread_map().contains(std::this_thread::get_id()) ? 0 : pool.num_threads();
    std::vector<std::future<void>> helpers;
    helpers.reserve(helperCount);
    std::exception_ptr failure;
    try {
        while (helpers.size() < helperCount) {
            helpers.push_back(pool.Submit(drain));
        }
        drain();
    } catch (...) {
        failure = std::current_exception();
        next = count;
    }
    std::ranges::for_each(helpers, &std::future<void>::wait);
    if (failure) {
        std::rethrow_exception(failure);
    }
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace brushback
