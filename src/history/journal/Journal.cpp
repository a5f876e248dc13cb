#include "history/journal/Journal.h"

#include "support/Bytes.h"
#include "support/Failure.h"

#include <algorithm>
#include <fstream>
#include <set>
#include <utility>

namespace brushback {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t applicationId = 0x4242484A; // "BBHJ"
constexpr std::uint64_t pageSize = 4096;
// A slice of a trim should take about a millisecond.
constexpr int stepsPerSlice = 256;
constexpr std::size_t packBytesPerSlice = std::size_t{32} << 10;

constexpr auto schema = R"(
    CREATE TABLE packs (first INTEGER PRIMARY KEY, chunks BLOB NOT NULL);
    CREATE TABLE steps (id INTEGER PRIMARY KEY, parent INTEGER, name TEXT, time INTEGER, size INTEGER, kind INTEGER,
                        root_before INTEGER, root_after INTEGER, view_before BLOB, view_after BLOB, checksum INTEGER);
    CREATE TABLE marks (name TEXT PRIMARY KEY, step INTEGER, keeps_state INTEGER, data BLOB);
)";

const fs::path& createdPrivately(const fs::path& file)
{
    if (std::error_code error; !fs::exists(file, error) && std::ofstream{file}) {
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, error);
    }
    return file; // NOLINT(bugprone-return-const-ref-from-parameter): used within one expression
}

std::int64_t checksumOf(const StepRow& row)
{
    ByteWriter writer{64};
    for (const std::int64_t value :
         {std::int64_t{number(row.info.id)}, row.isLoose ? -1 : std::int64_t{number(row.info.parent)},
          static_cast<std::int64_t>(row.roots[0]), static_cast<std::int64_t>(row.roots[1])}) {
        writer.fixed(value);
    }
    writer.text(row.viewStates[0]);
    writer.text(row.viewStates[1]);
    return hashOf(writer.view())[0];
}

StepRow rowFrom(const Database::Rows& rows)
{
    StepRow row{{static_cast<StepId>(rows.integer(0)),
                 static_cast<StepId>(rows.integer(1)),
                 std::string{rows.bytes(2)},
                 StepTime{StepTime::duration{rows.integer(3)}},
                 {static_cast<std::uint64_t>(rows.integer(4))},
                 rows.integer(5) == 0 ? StepKind::Edit : StepKind::Outside},
                rows.isNull(1),
                {static_cast<DiskId>(rows.integer(6)), static_cast<DiskId>(rows.integer(7))},
                {std::string{rows.bytes(8)}, std::string{rows.bytes(9)}}};
    if (checksumOf(row) != rows.integer(10)) {
        ByteReader::failDamaged();
    }
    return row;
}

Mark markFrom(const Database::Rows& rows)
{
    return {rows.isNull(1) ? std::nullopt : std::optional{static_cast<StepId>(rows.integer(1))},
            std::string{rows.bytes(3)}, rows.integer(2) != 0};
}

Database::Value valueOf(std::optional<StepId> step)
{
    return step ? Database::Value{std::int64_t{number(*step)}} : Database::Value{std::nullopt};
}

} // namespace

Journal::Journal(const fs::path& file, Database::Access access)
    : m_database{access == Database::Access::ReadWrite ? createdPrivately(file) : file, access}
{
    const bool isNew = m_database.integer("SELECT count(*) FROM sqlite_schema") == 0;
    if (!isNew || access == Database::Access::ReadOnly) {
        const auto version = m_database.integer("PRAGMA user_version");
        if (m_database.integer("PRAGMA application_id") != applicationId || version < 1) {
            throw Damaged{"it is no journal"};
        }
        if (version > formatVersion) {
            throw Damaged{"it is from a newer version (format {})", version};
        }
    }
    if (access == Database::Access::ReadOnly) {
        return;
    }
    // There is nothing to lose yet, so making the file need not wait for the disk. Vacuum must be chosen before WAL.
    if (isNew) {
        m_database.runScript(
            fmt::format("PRAGMA synchronous = OFF; PRAGMA page_size = {}; PRAGMA auto_vacuum = INCREMENTAL;"
                        "PRAGMA journal_mode = WAL; BEGIN; {} PRAGMA application_id = {};"
                        "PRAGMA user_version = {}; COMMIT;",
                        pageSize, schema, applicationId, formatVersion));
    }
    m_database.runScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = FAST;");
    m_flusher.emplace(m_database, file);
    m_trimmer.emplace(*this, file);
    m_watch.emplace(file, Database::Access::ReadOnly);
}

