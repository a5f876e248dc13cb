#include "support/Parallel.h"

#include "support/Heartbeat.h"

#include <thread_pool/thread_pool.hpp>

#include <algorithm>

namespace brushback {

namespace {

struct Job {
    const std::function<void(std::size_t, std::size_t)>* work = nullptr;
    std::size_t count = 0;
    std::size_t grain = 0;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;

    void drain()
    {
        for (auto begin = next.fetch_add(grain); begin < count; begin = next.fetch_add(grain)) {
            const auto end = std::min(count, begin + grain);
            try {
                if (!hasFailed) {
                    (*work)(begin, end);
                    Heartbeat::noteWork(256);
                }
            } catch (...) {
                if (!hasFailed.exchange(true)) {
                    failure = std::current_exception();
                }
            }
            done += end - begin;
        }
        done.notify_all();
    }
};

} // namespace

void parallelRanges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work)
{
    if (count <= grain) {
        if (count > 0) {
            work(0, count);
        }
        return;
    }
    static thread_pool::ThreadPool pool{std::max(2U, std::thread::hardware_concurrency()) - 1};

    // A helper that the pool gets to only after the work is done finds nothing left, so nobody waits for it.
    const auto job = std::make_shared<Job>();
    job->work = &work;
    job->count = count;
    job->grain = grain;
    for (std::size_t helper = 0; helper < pool.num_threads(); ++helper) {
        try {
            pool.Submit([job] { job->drain(); });
        } catch (const std::bad_alloc&) {
            break;
        }
    }
    job->drain();
    for (auto done = job->done.load(); done < count; done = job->done.load()) {
        job->done.wait(done);
    }
    if (job->hasFailed) {
        std::rethrow_exception(job->failure);
    }
}

} // namespace brushback
