#pragma once

#include "history/Types.h"

#include <memory>
#include <string>

namespace brushback {

constexpr unsigned leafBits = 2;
constexpr unsigned branchBits = 5;
constexpr std::size_t recordsPerLeaf = 1U << leafBits;
constexpr std::size_t fanOut = 1U << branchBits;

/// A node of a Table's radix tree: a Leaf at level 0 and a Branch above. It is written only while one table has it.
struct Page {
    /// Filled in by the first snapshot that holds this page, so that later ones skip it.
    mutable Hash hash{};
    mutable ChunkId chunk = ChunkId::None;

    bool isHashed() const { return chunk != ChunkId::None; }
};

using PagePointer = std::shared_ptr<Page>;

struct Leaf : Page {
    /// The records, each after its length. This is also the chunk's content, so a snapshot encodes nothing.
    std::string bytes;
};

struct Branch : Page {
    std::array<PagePointer, fanOut> children;
};

/// A page with its level. Null stands for a subtree without records.
struct Subtree {
    const Page* page = nullptr;
    unsigned level = 0;

    /// The child at `index`, as if this subtree hung at the far left of a branch at `parentLevel`.
    Subtree child(unsigned parentLevel, std::size_t index) const
    {
        if (page == nullptr || level < parentLevel) {
            return index == 0 ? *this : Subtree{};
        }
        return {static_cast<const Branch*>(page)->children[index].get(), level - 1};
    }

    /// True only if both hold the same records; O(1).
    bool isKnownEqual(Subtree other) const
    {
        return page == other.page || (page != nullptr && other.page != nullptr && page->isHashed() &&
                                      other.page->isHashed() && page->hash == other.page->hash);
    }
};

} // namespace brushback
