#include "render/Ghosts.h"

#include <span>
#include <utility>

namespace brushback {
namespace {

class GhostBuilder {
public:
    /// `addTo` adds the node's geometry without its offset.
    void add(const Vec3& offset, const std::function<void(Mesh&)>& addTo)
    {
        constexpr std::size_t verticesPerBatch = 16384;
        const auto first = m_mesh.vertices.size();
        addTo(m_mesh);
        for (auto& vertex : std::span{m_mesh.vertices}.subspan(first)) {
            vertex = {vertex.position + glm::vec3{offset}};
            m_bounds.add(Vec3{vertex.position});
        }
        if (m_mesh.vertices.size() >= verticesPerBatch) {
            flush();
        }
    }
    std::vector<std::unique_ptr<Batch>> finish()
    {
        flush();
        return std::move(m_batches);
    }

private:
    void flush()
    {
        if (!m_mesh.vertices.empty()) {
            m_batches.emplace_back(std::make_unique<Batch>(std::exchange(m_mesh, {}), false))->bounds =
                std::exchange(m_bounds, {});
        }
    }

    Mesh m_mesh;
    Box m_bounds;
    std::vector<std::unique_ptr<Batch>> m_batches;
};

} // namespace

std::vector<std::unique_ptr<Batch>> buildGhosts(const ChangeSet& comparison, const Hierarchy& present)
{
    if (comparison.removed.empty()) {
        return {};
    }
    auto past = present;
    past.update(comparison.before);
    GhostBuilder ghosts;
    for (const auto id : comparison.removed) {
        ghosts.add(comparison.before.placement(id).offset, [&](Mesh& mesh) { mesh.add(past, id); });
    }
    return ghosts.finish();
}

std::vector<std::unique_ptr<Batch>> buildFaceMarks(const Scene& scene, std::span<const FaceId> faces)
{
    GhostBuilder marks;
    for (const auto face : faces) {
        marks.add(scene.placement(face.brush).offset, [&](Mesh& mesh) { mesh.addFace(scene, face); });
    }
    return marks.finish();
}

} // namespace brushback
