#include "window/Placing.h"

#include "commands/Command.h"
#include "edit/Edits.h"
#include "edit/Visibility.h"

namespace brushback {

Spot::Spot(const Workspace& workspace, const Camera& camera, const QPointF& pixel) : m_grid{workspace.grid()}
{
    constexpr double furthest = 2048;
    constexpr double inTheAir = 256;
    const auto ray = camera.rayThrough(pixel);
    if (camera.isFlat()) {
        const int depth = majorAxis(camera.forward());
        m_point = ray.origin;
        m_point[depth] = workspace.referenceBounds().min[depth];
        m_normal = unitVector(depth);
        return;
    }
    m_point = ray.at(inTheAir);
    const auto& level = workspace.level();
    for (const auto& [node, hit] : level.spatialIndex().pick(ray)) {
        if (hit.distance < furthest && isVisible(level, node)) {
            m_point = ray.at(hit.distance);
            m_normal = nearestAxis(hit.normal);
            return;
        }
    }
}

Spot::Spot(const Workspace& workspace, const Camera& camera) : Spot{workspace, camera, QRectF{{}, camera.size}.center()}
{
}

Vec3 Spot::offsetFor(const Box& bounds) const
{
    auto offset = m_grid.snap(m_point - bounds.centre());
    if (const int axis = majorAxis(m_normal); m_normal != Vec3{0}) {
        offset[axis] = std::round(m_point[axis] - (m_normal[axis] > 0 ? bounds.min : bounds.max)[axis]);
    }
    return offset + 0.0;
}

void placeEntity(Workspace& workspace, const EntityClass& definition, const Spot& spot)
{
    if (definition.kind == EntityClass::Kind::Brush) {
        workspace.apply(edits::tie(definition.name));
        return;
    }
    const auto origin = spot.offsetFor(workspace.level().tree().definitions()->boxOf(definition.name));
    workspace.apply(edits::entity(definition.name, origin));
}

} // namespace brushback
