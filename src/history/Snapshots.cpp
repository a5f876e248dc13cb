#include "history/Snapshots.h"

#include "support/Heartbeat.h"

#include <algorithm>

namespace brushback {
namespace {

ChunkId storePage(ChunkStore& store, const Page& page, unsigned level)
{
    auto chunk = storedChunk(store, page);
    if (chunk != ChunkId::None) {
        return chunk;
    }
    if (level == 0) {
        chunk = store.putLeaf(static_cast<const Leaf&>(page).bytes);
    } else {
        Heartbeat::noteWork(fanOut);
        ChunkStore::Children children{};
        const auto& pages = static_cast<const Branch&>(page).children;
        for (const auto& child : pages) {
            store.prefetch(child ? child->chunk : ChunkId::None);
        }
        for (std::size_t index = 0; index < fanOut; ++index) {
            if (const auto& child = pages[index]) {
                children[index] = storePage(store, *child, level - 1);
            }
        }
        chunk = store.putBranch(level, children);
    }
    page.hash = store.hash(chunk);
    page.chunk = chunk;
    return chunk;
}

/// `similar` is the page at the same place in the other table; if that table is lower, its root.
PagePointer loadPage(const ChunkStore& store, ChunkId chunk, const PagePointer& similar, unsigned similarLevel)
{
    if (chunk == ChunkId::None) {
        return {};
    }
    if (similar && similar->isHashed() && similar->hash == store.hash(chunk)) {
        return similar;
    }
    const auto level = store.level(chunk);
    PagePointer page{level == 0 ? static_cast<Page*>(new Leaf{store.leaf(chunk)}) : new Branch};
    page->hash = store.hash(chunk);
    page->chunk = chunk;
    if (level == 0) {
        return page;
    }
    Heartbeat::noteWork(fanOut);
    // A lower table lies at the far left.
    const bool isBeside = similar && similarLevel == level;
    const Branch::Children lower{isBeside ? PagePointer{} : similar};
    const auto& others = isBeside ? Branch::prefetched(static_cast<const Branch&>(*similar).children) : lower;
    const auto children = store.children(chunk);
    std::ranges::for_each(children, [&](ChunkId child) { store.prefetch(child); });
    for (std::size_t index = 0; index < fanOut; ++index) {
        static_cast<Branch&>(*page).children[index] =
            loadPage(store, children[index], others[index], isBeside ? level - 1 : similarLevel);
    }
    return page;
}

void moveExemption(ChunkStore& store, Subtree from, Subtree to, unsigned level)
{
    if (from.isKnownEqual(to)) {
        return;
    }
    if (to.page != nullptr && to.level == level) {
        store.exempt(storedChunk(store, *to.page));
    }
    if (from.page != nullptr && from.level == level) {
        store.unexempt(storedChunk(store, *from.page));
    }
    for (std::size_t index = 0; level > 0 && index < fanOut; ++index) {
        moveExemption(store, from.child(level, index), to.child(level, index), level - 1);
    }
}

} // namespace

ChunkId takeSnapshot(ChunkStore& store, const Table& table)
{
    const auto [page, level] = table.root();
    const auto root = page != nullptr ? storePage(store, *page, level) : ChunkId::None;
    store.compress();
    return root;
}

Table loadSnapshot(const ChunkStore& store, ChunkId root, const Table& similar)
{
    const auto level = store.level(root);
    const auto lowered = similar.lowered(level);
    return {loadPage(store, root, lowered.rootPointer(), lowered.root().level), level};
}

void moveExemption(ChunkStore& store, const Table& from, const Table& to)
{
    moveExemption(store, from.root(), to.root(), std::max(from.root().level, to.root().level));
}

} // namespace brushback
