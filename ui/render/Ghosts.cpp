#include "render/Ghosts.h"

#include <span>
#include <utility>

namespace brushback {

std::vector<std::unique_ptr<Batch>> buildGhosts(const ChangeSet& comparison, const Hierarchy& present)
{
    constexpr std::size_t verticesPerBatch = 16384;
    std::vector<std::unique_ptr<Batch>> batches;
    if (comparison.removed.empty()) {
        return batches;
    }
    auto past = present;
    past.update(comparison.before);
    Mesh mesh;
    Box bounds;
    for (const auto id : comparison.removed) {
        const auto first = mesh.vertices.size();
        mesh.add(past, id);
        // A ghost has no state for the shader to take its offset from.
        const glm::vec3 offset{comparison.before.placement(id).offset};
        for (auto& vertex : std::span{mesh.vertices}.subspan(first)) {
            vertex.node = NodeId::None;
            bounds.add(Vec3{vertex.position += offset});
        }
        if (mesh.vertices.size() >= verticesPerBatch || (id == comparison.removed.back() && !mesh.vertices.empty())) {
            batches.emplace_back(std::make_unique<Batch>(std::exchange(mesh, {}), false))->bounds =
                std::exchange(bounds, {});
        }
    }
    return batches;
}

} // namespace brushback
