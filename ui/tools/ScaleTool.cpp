#include "tools/ScaleTool.h"

#include "app/Colours.h"
#include "app/Workspace.h"
#include "render/WorldPainter.h"
#include "tools/EditGesture.h"
#include "tools/Picking.h"

#include <algorithm>

namespace brushback {
namespace {

/// A handle is -1, 0 or 1 on each axis.
Vec3 placeOf(const Box& bounds, const Vec3& handle)
{
    return bounds.centre() + handle * bounds.size() / 2.0;
}

std::vector<Vec3> handlesFor(const Camera& camera)
{
    std::vector<Vec3> handles;
    for (int index = 0; index < 27; ++index) {
        const Vec3 handle{glm::ivec3{index % 3, index / 3 % 3, index / 9} - 1};
        const double axes = glm::dot(handle, handle);
        if (axes > 0 && (camera.isFlat() ? glm::dot(handle, camera.forward()) == 0 : axes != 2)) {
            handles.push_back(handle);
        }
    }
    return handles;
}

std::optional<Vec3> handleUnder(const Camera& camera, const Pointer& pointer, const Box& bounds)
{
    const auto nearest = std::ranges::min(handlesFor(camera), {}, [&](const Vec3& handle) {
        return pixelsBetween(camera, pointer, placeOf(bounds, handle));
    });
    return isOnHandle(camera, pointer, placeOf(bounds, nearest)) ? std::optional{nearest} : std::nullopt;
}

class ScaleDrag : public EditGesture {
public:
    ScaleDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Vec3& handle, const Vec3& pivot)
        : EditGesture{workspace, "Scale", {}}, m_bounds{workspace.selectionBounds()}, m_handle{handle}, m_pivot{pivot},
          m_startRay{start.ray}, m_isFlat{camera.isFlat()}
    {
    }

    void follow(const Pointer& pointer) override
    {
        const auto grabbed = placeOf(m_bounds, m_handle);
        const auto anchor = pointer.has(Qt::AltModifier) ? m_pivot : placeOf(m_bounds, -m_handle);
        const auto arm = (grabbed - anchor) * glm::abs(m_handle);
        const auto reached = grid().land(grabbed, pulled(grabbed, pointer.ray)) - anchor;
        Vec3 factors{1};
        for (int axis = 0; axis < 3; ++axis) {
            // It stops a grid step short of turning inside out.
            const double smallest = std::min(1.0, grid().size / std::abs(arm[axis]));
            factors[axis] = std::abs(arm[axis]) < 1e-6 ? 1 : std::max(reached[axis] / arm[axis], smallest);
        }
        if (pointer.has(Qt::ShiftModifier) || glm::dot(m_handle, m_handle) == 3) {
            factors = Vec3{factors[majorAxis(arm)]};
        }
        if (const std::pair wanted{factors, anchor}; std::exchange(m_lastWanted, wanted) != wanted) {
            show(edits::scale(factors, anchor));
        }
    }

private:
    Vec3 pulled(const Vec3& grabbed, const Ray& ray) const
    {
        if (m_isFlat) {
            return (ray.origin - m_startRay.origin) * glm::abs(m_handle);
        }
        const Ray rail{grabbed, glm::normalize(m_handle * (m_bounds.size() + 1e-9))};
        return rail.direction * (nearestAlong(rail, ray).value_or(0) - nearestAlong(rail, m_startRay).value_or(0));
    }

    Box m_bounds;
    Vec3 m_handle;
    Vec3 m_pivot;
    Ray m_startRay;
    bool m_isFlat;
    /// The factors, and the point that stays.
    std::pair<Vec3, Vec3> m_lastWanted{1, 0};
};

} // namespace

std::unique_ptr<Gesture> ScaleTool::drag(const Camera& camera, const Pointer& start)
{
    const auto bounds = workspace().selectionBounds();
    if (bounds.isEmpty()) {
        return nullptr;
    }
    if (const auto handle = handleUnder(camera, start, bounds)) {
        return std::make_unique<ScaleDrag>(workspace(), camera, start, *handle, m_pivot.point());
    }
    return m_pivot.drag(camera, start);
}

void ScaleTool::paint(WorldPainter& world, const std::optional<Pointer>& pointer) const
{
    const auto bounds = workspace().selectionBounds();
    if (bounds.isEmpty()) {
        return;
    }
    world.setPen(colours::handle);
    world.outline(bounds);
    m_pivot.paint(world, pointer);
    const auto hot = pointer ? handleUnder(world.camera(), *pointer, bounds) : std::nullopt;
    for (const auto& handle : handlesFor(world.camera())) {
        world.handle(placeOf(bounds, handle), colours::handle, hot == handle);
    }
}

} // namespace brushback
