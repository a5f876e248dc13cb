#include "history/journal/Sweep.h"

#include "history/journal/DiskChunks.h"

#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {
namespace {

/// A step's id, or one of these.
using LastUse = std::int64_t;
constexpr LastUse unused = -1;
constexpr LastUse forever = std::numeric_limits<LastUse>::max();

using PackVisitor =
    std::function<void(std::int64_t first, std::size_t storedSize, const DiskPack&, const std::vector<LastUse>&)>;

/// `visit` may rewrite the pack that it is given.
void sweep(Database& database, const PackVisitor& visit)
{
    tsl::robin_map<DiskId, LastUse> pending;
    const auto use = [&](DiskId chunk, LastUse step) {
        if (chunk != DiskId::None) {
            auto& last = pending[chunk];
            last = std::max(last, step);
        }
    };
    for (auto rows = database.query(
             "SELECT id, root_before, root_after, id IN (SELECT step FROM marks WHERE keeps_state) FROM steps");
         rows.next();) {
        use(static_cast<DiskId>(rows.integer(1)), rows.integer(0));
        use(static_cast<DiskId>(rows.integer(2)), rows.integer(3) != 0 ? forever : rows.integer(0));
    }
    DiskPack pack;
    for (auto first = forever;;) {
        std::size_t storedSize = 0;
        if (auto rows = database.query("SELECT * FROM packs WHERE first < ? ORDER BY first DESC LIMIT 1", {first});
            rows.next()) {
            first = rows.integer(0);
            storedSize = rows.bytes(1).size();
            pack.decode(static_cast<DiskId>(first), rows.bytes(1));
        } else {
            return;
        }
        std::vector<LastUse> uses(pack.chunks.size(), unused);
        for (auto index = uses.size(); index-- > 0;) {
            const auto& chunk = pack.chunks[index];
            if (const auto found = pending.find(chunk.id); found != pending.end()) {
                uses[index] = found->second;
                pending.erase(chunk.id);
                if (chunk.level > 0) {
                    std::ranges::for_each(chunk.children(), [&](DiskId child) { use(child, uses[index]); });
                }
            }
        }
        visit(first, storedSize, pack, uses);
    }
}

} // namespace

StepId oldestStepWithin(Database& database, ByteCount budget)
{
    constexpr double rowOverhead = 48;
    std::map<LastUse, double, std::greater<>> bytesByLastUse;
    for (auto rows = database.query("SELECT id, length(name) + length(view_before) + length(view_after) FROM steps");
         rows.next();) {
        bytesByLastUse[rows.integer(0)] = rowOverhead + static_cast<double>(rows.integer(1));
    }
    const auto newest = bytesByLastUse.empty() ? 0 : bytesByLastUse.begin()->first;
    bytesByLastUse[forever] =
        static_cast<double>(database.integer("SELECT sum(length(name) + length(data)) FROM marks"));
    sweep(database, [&](std::int64_t, std::size_t storedSize, const DiskPack& pack, const std::vector<LastUse>& uses) {
        const double ratio = (static_cast<double>(storedSize) + rowOverhead) / static_cast<double>(pack.bytes.size());
        for (std::size_t index = 0; index < uses.size(); ++index) {
            bytesByLastUse[uses[index]] +=
                ratio * static_cast<double>(pack.chunks[index].payload.size() + sizeof(Hash) + 3);
        }
    });
    auto oldest = newest;
    double total = 0;
    for (const auto& [step, bytes] : bytesByLastUse) {
        total += bytes;
        if (step == unused || total > static_cast<double>(budget.value)) {
            break;
        }
        oldest = std::min(oldest, step);
    }
    return static_cast<StepId>(oldest);
}

void dropUnusedChunks(Database& database)
{
    sweep(database, [&](std::int64_t first, std::size_t, const DiskPack& pack, const std::vector<LastUse>& uses) {
        std::vector<DiskChunk> used;
        for (std::size_t index = 0; index < uses.size(); ++index) {
            if (uses[index] != unused) {
                used.push_back(pack.chunks[index]);
            }
        }
        if (used.size() < uses.size()) {
            database.run("DELETE FROM packs WHERE first = ?", {first});
            if (!used.empty()) {
                database.run("INSERT INTO packs VALUES (?, ?)",
                             {static_cast<std::int64_t>(used.front().id), DiskPack::encode(used)});
            }
        }
    });
}

} // namespace brushback
