#pragma once

#include "geometry/Vector.h"

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace brushback {

/// A loose octree of numbered boxes. An item's cell follows from its own size and centre, so placing or removing
/// one costs the same however many there are.
class Octree {
public:
    /// An empty box removes the item.
    void place(std::uint32_t item, const Box& bounds);
    Box boundsOf(std::uint32_t item) const { return item < m_items.size() ? m_items[item].bounds : Box{}; }

    /// Visits the items whose boxes pass `test`, which must also pass any box that contains one that passes.
    void query(const std::function<bool(const Box&)>& test, const std::function<void(std::uint32_t)>& visit) const;

private:
    static constexpr std::uint32_t none = ~0U;

    struct Item {
        Box bounds;
        std::uint32_t cell = none;
        std::uint32_t position = 0;
    };

    struct Cell {
        Vec3 centre{0};
        double radius = 1 << 22;
        /// 0 where there is none.
        std::array<std::uint32_t, 8> children{};
        std::vector<std::uint32_t> items;

        Box reach() const { return Box{centre, centre}.grown(2 * radius); }
    };

    std::uint32_t cellFor(const Box& bounds);

    std::vector<Item> m_items;
    std::vector<Cell> m_cells{1};
};

} // namespace brushback
