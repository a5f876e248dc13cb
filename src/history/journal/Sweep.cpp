#include "history/journal/Sweep.h"

#include "history/journal/DiskChunks.h"
#include "support/Failure.h"

#include <tsl/robin_map.h>

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

/// A step's id, or one of these.
using LastUse = std::int64_t;
constexpr LastUse unused = -1;
constexpr LastUse forever = std::numeric_limits<LastUse>::max();
constexpr double rowOverhead = 48;

struct Uses {
    std::vector<std::pair<DiskId, LastUse>> roots;
    /// For each step, oldest first.
    std::vector<std::pair<LastUse, double>> stepBytes;
};

void stopIfAsked(const Sweep& sweep)
{
    if (sweep.stop.stop_requested()) {
        throw Failure{"the sweep was stopped"};
    }
}

Uses readSteps(const Sweep& sweep, std::optional<StepId> present)
{
    Uses uses;
    for (auto last = unused, before = forever; std::exchange(before, last) != last;) {
        stopIfAsked(sweep);
        for (auto rows = sweep.database.query(
                 "SELECT id, root_before, root_after, id = ?2 OR id IN (SELECT step FROM marks WHERE keeps_state), "
                 "length(name) + length(view_before) + length(view_after) FROM steps WHERE id > ?1 ORDER BY id LIMIT "
                 "1024",
                 {last, present ? std::int64_t{number(*present)} : unused});
             rows.next();) {
            last = rows.integer(0);
            const auto start = static_cast<DiskId>(rows.integer(1));
            // Nearly every step starts where the last one ended.
            if (uses.roots.empty() || uses.roots.back().first != start) {
                uses.roots.emplace_back(start, last);
            }
            uses.roots.back().second = std::max(uses.roots.back().second, last);
            uses.roots.emplace_back(static_cast<DiskId>(rows.integer(2)), rows.integer(3) != 0 ? forever : last);
            uses.stepBytes.emplace_back(last, rowOverhead + static_cast<double>(rows.integer(4)));
        }
    }
    return uses;
}

/// Calls `visit` for every chunk, newest first, with its last use and its share of the file.
void visitChunks(const Sweep& sweep, std::vector<std::pair<DiskId, LastUse>> roots,
                 const std::function<void(DiskId, LastUse, double bytes)>& visit)
{
    std::ranges::sort(roots);
    tsl::robin_map<DiskId, LastUse> pending;
    const auto use = [&](DiskId chunk, LastUse step) {
        if (chunk != DiskId::None) {
            auto& last = pending[chunk];
            last = std::max(last, step);
        }
    };
    DiskPack pack;
    for (auto end = static_cast<std::int64_t>(sweep.end);;) {
        stopIfAsked(sweep);
        const auto storedSize = pack.read(sweep.database, static_cast<DiskId>(end - 1));
        if (storedSize == 0) {
            return;
        }
        end = static_cast<std::int64_t>(pack.first);
        for (; !roots.empty() && roots.back().first >= pack.first; roots.pop_back()) {
            use(roots.back().first, roots.back().second);
        }
        const double ratio = (static_cast<double>(storedSize) + rowOverhead) / static_cast<double>(pack.bytes.size());
        for (const auto& chunk : std::views::reverse(pack.chunks)) {
            const auto found = pending.find(chunk.id);
            const auto last = found == pending.end() ? unused : found->second;
            pending.erase(chunk.id);
            if (last != unused && chunk.level > 0) {
                std::ranges::for_each(chunk.children(), [&](DiskId child) { use(child, last); });
            }
            visit(chunk.id, last, ratio * static_cast<double>(chunk.payload.size() + sizeof(Hash) + 3));
        }
    }
}

} // namespace

StepId Sweep::oldestStepWithin(ByteCount budget, StepId present) const
{
    auto uses = readSteps(*this, present);
    auto& steps = uses.stepBytes;
    auto total = static_cast<double>(database.integer("SELECT sum(length(name) + length(data)) FROM marks"));
    visitChunks(*this, std::move(uses.roots), [&](DiskId, LastUse last, double bytes) {
        if (last == forever) {
            total += bytes;
        } else if (last != unused) {
            std::ranges::lower_bound(steps, std::pair{last, 0.0})->second += bytes;
        }
    });
    auto oldest = steps.empty() ? 0 : steps.back().first;
    for (; !steps.empty() && total + steps.back().second <= static_cast<double>(budget.value); steps.pop_back()) {
        total += steps.back().second;
        oldest = steps.back().first;
    }
    return static_cast<StepId>(oldest);
}

std::deque<DiskId> Sweep::unusedChunks(const std::vector<DiskId>& known) const
{
    auto roots = readSteps(*this, std::nullopt).roots;
    std::ranges::for_each(known, [&](DiskId chunk) { roots.emplace_back(chunk, forever); });
    std::deque<DiskId> result;
    visitChunks(*this, std::move(roots), [&](DiskId chunk, LastUse last, double) {
        if (last == unused) {
            result.push_front(chunk);
        }
    });
    return result;
}

} // namespace brushback
