#pragma once

#include "scene/Hierarchy.h"
#include "scene/Selection.h"

#include <glm/gtc/type_precision.hpp>

#include <map>

namespace brushback {

struct Vertex {
    /// Without the node's offset, which the shader adds, so that a move rebuilds nothing.
    glm::vec3 position{0};
    NodeId node = NodeId::None;
    /// Its fourth number is set if `texel` counts in repeats of the image.
    glm::i8vec4 normal{0};
    glm::vec2 texel{0};
    std::uint32_t material = 0;
};

struct Material {
    /// Empty for an entity's box.
    std::string texture;
    /// A QRgb, for as long as there is no image. Its alpha always counts.
    unsigned colour = 0;
    auto operator<=>(const Material&) const = default;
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
    /// With the numbers by which its vertices name them.
    std::map<Material, std::uint32_t> materials;

    /// Adds nothing for a node that has no geometry of its own. Any thread may call it.
    void add(const Hierarchy& tree, NodeId id);
    /// With all of its edges.
    void addFace(const Scene& scene, FaceId face);
};

} // namespace brushback
