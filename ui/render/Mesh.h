#pragma once

#include "scene/Hierarchy.h"

#include <glm/ext/vector_int4_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

namespace brushback {

struct Vertex {
    /// Without the node's offset, which the shader adds, so that a move rebuilds nothing.
    glm::vec3 position{0};
    NodeId node = NodeId::None;
    glm::i8vec4 normal{0};
    glm::u8vec4 colour{0};
};

enum class Primitives : std::uint8_t { SolidFaces, ClearFaces, Edges };
constexpr std::size_t primitiveKinds = 3;

/// The triangles and lines of some nodes.
struct Mesh {
    struct Member {
        NodeId node;
        std::uint32_t firstVertex;
        std::uint32_t vertexCount;
    };

    std::vector<Vertex> vertices;
    std::array<std::vector<std::uint32_t>, primitiveKinds> indices;
    std::vector<Member> members;

    /// Adds nothing for a node that has no geometry of its own. Any thread may call it.
    void add(const Hierarchy& tree, NodeId id);
};

} // namespace brushback
