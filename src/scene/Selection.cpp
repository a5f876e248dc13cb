#include "scene/Selection.h"

#include "scene/Encoding.h"
#include "support/Bytes.h"

#include <algorithm>

namespace brushback {

namespace {

template <typename Plain>
void writeList(ByteWriter& writer, const std::vector<Plain>& items)
{
    writer.varint(items.size());
    std::ranges::for_each(items, [&](const Plain& item) { writer.fixed(item); });
}

template <typename Plain>
std::vector<Plain> readList(ByteReader& reader)
{
    std::vector<Plain> items;
    std::generate_n(std::back_inserter(items), reader.count(), [&] { return reader.fixed<Plain>(); });
    return items;
}

} // namespace

Selection::Selection(NodeIds nodes) : m_nodes{std::move(nodes)}
{
    if (!std::ranges::is_sorted(m_nodes)) {
        std::ranges::sort(m_nodes);
    }
    m_nodes.erase(std::unique(m_nodes.begin(), m_nodes.end()), m_nodes.end());
}

bool FaceId::isIn(const Scene& scene) const
{
    return scene.contains(brush) && scene.kind(brush) == NodeKind::Brush &&
           index < decodeFaceCount(scene.record(brush, Part::Body));
}

Selection Selection::ofFaces(std::vector<FaceId> faces)
{
    std::ranges::sort(faces);
    faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
    Selection result;
    result.m_faces = std::move(faces);
    return result;
}

bool Selection::contains(NodeId id) const
{
    return std::ranges::binary_search(m_nodes, id);
}

Selection Selection::withHandles(Handles handles) const
{
    auto result = *this;
    result.m_handles = handles.points.empty() ? Handles{} : std::move(handles);
    return result;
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
    std::erase_if(result.m_faces, [&](FaceId face) { return !face.isIn(scene); });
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
    if (!m_faces.empty() || !m_handles.points.empty()) {
        writer.raw({"\0\0", 2}); // a run of no nodes
        writeList(writer, m_faces);
    }
    if (!m_handles.points.empty()) {
        writer.varint(number(m_handles.kind));
        writer.fixed(m_handles.depth);
        writeList(writer, m_handles.points);
    }
    return writer.take();
}

Selection Selection::decode(std::string_view bytes, NodeId last)
{
    Selection result;
    std::uint32_t next = 0;
    for (ByteReader reader{bytes}; !reader.atEnd();) {
        if (reader.rest().starts_with(std::string_view{"\0\0", 2})) {
            reader.raw(2);
            result.m_faces = readList<FaceId>(reader);
            if (!reader.atEnd()) {
                result.m_handles.kind = reader.bounded(Handles::Kind::ClipPoints);
                result.m_handles.depth = reader.fixed<Vec3>();
                result.m_handles.points = readList<Vec3>(reader);
            }
            break;
        }
        next += reader.bounded(number(last) + 1 - next);
        for (auto left = reader.bounded(number(last) + 1 - next); left > 0; --left) {
            result.m_nodes.push_back(static_cast<NodeId>(next++));
        }
    }
    return result;
}

} // namespace brushback
