#include "history/Table.h"

#include "support/Bytes.h"
#include "support/Heartbeat.h"

#include <algorithm>
#include <bit>

namespace brushback {
namespace {

using Records = std::array<std::string_view, recordsPerLeaf>;

constexpr std::uint64_t keysUnder(unsigned level)
{
    return std::uint64_t{1} << (leafBits + level * branchBits);
}

std::size_t childIndex(RecordKey key, unsigned level)
{
    return (key >> (leafBits + (level - 1) * branchBits)) % fanOut;
}

Records recordsOf(const Page* leaf)
{
    Records records;
    if (leaf != nullptr) {
        ByteReader reader{static_cast<const Leaf*>(leaf)->bytes};
        std::ranges::generate(records, [&] { return reader.text(); });
    }
    return records;
}

void writeLeaf(PagePointer& page, RecordKey key, std::string_view record)
{
    auto records = recordsOf(page.get());
    records[key % recordsPerLeaf] = record;
    std::size_t size = 0;
    for (const auto each : records) {
        size += each.size() + (std::bit_width(each.size() | 1) + 6) / 7;
    }
    if (size == recordsPerLeaf) {
        page = {};
        return;
    }
    ByteWriter writer{size};
    for (const auto each : records) {
        writer.text(each);
    }
    if (!page.isSoleOwner()) {
        page = PagePointer{new Leaf};
    }
    page->hash = {};
    static_cast<Leaf&>(*page).bytes = writer.take();
}

bool hasNoChildFrom(const Branch& branch, std::size_t first)
{
    return std::all_of(branch.children.begin() + first, branch.children.end(), std::logical_not{});
}

void write(PagePointer& page, unsigned level, RecordKey key, std::string_view record)
{
    if (level == 0) {
        writeLeaf(page, key, record);
        return;
    }
    if (!page.isSoleOwner()) {
        page = PagePointer{page ? new Branch{static_cast<const Branch&>(*page).children} : new Branch};
    }
    auto& branch = static_cast<Branch&>(*page);
    branch.hash = {};
    auto& child = branch.children[childIndex(key, level)];
    write(child, level - 1, key, record);
    if (!child && hasNoChildFrom(branch, 0)) {
        page = {};
    }
}

bool visitDifferences(Subtree before, Subtree after, unsigned level, std::uint64_t firstKey,
                      const DifferenceVisitor& visit)
{
    if (level == 0) {
        const auto old = recordsOf(before.page);
        const auto now = recordsOf(after.page);
        for (std::size_t index = 0; index < recordsPerLeaf; ++index) {
            if (old[index] != now[index] && !visit(static_cast<RecordKey>(firstKey + index), old[index], now[index])) {
                return false;
            }
        }
        return true;
    }
    Heartbeat::noteWork(fanOut);
    for (std::size_t index = 0; index < fanOut; ++index) {
        const auto old = before.child(level, index);
        const auto now = after.child(level, index);
        if (!old.isKnownEqual(now) &&
            !visitDifferences(old, now, level - 1, firstKey + index * keysUnder(level - 1), visit)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string_view Table::get(RecordKey key) const
{
    const Page* page = key < keysUnder(m_level) ? m_root.get() : nullptr;
    for (auto level = m_level; level > 0 && page != nullptr; --level) {
        page = static_cast<const Branch*>(page)->children[childIndex(key, level)].get();
    }
    if (page == nullptr) {
        return {};
    }
    ByteReader reader{static_cast<const Leaf*>(page)->bytes};
    for (auto skipped = key % recordsPerLeaf; skipped > 0; --skipped) {
        reader.text();
    }
    return reader.text();
}

void Table::set(RecordKey key, std::string_view record)
{
    Heartbeat::noteWork(1);
    if (get(key) == record) {
        return;
    }
    for (; key >= keysUnder(m_level); ++m_level) {
        if (m_root) {
            m_root = PagePointer{new Branch{{m_root}}};
        }
    }
    write(m_root, m_level, key, record);
    for (; record.empty() && m_level > 0; --m_level) {
        if (const auto* branch = static_cast<const Branch*>(m_root.get())) {
            if (!hasNoChildFrom(*branch, 1)) {
                break;
            }
            m_root = PagePointer{branch->children[0]};
        }
    }
}

Table Table::lowered(unsigned level) const
{
    const auto* page = &m_root;
    auto reached = m_level;
    for (; *page && reached > level; --reached) {
        page = static_cast<const Branch&>(**page).children.data();
    }
    return {*page, reached};
}

bool forEachDifference(const Table& before, const Table& after, const DifferenceVisitor& visit)
{
    const auto old = before.root();
    const auto now = after.root();
    return old.isKnownEqual(now) || visitDifferences(old, now, std::max(old.level, now.level), 0, visit);
}

} // namespace brushback