std::optional<StepRow> Journal::row(StepId id)
{
    auto rows = m_database.query("SELECT * FROM steps WHERE id = ?", {valueOf(id)});
    return rows.next() ? std::optional{rowFrom(rows)} : std::nullopt;
}

std::vector<StepInfo> Journal::steps()
{
    std::vector<StepInfo> all;
    for (auto rows = m_database.query("SELECT * FROM steps WHERE parent NOT NULL ORDER BY id"); rows.next();) {
        all.push_back(rowFrom(rows).info);
    }
    return all;
}

std::vector<StepId> Journal::stepsOfKind(StepKind kind)
{
    std::vector<StepId> found;
    for (auto rows = m_database.query("SELECT id FROM steps WHERE kind = ?", {std::int64_t{number(kind)}});
         rows.next();) {
        found.push_back(static_cast<StepId>(rows.integer(0)));
    }
    return found;
}

StepTree Journal::tree()
{
    StepTree result;
    std::int64_t last = 0;
    for (auto rows = m_database.query("SELECT id, parent FROM steps WHERE parent NOT NULL ORDER BY id"); rows.next();) {
        const auto id = rows.integer(0);
        const auto parent = rows.integer(1);
        if (id <= std::exchange(last, id) || id > std::numeric_limits<std::int32_t>::max() || parent < 0 ||
            parent >= id) {
            ByteReader::failDamaged();
        }
        result.add(static_cast<StepId>(id), static_cast<StepId>(parent));
    }
    return result;
}

std::optional<StepId> Journal::newest()
{
    auto rows = m_database.query("SELECT id FROM steps ORDER BY id DESC LIMIT 1");
    return rows.next() ? std::optional{static_cast<StepId>(rows.integer(0))} : std::nullopt;
}

Marks Journal::marks()
{
    Marks all;
    for (auto rows = m_database.query("SELECT * FROM marks"); rows.next();) {
        all.emplace(rows.bytes(0), markFrom(rows));
    }
    return all;
}

std::optional<Mark> Journal::mark(std::string_view name)
{
    auto rows = m_database.query("SELECT * FROM marks WHERE name = ?", {Database::Text{name}});
    return rows.next() ? std::optional{markFrom(rows)} : std::nullopt;
}

Table Journal::tableAt(StepId state, const Table& similar)
{
    auto found = row(state);
    const auto side = found ? Side::After : Side::Before;
    if (const auto child = found ? std::nullopt : tree().redoChild(state)) {
        found = row(*child);
    }
    if (!found) {
        throw Failure{"there is no step {} in the journal", number(state)};
    }
    return m_snapshots.load(found->roots[number(side)], similar, ChunkStore{}).table;
}

DiskId Journal::nextDiskId()
{
    if (m_nextDiskId == DiskId::None) {
        DiskPack last;
        last.read(m_database, DiskId{std::numeric_limits<std::int64_t>::max()});
        m_nextDiskId =
            static_cast<DiskId>(last.chunks.empty() ? 1 : static_cast<std::int64_t>(last.chunks.back().id) + 1);
    }
    return m_nextDiskId;
}

void Journal::write(const Batch& batch, bool isInBackground)
{
    const auto knownSize = std::exchange(m_knownSize, {}); // a failed write spoils SQLite's count of pages
    Database::Transaction transaction{m_database};
    batch.chunks.write(m_database, isInBackground);
    m_database.run("DELETE FROM steps WHERE id >= ?", {valueOf(batch.firstReplaced)});
    std::ranges::for_each(batch.rows, [&](const StepRow& row) { writeRow(row); });
    std::ranges::for_each(batch.marks, [&](const auto& each) { setMark(each.first, each.second); });
    commit(transaction);
    m_nextDiskId = batch.chunks.next();
    m_knownSize = knownSize;
}

void Journal::commit(Database::Transaction& transaction)
{
    transaction.commit();
    const auto logPages = m_trimmer->cap().value / 8 / pageSize;
    m_flusher->keepLogWithin(static_cast<int>(std::clamp<std::uint64_t>(logPages, 32, 16384)));
}

void Journal::setMark(std::string_view name, const std::optional<Mark>& mark)
{
    if (mark) {
        m_database.run("INSERT INTO marks VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET step = ?2, keeps_state = "
                       "?3, data = ?4",
                       {Database::Text{name}, valueOf(mark->step), std::int64_t{mark->keepsState}, mark->data});
    } else {
        m_database.run("DELETE FROM marks WHERE name = ?", {Database::Text{name}});
    }
}

