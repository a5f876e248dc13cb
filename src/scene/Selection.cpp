#include "scene/Selection.h"

#include "support/Bytes.h"

#include <algorithm>

namespace brushback {

Selection::Selection(NodeIds nodes) : m_nodes{std::move(nodes)}
{
    if (!std::ranges::is_sorted(m_nodes)) {
        std::ranges::sort(m_nodes);
    }
    m_nodes.erase(std::unique(m_nodes.begin(), m_nodes.end()), m_nodes.end());
}

bool Selection::contains(NodeId id) const
{
    return std::ranges::binary_search(m_nodes, id);
}

Selection Selection::with(const NodeIds& more) const
{
    Selection result;
    std::ranges::set_union(m_nodes, Selection{more}.m_nodes, std::back_inserter(result.m_nodes));
    return result;
}

Selection Selection::without(const NodeIds& fewer) const
{
    Selection result;
    std::ranges::set_difference(m_nodes, Selection{fewer}.m_nodes, std::back_inserter(result.m_nodes));
    return result;
}

Selection Selection::existingIn(const Scene& scene) const
{
    auto result = *this;
    std::erase_if(result.m_nodes, [&](NodeId id) { return !scene.contains(id); });
    return result;
}

std::string Selection::encode() const
{
    ByteWriter writer;
    std::uint32_t next = 0;
    for (auto first = m_nodes.begin(); first != m_nodes.end();) {
        auto last =
            std::adjacent_find(first, m_nodes.end(), [](NodeId a, NodeId b) { return number(a) + 1 != number(b); });
        last = last == m_nodes.end() ? last : last + 1;
        writer.varint(number(*first) - next);
        writer.varint(static_cast<std::uint64_t>(last - first));
        next = number(*(last - 1)) + 1;
        first = last;
    }
    return writer.take();
}

Selection Selection::decode(std::string_view bytes)
{
    Selection result;
    std::uint32_t next = 0;
    for (ByteReader reader{bytes}; !reader.atEnd();) {
        next += reader.bounded(largestNodeId - next);
        for (auto left = reader.bounded(largestNodeId - next); left > 0; --left) {
            result.m_nodes.push_back(static_cast<NodeId>(next++));
        }
    }
    return result;
}

} // namespace brushback
