#include "geometry/Octree.h"

#include <algorithm>

namespace brushback {

void Octree::place(std::uint32_t item, const Box& bounds)
{
    if (item >= m_items.size()) {
        m_items.resize(item + 1);
    }
    auto& placed = m_items[item];
    const bool keepsSize = !bounds.isEmpty() && placed.cell != none && bounds.size() == placed.bounds.size();
    placed.bounds = bounds;
    if (keepsSize && m_cells[placed.cell].reach().contains(bounds)) {
        return;
    }
    if (placed.cell != none) {
        auto& items = m_cells[placed.cell].items;
        items[placed.position] = items.back();
        m_items[items.back()].position = placed.position;
        items.pop_back();
    }
    placed.cell = bounds.isEmpty() ? none : cellFor(bounds);
    if (placed.cell != none) {
        auto& items = m_cells[placed.cell].items;
        placed.position = static_cast<std::uint32_t>(items.size());
        items.push_back(item);
    }
}

void Octree::query(const std::function<bool(const Box&)>& test, const std::function<void(std::uint32_t)>& visit) const
{
    std::vector<std::uint32_t> pending{0};
    while (!pending.empty()) {
        const auto& cell = m_cells[pending.back()];
        pending.pop_back();
        for (const auto item : cell.items) {
            if (test(m_items[item].bounds)) {
                visit(item);
            }
        }
        std::ranges::copy_if(cell.children, std::back_inserter(pending),
                             [&](std::uint32_t child) { return child != 0 && test(m_cells[child].reach()); });
    }
}

std::uint32_t Octree::cellFor(const Box& bounds)
{
    constexpr double smallestRadius = 128;
    const auto centre = bounds.centre();
    const auto size = bounds.size();
    const double radius = std::max({size.x / 2, size.y / 2, size.z / 2, smallestRadius});
    std::uint32_t index = 0;
    while (m_cells[index].radius / 2 >= radius) {
        const auto parentCentre = m_cells[index].centre;
        const int octant = (centre.x >= parentCentre.x ? 1 : 0) | (centre.y >= parentCentre.y ? 2 : 0) |
                           (centre.z >= parentCentre.z ? 4 : 0);
        if (m_cells[index].children[octant] == 0) {
            const double half = m_cells[index].radius / 2;
            m_cells.push_back({Box{parentCentre, parentCentre}.grown(half).corner(octant), half});
            m_cells[index].children[octant] = static_cast<std::uint32_t>(m_cells.size() - 1);
        }
        index = m_cells[index].children[octant];
    }
    return index;
}

} // namespace brushback
