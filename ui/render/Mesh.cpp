#include "render/Mesh.h"

#include "geometry/Polyhedron.h"
#include "render/Palette.h"
#include "scene/Bounds.h"

#include <algorithm>
#include <span>

namespace brushback {
namespace {

class MeshBuilder {
public:
    MeshBuilder(Mesh& mesh, NodeId node) : m_mesh{mesh}, m_node{node} {}

    void addBrush(const Brush& brush)
    {
        const auto solid = buildPolyhedron(brush);
        for (const auto& side : solid.sides) {
            const auto& face = brush.faces[side.face];
            useTexture(face.texture);
            m_countsRepeats = std::holds_alternative<MatrixProjection>(face.projection);
            addPolygon(solid.cornersOf(side), side.plane.normal, mappingOf(face));
        }
    }

    void addBox(const Box& box, const QColor& colour)
    {
        use(Material{{}, colour.rgba()});
        const auto solid = buildPolyhedron(makeBox(box, {}));
        std::ranges::for_each(solid.sides,
                              [&](const auto& side) { addPolygon(solid.cornersOf(side), side.plane.normal, {}); });
    }

    void addOutlinedPolygon(std::span<const Vec3> corners)
    {
        const auto first = nextVertex();
        const auto count = static_cast<std::uint32_t>(corners.size());
        addPolygon(corners, {}, {});
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            add(Primitives::Edges, {first + corner, first + (corner + 1) % count});
        }
    }

    void addPatch(const Patch& patch)
    {
        const auto surface = tessellate(patch);
        useTexture(patch.texture);
        m_countsRepeats = true;
        const auto first = nextVertex();
        const auto width = surface.width();
        const auto indexOf = [&](std::size_t column, std::size_t row) {
            return static_cast<std::uint32_t>(std::min(column, width - 1) * surface.height +
                                              std::min(row, surface.height - 1));
        };
        const auto at = [&](std::size_t column, std::size_t row) {
            return surface.points[indexOf(column, row)].position;
        };
        for (std::size_t column = 0; column < width; ++column) {
            for (std::size_t row = 0; row < surface.height; ++row) {
                const auto normal = glm::cross(at(column + 1, row) - at(std::max<std::size_t>(column, 1) - 1, row),
                                               at(column, row + 1) - at(column, std::max<std::size_t>(row, 1) - 1));
                addVertex(at(column, row), normal == Vec3{0} ? unitVector(2) : glm::normalize(normal),
                          surface.points[indexOf(column, row)].texture);
                if (row % surface.steps[1] == 0 && column + 1 < width) {
                    add(Primitives::Edges, {first + indexOf(column, row), first + indexOf(column + 1, row)});
                }
                if (column % surface.steps[0] == 0 && row + 1 < surface.height) {
                    add(Primitives::Edges, {first + indexOf(column, row), first + indexOf(column, row + 1)});
                }
            }
        }
        // Both sides, so that a patch can be seen wherever it can be clicked.
        auto triangles = surface.triangles();
        for (int side = 0; side < 2; ++side, std::ranges::reverse(triangles)) {
            std::ranges::for_each(triangles, [&](std::uint32_t index) { add(m_faces, {first + index}); });
        }
    }

private:
    void use(const std::pair<const Material, std::uint32_t>& entry)
    {
        m_material = entry.second;
        m_faces = qAlpha(entry.first.colour) == 255 ? Primitives::SolidFaces : Primitives::ClearFaces;
    }
    void use(const Material& material) { use(*m_mesh.materials.emplace(material, m_mesh.materials.size()).first); }
    void useTexture(const std::string& name)
    {
        const auto known = m_mesh.materials.lower_bound({name});
        known != m_mesh.materials.end() && known->first.texture == name
            ? use(*known)
            : use(Material{name, textureColour(name).rgba()});
    }
    std::uint32_t nextVertex() const { return static_cast<std::uint32_t>(m_mesh.vertices.size()); }

    void add(Primitives kind, std::initializer_list<std::uint32_t> indices)
    {
        for (const auto index : indices) {
            m_mesh.indices[number(kind)].push_back(index);
        }
    }

    void addVertex(const Vec3& position, const Vec3& normal, const Vec2& texel)
    {
        m_mesh.vertices.push_back({position, m_node, {normal * 127.0, m_countsRepeats ? 127 : 0}, texel, m_material});
    }

    void addPolygon(std::span<const Vec3> corners, const Vec3& normal, const TextureMapping& mapping)
    {
        // Two faces share each edge, in opposite directions; the one that runs along this draws it.
        const Vec3 anyDirection{0.83, 0.47, 0.29};
        const auto first = nextVertex();
        const auto count = static_cast<std::uint32_t>(corners.size());
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            addVertex(corners[corner], normal, mapping(corners[corner]));
            if (corner >= 2) {
                add(m_faces, {first, first + corner - 1, first + corner});
            }
            if (const auto next = (corner + 1) % count; glm::dot(corners[next] - corners[corner], anyDirection) >= 0) {
                add(Primitives::Edges, {first + corner, first + next});
            }
        }
    }

    Mesh& m_mesh;
    NodeId m_node;
    std::uint32_t m_material = 0;
    Primitives m_faces = Primitives::SolidFaces;
    bool m_countsRepeats = false;
};

} // namespace

void Mesh::add(const Hierarchy& tree, NodeId id)
{
    const auto& scene = tree.scene();
    const auto first = static_cast<std::uint32_t>(vertices.size());
    MeshBuilder builder{*this, id};
    if (const auto kind = scene.kind(id); kind == NodeKind::Brush) {
        builder.addBrush(std::get<Brush>(scene.unplacedShape(id)));
    } else if (kind == NodeKind::Patch) {
        builder.addPatch(std::get<Patch>(scene.unplacedShape(id)));
    } else if (tree.isPointEntity(id)) {
        builder.addBox(ownBounds(tree, id),
                       classColour(*tree.definitions(), scene.value(id, "classname").value_or("")));
    }
    if (vertices.size() > first) {
        members.push_back({id, first, static_cast<std::uint32_t>(vertices.size()) - first});
    }
}

void Mesh::addFace(const Scene& scene, FaceId face)
{
    const auto solid = buildPolyhedron(std::get<Brush>(scene.unplacedShape(face.brush)));
    if (const auto* side = solid.sideOf(face.index)) {
        MeshBuilder{*this, face.brush}.addOutlinedPolygon(solid.cornersOf(*side));
    }
}

} // namespace brushback
