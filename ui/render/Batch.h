#pragma once

#include "render/Mesh.h"

#include <QOpenGLBuffer>

class QOpenGLExtraFunctions;

namespace brushback {

/// The buffers for up to some thousands of nodes that are drawn, and culled, together. All but the accessors need an
/// OpenGL context.
class Batch {
public:
    /// With room for `mesh` and no more, or, if `isRoomy`, for many small edits after it.
    Batch(const Mesh& mesh, bool isRoomy);

    bool hasRoomFor(const Mesh& mesh) const;
    void append(const Mesh& mesh);

    /// Their vertices stay in the buffer as waste, and are drawn until flushRemovals().
    void removeIf(const std::function<bool(NodeId)>& hasGone);
    void flushRemovals();
    bool isMostlyWaste() const { return m_wastedVertices * 2 > m_vertexCapacity; }

    /// Returns whether there was anything to draw.
    bool draw(QOpenGLExtraFunctions& gl, Primitives kind);

    const std::vector<Mesh::Member>& members() const { return m_members; }

    /// Back from the graphics card, to check it.
    std::vector<Vertex> read(const Mesh::Member& member);

    Box bounds;
    /// Some member is selected, highlighted, or stands out in a comparison.
    bool hasMarkedMember = false;
    /// Which of the two above are out of date.
    enum class Staleness : std::uint8_t { None, Marking, MarkingAndBounds };
    Staleness staleness = Staleness::None;

private:
    struct IndexRange {
        std::size_t first = 0;
        std::size_t count = 0;
        std::size_t capacity = 0;
    };

    QOpenGLBuffer m_vertices{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    std::size_t m_vertexCount = 0;
    std::size_t m_vertexCapacity = 0;
    std::size_t m_wastedVertices = 0;
    std::array<IndexRange, primitiveKinds> m_ranges;
    std::vector<Mesh::Member> m_members;
    std::vector<Mesh::Member> m_removed;
};

} // namespace brushback
