#include "history/journal/DiskChunks.h"

#include "history/Compression.h"
#include "history/Snapshots.h"
#include "support/Bytes.h"
#include "support/Heartbeat.h"
#include "support/Parallel.h"

#include <algorithm>
#include <span>
#include <utility>

namespace brushback {
namespace {

constexpr std::size_t packSize = std::size_t{32} << 10;
constexpr std::size_t packsPerWave = 64;

std::uint64_t wide(DiskId id)
{
    return static_cast<std::uint64_t>(id);
}

} // namespace

std::string DiskChunk::encodeChildren(DiskId parent, const Children& children)
{
    ByteWriter writer{fanOut * 3};
    auto previous = static_cast<std::int64_t>(parent);
    for (const auto child : children) {
        const auto current = static_cast<std::int64_t>(child);
        writer.varint(child == DiskId::None ? 0 : zigzag(current - std::exchange(previous, current)) + 1);
    }
    return writer.take();
}

DiskChunk::Children DiskChunk::children() const
{
    Children result{};
    ByteReader reader{payload};
    auto previous = wide(id);
    for (auto& child : result) {
        if (const auto code = reader.varint(); code != 0) {
            previous += static_cast<std::uint64_t>(unzigzag(code - 1));
            child = static_cast<DiskId>(previous);
        }
        if (child >= id || child < DiskId::None) {
            ByteReader::failDamaged();
        }
    }
    return result;
}

std::string DiskPack::encode(std::span<const DiskChunk> chunks)
{
    ByteWriter writer{1024};
    auto previous = chunks.front().id;
    for (const auto& chunk : chunks) {
        writer.varint(wide(chunk.id) - wide(std::exchange(previous, chunk.id)));
        writer.varint(chunk.level);
        writer.fixed(chunk.hash);
        writer.text(chunk.payload);
    }
    return compress(writer.view(), writer.size() < 2048 ? Effort::Quick : Effort::Normal);
}

void DiskPack::decode(DiskId key, std::string_view stored)
{
    Heartbeat::noteWork(fanOut);
    first = key;
    chunks.clear();
    decompress(stored, bytes);
    std::vector<DiskChunk> decoded;
    auto id = wide(first);
    for (ByteReader reader{bytes}; !reader.atEnd();) {
        id += reader.varint();
        decoded.push_back({static_cast<DiskId>(id), reader.bounded(highestLevel), reader.fixed<Hash>(), reader.text()});
    }
    chunks = std::move(decoded);
}

std::size_t DiskPack::read(Database& database, DiskId chunk)
{
    auto rows = database.query("SELECT first, chunks FROM packs WHERE first <= ? ORDER BY first DESC LIMIT 1",
                               {static_cast<std::int64_t>(chunk)});
    if (!rows.next()) {
        return 0;
    }
    if (rows.integer(0) < 1) {
        ByteReader::failDamaged();
    }
    decode(static_cast<DiskId>(rows.integer(0)), rows.bytes(1));
    return rows.bytes(1).size();
}

DiskId ChunkBatch::add(const Table& table, ChunkStore& store)
{
    const auto [page, level] = m_tables.emplace_back(table).root();
    return page != nullptr ? add(*page, level, store) : DiskId::None;
}

DiskId ChunkBatch::add(const Page& page, unsigned level, ChunkStore& store)
{
    const auto chunk = storedChunk(store, page);
    if (const auto known = store.diskId(chunk); known != DiskId::None) {
        return known;
    }
    DiskChunk::Children children{};
    for (std::size_t index = 0; level > 0 && index < fanOut; ++index) {
        if (const auto& child = static_cast<const Branch&>(page).children[index]) {
            children[index] = add(*child, level - 1, store);
        }
    }
    const auto id = std::exchange(m_next, static_cast<DiskId>(wide(m_next) + 1));
    m_chunks.push_back({id, level, page.hash,
                        level == 0 ? static_cast<const Leaf&>(page).bytes
                                   : m_branchPayloads.emplace_back(DiskChunk::encodeChildren(id, children))});
    store.setDiskId(chunk, id);
    return id;
}

void ChunkBatch::forgetDiskIds(ChunkStore& store) const
{
    for (const auto& chunk : m_chunks) {
        store.setDiskId(store.find(chunk.hash), DiskId::None);
    }
}

void ChunkBatch::write(Database& database, bool isInBackground) const
{
    for (std::span rest{m_chunks}; !rest.empty();) {
        std::vector<std::span<const DiskChunk>> packs;
        while (!rest.empty() && packs.size() < packsPerWave) {
            std::size_t count = 0;
            for (std::size_t size = 0; count < rest.size() && size < packSize; ++count) {
                size += rest[count].payload.size() + sizeof(Hash);
            }
            packs.push_back(std::exchange(rest, rest.subspan(count)).first(count));
        }
        std::vector<std::string> encoded(packs.size());
        parallelFor(packs.size(), isInBackground ? packsPerWave : 4,
                    [&](std::size_t index) { encoded[index] = DiskPack::encode(packs[index]); });
        for (std::size_t index = 0; index < packs.size(); ++index) {
            database.run("INSERT INTO packs VALUES (?, ?)",
                         {static_cast<std::int64_t>(packs[index].front().id), encoded[index]});
        }
    }
}

SnapshotReader::Loaded SnapshotReader::load(DiskId root, const Table& similar, const ChunkStore& store)
{
    Loaded loaded;
    if (root != DiskId::None) {
        const auto level = read(root).level;
        const auto lowered = similar.lowered(level);
        loaded.table = {loadPage(root, level, lowered.rootPointer(), lowered.root().level, store, loaded), level};
    }
    return loaded;
}

PagePointer SnapshotReader::loadPage(DiskId id, unsigned level, const PagePointer& similar, unsigned similarLevel,
                                     const ChunkStore& store, Loaded& loaded)
{
    if (id == DiskId::None) {
        return {};
    }
    const bool isBeside = similar && similarLevel == level;
    if (isBeside && store.diskId(storedChunk(store, *similar)) == id) {
        return similar;
    }
    const auto& chunk = read(id);
    const auto hash = chunk.hash;
    if (chunk.level != level) {
        ByteReader::failDamaged();
    }
    loaded.diskIds.emplace_back(hash, id);
    if (isBeside && similar->isHashed() && similar->hash == hash) {
        return similar;
    }
    PagePointer page{level == 0 ? static_cast<Page*>(new Leaf{chunk.payload}) : new Branch};
    if (level == 0) {
        page->hash = hashOf(chunk.payload);
    } else {
        const auto children = chunk.children();
        const Branch::Children lower{isBeside ? PagePointer{} : similar};
        const auto& others = isBeside ? static_cast<const Branch&>(*similar).children : lower;
        std::array<Hash, fanOut> hashes{};
        for (std::size_t index = 0; index < fanOut; ++index) {
            auto& child = static_cast<Branch&>(*page).children[index];
            child =
                loadPage(children[index], level - 1, others[index], isBeside ? level - 1 : similarLevel, store, loaded);
            hashes[index] = child ? child->hash : Hash{};
        }
        page->hash = hashOfBranch(hashes, level);
    }
    if (page->hash != hash) {
        ByteReader::failDamaged();
    }
    return page;
}

const DiskChunk& SnapshotReader::read(DiskId id)
{
    auto* pack = std::ranges::find_if(m_packs, [&](const DiskPack& each) {
        return !each.chunks.empty() && each.chunks.front().id <= id && id <= each.chunks.back().id;
    });
    if (pack == m_packs.end()) {
        pack = &m_packs[m_nextPack++ % m_packs.size()];
        if (pack->read(m_database, id) == 0) {
            ByteReader::failDamaged();
        }
    }
    const auto chunk = std::ranges::lower_bound(pack->chunks, id, {}, &DiskChunk::id);
    if (chunk == pack->chunks.end() || chunk->id != id) {
        ByteReader::failDamaged();
    }
    return *chunk;
}

} // namespace brushback
