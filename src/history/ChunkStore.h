#pragma once

#include "history/PackStore.h"
#include "history/Page.h"

namespace brushback {

/// Holds each distinct chunk once, named by its hash and counted by reference. A leaf chunk is bytes; a branch chunk
/// is a list of chunks, on each of which it holds a reference.
class ChunkStore {
public:
    using Children = std::array<ChunkId, fanOut>;

    /// A new chunk has no references, and its maker must retain it or put it into a branch.
    ChunkId putLeaf(std::string_view bytes);
    ChunkId putBranch(unsigned level, const Children& children);

    /// Both accept ChunkId::None. Without the memory to free a chunk, it is left behind, which harms nothing else.
    void retain(ChunkId chunk);
    void release(ChunkId chunk) noexcept;
    /// Whether each chunk's count is what these references from outside, and those of the branches, add up to.
    /// O(chunks).
    bool countsAddUp(const std::vector<ChunkId>& references) const;

    /// Counts uses by the newest snapshot, whose chunks are left out of chargedBytes().
    void exempt(ChunkId chunk);
    void unexempt(ChunkId chunk);

    /// ChunkId::None if there is no such chunk. A right `guess` saves the look-up.
    ChunkId find(const Hash& hash, ChunkId guess = ChunkId::None) const;
    const Hash& hash(ChunkId chunk) const { return entry(chunk).hash; }
    unsigned level(ChunkId chunk) const { return entry(chunk).level; }
    /// The view lasts until the next call on this store.
    std::string_view leaf(ChunkId chunk) const { return m_packs.read(entry(chunk).slot); }
    Children children(ChunkId chunk) const;

    /// Where a journal has the chunk, if that is known. Both accept ChunkId::None.
    DiskId diskId(ChunkId chunk) const
    {
        return number(chunk) < m_diskIds.size() ? m_diskIds[number(chunk)] : DiskId::None;
    }
    void setDiskId(ChunkId chunk, DiskId id);
    std::vector<DiskId> diskIds() const { return {m_diskIds.begin(), m_diskIds.end()}; }
    void forgetDiskIds() { m_diskIds.clear(); }

    /// Says that the chunk's entry will be wanted soon.
    void prefetch(ChunkId chunk) const;

    void compress() { m_packs.compressFullPacks(); }
    /// Frees the garbage of one pack. Requires garbageBytes() > 0.
    void compactOnePack();

    std::size_t chunkCount() const { return m_chunkCount; }
    /// Packs and index, less the exempt chunks.
    std::uint64_t chargedBytes() const;
    /// The part of chargedBytes() that is payload, as compressed.
    std::uint64_t packedBytes() const { return m_packs.chargedBytes(); }
    /// The part of chargedBytes() that compaction can free.
    std::uint64_t garbageBytes() const { return m_packs.garbageBytes(); }
    /// All payload ever added, before compression.
    std::uint64_t addedBytes() const { return m_addedBytes; }

private:
    struct Entry {
        Hash hash{};
        PackSlot slot;
        /// The next entry of the same bucket, or of the free list.
        ChunkId next = ChunkId::None;
        std::uint32_t references = 0;
        std::uint32_t exemptions : 29 = 0;
        std::uint32_t level : 3 = 0;
    };

    Entry& entry(ChunkId chunk) { return m_entries[number(chunk)]; }
    const Entry& entry(ChunkId chunk) const { return m_entries[number(chunk)]; }
    ChunkId insert(const Hash& hash, unsigned level, std::string_view payload);
    std::size_t bucketOf(const Hash& hash) const;
    void erase(ChunkId chunk);
    void link(ChunkId chunk);
    void splitOneBucket();

    PackStore m_packs;
    /// Entry 0 is ChunkId::None, with the hash of nothing.
    std::deque<Entry> m_entries{1};
    /// Linear hashing: four bytes a chunk, and no step ever waits for a rehash of millions of them.
    std::deque<ChunkId> m_buckets{ChunkId::None};
    /// Beside the entries, so that a history without a journal does not pay for them.
    std::deque<DiskId> m_diskIds;
    ChunkId m_firstFree = ChunkId::None;
    std::size_t m_chunkCount = 0;
    std::size_t m_exemptCount = 0;
    std::uint64_t m_addedBytes = 0;
};

} // namespace brushback
