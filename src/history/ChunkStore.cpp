#include "history/ChunkStore.h"

#include "support/Bytes.h"
#include "support/Failure.h"
#include "support/Platform.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace brushback {

ChunkId ChunkStore::putLeaf(std::string_view bytes)
{
    const auto name = hashOf(bytes);
    const auto known = find(name);
    return known != ChunkId::None ? known : insert(name, 0, bytes);
}

ChunkId ChunkStore::putBranch(unsigned level, const Children& children)
{
    std::array<Hash, fanOut> hashes;
    std::ranges::transform(children, hashes.begin(), [&](ChunkId child) { return hash(child); });
    const auto name = hashOfBranch(hashes, level);
    brushback::prefetch(&m_buckets[bucketOf(name)]);
    // Neighbours were mostly stored together, so their differences are small and repeat.
    ByteWriter writer{fanOut * 3};
    std::int64_t previous = 0;
    for (const auto child : children) {
        const std::int64_t current = number(child);
        writer.varint(child == ChunkId::None ? 0 : zigzag(current - std::exchange(previous, current)) + 1);
    }
    if (const auto known = find(name); known != ChunkId::None) {
        return known;
    }
    const auto chunk = insert(name, level, writer.view());
    std::ranges::for_each(children, [&](ChunkId child) { retain(child); });
    return chunk;
}

ChunkStore::Children ChunkStore::children(ChunkId chunk) const
{
    Children result{};
    ByteReader reader{m_packs.read(entry(chunk).slot)};
    std::int64_t previous = 0;
    for (auto& child : result) {
        if (const auto code = reader.varint(); code != 0) {
            previous += unzigzag(code - 1);
            child = static_cast<ChunkId>(previous);
        }
    }
    return result;
}

void ChunkStore::retain(ChunkId chunk)
{
    if (chunk != ChunkId::None) {
        ++entry(chunk).references;
    }
}

void ChunkStore::release(ChunkId chunk) noexcept
{
    if (chunk != ChunkId::None && --entry(chunk).references == 0) {
        unlessOutOfMemory([&] { erase(chunk); });
    }
}

bool ChunkStore::countsAddUp(const std::vector<ChunkId>& references) const
{
    std::vector<std::uint32_t> counts(m_entries.size());
    std::size_t reached = 0;
    for (auto pending = references; !pending.empty();) {
        const auto chunk = pending.back();
        pending.pop_back();
        if (chunk != ChunkId::None && counts[number(chunk)]++ == 0) {
            ++reached;
            std::ranges::copy(level(chunk) > 0 ? children(chunk) : Children{}, std::back_inserter(pending));
        }
    }
    return reached == m_chunkCount && std::ranges::equal(counts, m_entries, {}, {}, &Entry::references);
}

void ChunkStore::erase(ChunkId chunk)
{
    const auto below = level(chunk) > 0 ? std::optional{children(chunk)} : std::nullopt;
    auto& dead = entry(chunk);
    m_packs.remove(dead.slot);
    auto* previous = &m_buckets[bucketOf(dead.hash)];
    while (*previous != chunk) {
        previous = &entry(*previous).next;
    }
    *previous = dead.next;
    setDiskId(chunk, DiskId::None);
    dead = {.next = std::exchange(m_firstFree, chunk)};
    --m_chunkCount;
    if (below) {
        std::ranges::for_each(*below, [&](ChunkId child) { release(child); });
    }
}

void ChunkStore::exempt(ChunkId chunk)
{
    if (auto& used = entry(chunk); used.exemptions++ == 0) {
        m_packs.setExempt(used.slot, true);
        ++m_exemptCount;
    }
}

void ChunkStore::unexempt(ChunkId chunk)
{
    if (auto& used = entry(chunk); --used.exemptions == 0) {
        m_packs.setExempt(used.slot, false);
        --m_exemptCount;
    }
}

ChunkId ChunkStore::find(const Hash& hash, ChunkId guess) const
{
    if (number(guess) < m_entries.size() && entry(guess).hash == hash) {
        return guess;
    }
    auto chunk = m_buckets[bucketOf(hash)];
    while (chunk != ChunkId::None && entry(chunk).hash != hash) {
        chunk = entry(chunk).next;
    }
    return chunk;
}

void ChunkStore::setDiskId(ChunkId chunk, DiskId id)
{
    if (chunk != ChunkId::None && diskId(chunk) != id) {
        m_diskIds.resize(id == DiskId::None ? m_diskIds.size() : m_entries.size());
        m_diskIds[number(chunk)] = id;
    }
}

void ChunkStore::prefetch(ChunkId chunk) const
{
    if (number(chunk) < m_entries.size()) {
        brushback::prefetch(&entry(chunk));
        brushback::prefetch(&entry(chunk).references);
    }
}

void ChunkStore::compactOnePack()
{
    auto residents = m_packs.evacuate();
    std::erase_if(residents, [&](const auto& each) { return entry(each.owner).slot != each.slot; });
    for (const auto& [owner, slot, payload] : residents) {
        auto& moved = entry(owner);
        moved.slot = m_packs.add(owner, payload);
        if (moved.exemptions > 0) {
            m_packs.setExempt(slot, false);
            m_packs.setExempt(moved.slot, true);
        }
        m_packs.remove(slot);
    }
    m_packs.compressFullPacks();
}

std::uint64_t ChunkStore::chargedBytes() const
{
    constexpr std::size_t dequeOverhead = 2;
    const auto indexBytes = sizeof(Entry) + sizeof(ChunkId) + dequeOverhead + (m_diskIds.empty() ? 0 : sizeof(DiskId));
    return m_packs.chargedBytes() + (m_chunkCount - m_exemptCount) * indexBytes;
}

ChunkId ChunkStore::insert(const Hash& hash, unsigned level, std::string_view payload)
{
    if (m_chunkCount >= m_buckets.size()) {
        splitOneBucket();
    }
    if (m_firstFree == ChunkId::None) {
        m_entries.emplace_back();
        m_firstFree = static_cast<ChunkId>(m_entries.size() - 1);
    }
    const auto chunk = m_firstFree;
    const auto slot = m_packs.add(chunk, payload);
    m_firstFree = entry(chunk).next;
    entry(chunk) = {.hash = hash, .slot = slot, .level = level & 7U};
    link(chunk);
    ++m_chunkCount;
    m_addedBytes += payload.size();
    return chunk;
}

std::size_t ChunkStore::bucketOf(const Hash& hash) const
{
    const auto mask = std::bit_ceil(m_buckets.size()) - 1;
    const auto bucket = hash[0] & mask;
    return bucket < m_buckets.size() ? bucket : bucket & (mask >> 1);
}

void ChunkStore::link(ChunkId chunk)
{
    entry(chunk).next = std::exchange(m_buckets[bucketOf(hash(chunk))], chunk);
}

void ChunkStore::splitOneBucket()
{
    const auto sibling = m_buckets.size() - std::bit_floor(m_buckets.size());
    m_buckets.push_back(ChunkId::None);
    // Buckets are split in order, so the entries of the coming ones can be on their way.
    prefetch(m_buckets[std::min(sibling + 8, m_buckets.size() - 1)]);
    prefetch(entry(m_buckets[std::min(sibling + 4, m_buckets.size() - 1)]).next);
    for (auto chunk = std::exchange(m_buckets[sibling], ChunkId::None); chunk != ChunkId::None;) {
        link(std::exchange(chunk, entry(chunk).next));
    }
}

} // namespace brushback
