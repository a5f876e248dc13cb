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

    void addBrush(const Brush& brush, const std::optional<QColor>& fixedColour)
    {
        const auto solid = buildPolyhedron(brush);
        const std::string* texture = nullptr;
        QColor colour;
        for (const auto& side : solid.sides) {
            if (const auto& name = brush.faces[side.face].texture; texture == nullptr || *texture != name) {
                texture = &name;
                colour = fixedColour.value_or(textureColour(name)).toRgb();
            }
            addPolygon(solid.cornersOf(side), side.plane.normal, colour);
        }
    }

    void addPatch(const Patch& patch)
    {
        const auto surface = tessellate(patch);
        const auto colour = textureColour(patch.texture).toRgb();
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
                addVertex(at(column, row), normal == Vec3{0} ? unitVector(2) : glm::normalize(normal), colour);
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
            std::ranges::for_each(triangles, [&](std::uint32_t index) { add(facesOf(colour), {first + index}); });
        }
    }

private:
    static Primitives facesOf(const QColor& colour)
    {
        return colour.alpha() == 255 ? Primitives::SolidFaces : Primitives::ClearFaces;
    }
    std::uint32_t nextVertex() const { return static_cast<std::uint32_t>(m_mesh.vertices.size()); }

    void add(Primitives kind, std::initializer_list<std::uint32_t> indices)
    {
        for (const auto index : indices) {
            m_mesh.indices[number(kind)].push_back(index);
        }
    }

    void addVertex(const Vec3& position, const Vec3& normal, const QColor& colour)
    {
        const auto rgba = colour.rgba();
        m_mesh.vertices.push_back(
            {position, m_node, {normal * 127.0, 0}, {qRed(rgba), qGreen(rgba), qBlue(rgba), qAlpha(rgba)}});
    }

    void addPolygon(std::span<const Vec3> corners, const Vec3& normal, const QColor& colour)
    {
        // Two faces share each edge, in opposite directions; the one that runs along this draws it.
        const Vec3 anyDirection{0.83, 0.47, 0.29};
        const auto first = nextVertex();
        const auto count = static_cast<std::uint32_t>(corners.size());
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            addVertex(corners[corner], normal, colour);
            if (corner >= 2) {
                add(facesOf(colour), {first, first + corner - 1, first + corner});
            }
            if (const auto next = (corner + 1) % count; glm::dot(corners[next] - corners[corner], anyDirection) >= 0) {
                add(Primitives::Edges, {first + corner, first + next});
            }
        }
    }

    Mesh& m_mesh;
    NodeId m_node;
};

} // namespace

void Mesh::add(const Hierarchy& tree, NodeId id)
{
    const auto& scene = tree.scene();
    const auto first = static_cast<std::uint32_t>(vertices.size());
    MeshBuilder builder{*this, id};
    if (const auto kind = scene.kind(id); kind == NodeKind::Brush) {
        builder.addBrush(std::get<Brush>(scene.unplacedShape(id)), std::nullopt);
    } else if (kind == NodeKind::Patch) {
        builder.addPatch(std::get<Patch>(scene.unplacedShape(id)));
    } else if (tree.isPointEntity(id)) {
        builder.addBrush(makeBox(ownBounds(tree, id), {}),
                         classColour(*tree.definitions(), scene.value(id, "classname").value_or("")));
    }
    if (vertices.size() > first) {
        members.push_back({id, first, static_cast<std::uint32_t>(vertices.size()) - first});
    }
}

} // namespace brushback
