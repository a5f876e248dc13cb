#pragma once

#include "history/Page.h"

#include <functional>

namespace brushback {

using RecordKey = std::uint32_t;

/// A map from keys to byte strings that behaves as a value: copying is O(1), and reading or writing a record is
/// O(log size). Equal content gives an equal tree, whatever the edits that led to it.
class Table {
public:
    Table() = default;
    Table(PagePointer root, unsigned level) : m_root{std::move(root)}, m_level{level} {}

    /// Empty if there is no such record. The view lasts until this table changes.
    std::string_view get(RecordKey key) const;

    /// An empty record erases.
    void set(RecordKey key, std::string_view record);

    /// The part at the far left that is no higher than `level`.
    Table lowered(unsigned level) const;

    Subtree root() const { return {m_root.get(), m_level}; }
    const PagePointer& rootPointer() const { return m_root; }

private:
    PagePointer m_root;
    unsigned m_level = 0;
};

/// Returns false to stop.
using DifferenceVisitor = std::function<bool(RecordKey, std::string_view before, std::string_view after)>;

/// Visits the records that differ, in key order, at a cost that follows their number. Returns false if stopped.
bool forEachDifference(const Table& before, const Table& after, const DifferenceVisitor& visit);

} // namespace brushback
