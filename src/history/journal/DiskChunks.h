#pragma once

#include "history/ChunkStore.h"
#include "history/Table.h"
#include "history/journal/Database.h"

#include <span>

namespace brushback {

/// A chunk as a journal's pack holds it. Children have lower numbers than their parents.
struct DiskChunk {
    DiskId id = DiskId::None;
    unsigned level = 0;
    Hash hash{};
    /// A leaf's bytes, or a branch's children as encodeChildren() gives them.
    std::string_view payload;

    using Children = std::array<DiskId, fanOut>;
    static std::string encodeChildren(DiskId parent, const Children& children);
    Children children() const;
};

/// Chunks in ascending order, which point into `bytes`.
struct DiskPack {
    /// Its row's key.
    DiskId first = DiskId::None;
    std::string bytes;
    std::vector<DiskChunk> chunks;

    static std::string encode(std::span<const DiskChunk> chunks);
    void decode(DiskId key, std::string_view stored);
    /// Becomes the last pack that starts at or before `chunk`. Returns its stored size, or 0 if there is none.
    std::size_t read(Database& database, DiskId chunk);
};

/// The chunks of some snapshots that a journal lacks. It keeps their pages alive, so another thread can write it.
class ChunkBatch {
public:
    explicit ChunkBatch(DiskId next) : m_next{next} {}

    /// Gives each page that has no disk id one, notes it in `store`, and returns the root's.
    DiskId add(const Table& table, ChunkStore& store);
    /// After a write has failed.
    void forgetDiskIds(ChunkStore& store) const;
    DiskId next() const { return m_next; }

    /// In the background it keeps to one core.
    void write(Database& database, bool isInBackground) const;

private:
    DiskId add(const Page& page, unsigned level, ChunkStore& store);

    DiskId m_next;
    std::vector<Table> m_tables;
    std::vector<DiskChunk> m_chunks;
    std::deque<std::string> m_branchPayloads;
};

/// Reads snapshots from a journal, and checks the hash of every chunk that it reads.
class SnapshotReader {
public:
    explicit SnapshotReader(Database& database) : m_database{database} {}

    /// A table with the disk ids of the pages that were read for it.
    struct Loaded {
        Table table;
        std::vector<std::pair<Hash, DiskId>> diskIds;
    };

    /// Shares with `similar` what is the same. `store` knows the disk ids of its pages, which saves reading them.
    Loaded load(DiskId root, const Table& similar, const ChunkStore& store);

private:
    PagePointer loadPage(DiskId id, unsigned level, const PagePointer& similar, unsigned similarLevel,
                         const ChunkStore& store, Loaded& loaded);
    /// Lasts until the next call.
    const DiskChunk& read(DiskId id);

    Database& m_database;
    std::array<DiskPack, 16> m_packs;
    std::size_t m_nextPack = 0;
};

} // namespace brushback
