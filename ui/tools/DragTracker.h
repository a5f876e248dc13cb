#pragma once

#include "app/Gesture.h"
#include "render/Camera.h"

namespace brushback {

/// Turns pointer moves into a distance in the world: along the ground in 3D, across the pane in 2D, and vertically
/// while Alt is held. Pressing or releasing Alt makes no jump.
class DragTracker {
public:
    DragTracker(const Camera& camera, const Vec3& grabbed, const Pointer& start);

    /// From the start.
    const Vec3& follow(const Pointer& pointer);

private:
    std::optional<Vec3> pointAt(const Ray& ray) const;

    const Camera& m_camera;
    Vec3 m_grabbed;
    Vec3 m_offset{0};
    bool m_isVertical;
    Ray m_lastRay;
    /// The offset, and the point under the pointer, when the direction was last chosen.
    Vec3 m_baseOffset{0};
    std::optional<Vec3> m_basePoint;
};

} // namespace brushback
