#include "geometry/Patch.h"

#include <algorithm>

namespace brushback {
namespace {

struct Weights {
    std::size_t firstControl;
    std::array<double, 3> values;
};

Weights weightsAt(std::size_t sample, std::size_t steps, std::size_t controlCount)
{
    const auto piece = std::min(sample / steps, controlCount / 2 - 1);
    const double t = static_cast<double>(sample - piece * steps) / static_cast<double>(steps);
    return {piece * 2, {(1 - t) * (1 - t), 2 * t * (1 - t), t * t}};
}

std::size_t stepsPerPiece(const Patch& patch, std::size_t direction, std::size_t controlCount)
{
    constexpr double mostStepsPerSide = 512;
    const double wanted =
        patch.fixesSubdivision() && patch.parameters[direction] >= 1 ? patch.parameters[direction] : 6;
    const std::size_t pieces = controlCount / 2;
    return static_cast<std::size_t>(std::min({wanted, 32.0, mostStepsPerSide / static_cast<double>(pieces)}));
}

} // namespace

bool Patch::isValid() const
{
    const auto isSide = [](std::size_t count) { return count >= 3 && count % 2 == 1; };
    return isSide(width()) && isSide(height) && std::ranges::all_of(points, [](const PatchPoint& point) {
               return worldBounds.contains({point.position, point.position}) &&
                      std::isfinite(point.texture.x + point.texture.y);
           });
}

std::vector<std::uint32_t> PatchMesh::triangles() const
{
    std::vector<std::uint32_t> indices;
    const auto stride = static_cast<std::uint32_t>(height);
    for (std::uint32_t first = 0; first + stride < points.size(); ++first) {
        if (first % stride != stride - 1) {
            indices.insert(indices.end(),
                           {first, first + stride, first + stride + 1, first, first + stride + 1, first + 1});
        }
    }
    return indices;
}

Box PatchMesh::bounds() const
{
    Box box;
    for (const auto& point : points) {
        box.add(tidy(point.position));
    }
    return box;
}

PatchMesh tessellate(const Patch& patch)
{
    if (!patch.isValid()) {
        return {};
    }
    PatchMesh mesh{.steps = {stepsPerPiece(patch, 0, patch.width()), stepsPerPiece(patch, 1, patch.height)}};
    mesh.height = patch.height / 2 * mesh.steps[1] + 1;
    for (std::size_t column = 0; column <= patch.width() / 2 * mesh.steps[0]; ++column) {
        const auto across = weightsAt(column, mesh.steps[0], patch.width());
        for (std::size_t row = 0; row < mesh.height; ++row) {
            const auto down = weightsAt(row, mesh.steps[1], patch.height);
            auto& point = mesh.points.emplace_back();
            for (std::size_t i = 0; i < 3; ++i) {
                for (std::size_t j = 0; j < 3; ++j) {
                    const auto& control =
                        patch.points[(across.firstControl + i) * patch.height + down.firstControl + j];
                    point.position += control.position * (across.values[i] * down.values[j]);
                    point.texture += control.texture * (across.values[i] * down.values[j]);
                }
            }
        }
    }
    return mesh;
}

void transform(Patch& patch, const Transform& change)
{
    for (auto& point : patch.points) {
        const auto moved = change(point.position);
        point.position = glm::mix(tidy(moved), point.position, glm::equal(moved, point.position));
    }
    // A patch has one visible side, which a mirror would turn inwards.
    for (std::size_t column = 0; change.mirrors() && column < patch.width(); ++column) {
        const auto first = patch.points.begin() + static_cast<std::ptrdiff_t>(column * patch.height);
        std::reverse(first, first + static_cast<std::ptrdiff_t>(patch.height));
    }
}

} // namespace brushback
