#pragma once

#include "history/ChunkStore.h"
#include "history/Table.h"

namespace brushback {

/// ChunkId::None if `store` does not have the page.
inline ChunkId storedChunk(const ChunkStore& store, const Page& page)
{
    return page.isHashed() ? store.find(page.hash, page.chunk) : ChunkId::None;
}

/// Stores the pages that `store` lacks and returns the root, which the caller must retain.
ChunkId takeSnapshot(ChunkStore& store, const Table& table);

/// Rebuilds a snapshot. Subtrees that `similar` has too are shared with it, so the cost follows the difference.
Table loadSnapshot(const ChunkStore& store, ChunkId root, const Table& similar);

/// Moves the exemption from the memory cap from one stored table to another.
void moveExemption(ChunkStore& store, const Table& from, const Table& to);

} // namespace brushback