void Journal::writeRow(const StepRow& row)
{
    const auto& info = row.info;
    m_database.run("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {valueOf(info.id), valueOf(row.isLoose ? std::nullopt : std::optional{info.parent}),
                    Database::Text{info.name}, std::int64_t{info.time.time_since_epoch().count()},
                    static_cast<std::int64_t>(info.size.value), std::int64_t{number(info.kind)},
                    static_cast<std::int64_t>(row.roots[0]), static_cast<std::int64_t>(row.roots[1]), row.viewStates[0],
                    row.viewStates[1], checksumOf(row)});
}

void Journal::setCap(ByteCount cap)
{
    m_trimmer->setCap(cap);
    m_database.runScript(
        fmt::format("PRAGMA journal_size_limit = {}", std::min(cap, ByteCount::mebibytes(512)).value / 8));
}

ByteCount Journal::size()
{
    m_knownSize = {static_cast<std::uint64_t>(m_database.integer("PRAGMA page_count")) * pageSize};
    m_database.pagesWritten(true);
    return *m_knownSize;
}

ByteCount Journal::sizeAtMost()
{
    return m_knownSize
               ? ByteCount{m_knownSize->value + static_cast<std::uint64_t>(m_database.pagesWritten()) * pageSize}
               : size();
}

void Journal::keepAsLoose(StepId state)
{
    auto kept = row(state);
    std::size_t side = 1;
    if (!kept) { // an earlier cut has left it only as the start of a later step
        auto children = m_database.query("SELECT * FROM steps WHERE id > ?1 AND parent = ?1 LIMIT 1", {valueOf(state)});
        kept = children.next() ? std::optional{rowFrom(children)} : std::nullopt;
        side = 0;
    }
    if (kept) {
        kept->info.id = state;
        writeRow({kept->info, true, {kept->roots[side], kept->roots[side]}, {"", kept->viewStates[side]}});
    }
}

Journal::Cut Journal::dropSomeSteps(StepId end, StepId present)
{
    Database::Transaction transaction{m_database};
    end = std::min(end, newest().value_or(StepId::Start));
    const auto first = m_database.integer("SELECT id FROM steps WHERE parent NOT NULL ORDER BY id LIMIT 1");
    const auto oldest = first == 0 ? end : std::min(end, static_cast<StepId>(first) + stepsPerSlice);
    // Oldest first: a state may live on only as the start of its child, which a loose row no longer has.
    std::set<StepId> kept{present};
    for (auto rows = m_database.query("SELECT step FROM marks WHERE keeps_state AND step NOT NULL"); rows.next();) {
        kept.insert(static_cast<StepId>(rows.integer(0)));
    }
    std::for_each(kept.begin(), kept.lower_bound(oldest), [&](StepId state) { keepAsLoose(state); });
    m_database.run("DELETE FROM steps WHERE id < ? AND id != ? AND "
                   "id NOT IN (SELECT step FROM marks WHERE keeps_state AND step NOT NULL)",
                   {valueOf(oldest), valueOf(present)});
    m_database.run("DELETE FROM marks WHERE step < ? AND step NOT IN (SELECT id FROM steps)", {valueOf(oldest)});
    m_database.run("PRAGMA incremental_vacuum");
    commit(transaction);
    return {oldest, oldest == end};
}

void Journal::dropSomeChunks(std::deque<DiskId>& chunks)
{
    Database::Transaction transaction{m_database};
    constexpr std::size_t rowCost = 256;
    DiskPack pack;
    for (std::size_t work = 0; work < packBytesPerSlice && !chunks.empty(); work += pack.bytes.size() + rowCost) {
        pack.read(m_database, chunks.front());
        std::vector<DiskChunk> used;
        for (const auto& chunk : pack.chunks) {
            if (!chunks.empty() && chunk.id == chunks.front()) {
                chunks.pop_front();
            } else {
                used.push_back(chunk);
            }
        }
        if (used.size() == pack.chunks.size()) {
            ByteReader::failDamaged();
        }
        m_database.run("DELETE FROM packs WHERE first = ?", {static_cast<std::int64_t>(pack.first)});
        if (!used.empty()) {
            m_database.run("INSERT INTO packs VALUES (?, ?)",
                           {static_cast<std::int64_t>(used.front().id), DiskPack::encode(used)});
        }
    }
    m_database.run("PRAGMA incremental_vacuum");
    commit(transaction);
}

bool Journal::isDeleted() const
{
    return m_watch->isDeleted();
}

void Journal::copyTo(const fs::path& file)
{
    const auto name = createdPrivately(file).u8string();
    m_database.run("PRAGMA query_only = OFF"); // which would forbid writing the copy too
    m_database.run("VACUUM INTO ?", {Database::Text{{reinterpret_cast<const char*>(name.data()), name.size()}}});
}

} // namespace brushback
