#include "render/Batch.h"

#include <QOpenGLExtraFunctions>

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

constexpr std::size_t roomForEdits = 8192;

template <typename Item>
void write(QOpenGLBuffer& buffer, std::size_t first, const std::vector<Item>& items)
{
    if (!items.empty()) {
        buffer.bind();
        buffer.write(static_cast<int>(first * sizeof(Item)), items.data(),
                     static_cast<int>(items.size() * sizeof(Item)));
    }
}

void allocate(QOpenGLBuffer& buffer, std::size_t bytes)
{
    buffer.create();
    buffer.bind();
    buffer.allocate(static_cast<int>(bytes));
}

/// OpenGL takes offsets into buffers as pointers.
const void* asPointer(std::size_t offset)
{
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

Batch::Batch(const Mesh& mesh, bool isRoomy) : m_vertexCapacity{mesh.vertices.size() + (isRoomy ? roomForEdits : 0)}
{
    std::size_t indexCount = 0;
    for (std::size_t kind = 0; kind < primitiveKinds; ++kind) {
        m_ranges[kind] = {indexCount, 0, mesh.indices[kind].size() + (isRoomy ? 2 * roomForEdits : 0)};
        indexCount += m_ranges[kind].capacity;
    }
    allocate(m_vertices, m_vertexCapacity * sizeof(Vertex));
    allocate(m_indices, indexCount * sizeof(std::uint32_t));
    append(mesh);
}

bool Batch::hasRoomFor(const Mesh& mesh) const
{
    return m_vertexCount + mesh.vertices.size() <= m_vertexCapacity &&
           std::ranges::equal(m_ranges, mesh.indices, [](const IndexRange& range, const auto& indices) {
               return range.count + indices.size() <= range.capacity;
           });
}

void Batch::append(const Mesh& mesh)
{
    const auto base = static_cast<std::uint32_t>(m_vertexCount);
    write(m_vertices, base, mesh.vertices);
    m_vertexCount += mesh.vertices.size();
    for (std::size_t kind = 0; kind < primitiveKinds; ++kind) {
        auto indices = mesh.indices[kind];
        std::ranges::for_each(indices, [&](std::uint32_t& index) { index += base; });
        write(m_indices, m_ranges[kind].first + m_ranges[kind].count, indices);
        m_ranges[kind].count += indices.size();
    }
    for (const auto& member : mesh.members) {
        m_members.push_back({member.node, base + member.firstVertex, member.vertexCount});
    }
}

void Batch::removeIf(const std::function<bool(NodeId)>& hasGone)
{
    const auto gone = std::ranges::partition(m_members, std::not_fn(hasGone), &Mesh::Member::node);
    for (const auto& member : gone) {
        m_wastedVertices += member.vertexCount;
        m_removed.push_back(member);
    }
    m_members.erase(gone.begin(), gone.end());
}

void Batch::flushRemovals()
{
    for (const auto& member : std::exchange(m_removed, {})) {
        write(m_vertices, member.firstVertex, std::vector<Vertex>(member.vertexCount));
    }
}

std::vector<Vertex> Batch::read(const Mesh::Member& member)
{
    std::vector<Vertex> vertices(member.vertexCount);
    m_vertices.bind();
    m_vertices.read(static_cast<int>(member.firstVertex * sizeof(Vertex)), vertices.data(),
                    static_cast<int>(vertices.size() * sizeof(Vertex)));
    return vertices;
}

bool Batch::draw(QOpenGLExtraFunctions& gl, Primitives kind)
{
    const auto& range = m_ranges[number(kind)];
    if (range.count == 0) {
        return false;
    }
    m_vertices.bind();
    m_indices.bind();
    gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), asPointer(offsetof(Vertex, position)));
    gl.glVertexAttribIPointer(1, 1, GL_INT, sizeof(Vertex), asPointer(offsetof(Vertex, node)));
    gl.glVertexAttribPointer(2, 4, GL_BYTE, GL_TRUE, sizeof(Vertex), asPointer(offsetof(Vertex, normal)));
    gl.glVertexAttribPointer(3, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), asPointer(offsetof(Vertex, texel)));
    gl.glVertexAttribIPointer(4, 1, GL_INT, sizeof(Vertex), asPointer(offsetof(Vertex, material)));
    gl.glDrawElements(kind == Primitives::Edges ? GL_LINES : GL_TRIANGLES, static_cast<GLsizei>(range.count),
                      GL_UNSIGNED_INT, asPointer(range.first * sizeof(std::uint32_t)));
    return true;
}

} // namespace brushback
