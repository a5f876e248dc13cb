#pragma once

#include "history/Types.h"

#include <atomic>
#include <string>
#include <utility>

namespace brushback {

constexpr unsigned leafBits = 2;
constexpr unsigned branchBits = 5;
constexpr std::size_t recordsPerLeaf = 1U << leafBits;
constexpr std::size_t fanOut = 1U << branchBits;

constexpr unsigned highestLevel = (32 - leafBits) / branchBits;

inline Hash hashOfBranch(const std::array<Hash, fanOut>& children, unsigned level)
{
    return hashOf({reinterpret_cast<const char*>(children.data()), sizeof children}, level);
}

/// A node of a Table's radix tree: a Leaf at level 0 and a Branch above. It is written only while one table has it.
struct Page {
    explicit Page(bool isLeafPage) : isLeaf{isLeafPage} {}

    std::atomic<std::uint32_t> owners = 1;
    /// Filled in by the first snapshot that holds this page, so that later ones skip it.
    mutable ChunkId chunk = ChunkId::None;
    mutable Hash hash{};
    const bool isLeaf;

    bool isHashed() const { return hash != Hash{}; }
};

/// Shared ownership in one word. With std::shared_ptr, every branch that a step copies would be twice the size.
class PagePointer {
public:
    PagePointer() = default;
    /// Takes over a new page.
    explicit PagePointer(Page* page) : m_page{page} {}
    PagePointer(const PagePointer& other) noexcept : m_page{other.m_page}
    {
        if (m_page != nullptr) {
            ++m_page->owners;
        }
    }
    PagePointer(PagePointer&& other) noexcept : m_page{std::exchange(other.m_page, nullptr)} {}
    PagePointer& operator=(PagePointer other) noexcept
    {
        std::swap(m_page, other.m_page);
        return *this;
    }
    ~PagePointer()
    {
        if (m_page != nullptr && --m_page->owners == 0) {
            destroy(m_page);
        }
    }

    Page* get() const { return m_page; }
    Page& operator*() const { return *m_page; }
    Page* operator->() const { return m_page; }
    explicit operator bool() const { return m_page != nullptr; }
    bool isSoleOwner() const { return m_page != nullptr && m_page->owners == 1; }

private:
    static void destroy(Page* page);

    Page* m_page = nullptr;
};

struct Leaf : Page {
    explicit Leaf(std::string_view records = {}) : Page{true}, bytes{records} {}

    /// The records, each after its length. This is also the chunk's content, so a snapshot encodes nothing.
    std::string bytes;
};

struct Branch : Page {
    using Children = std::array<PagePointer, fanOut>;
    explicit Branch(const Children& pages = {}) : Page{false}, children{prefetched(pages)} {}

    /// In a large table most children are far from the cache. Asking for all at once costs one wait instead of 32.
    static const Children& prefetched(const Children& pages);

    Children children;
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
