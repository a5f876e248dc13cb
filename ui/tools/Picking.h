#pragma once

#include "app/Gesture.h"
#include "edit/Level.h"
#include "render/Camera.h"

namespace brushback {

/// What can be selected along a ray: nearest first in 3D, smallest first in 2D.
std::vector<Pick> picksUnder(const Level& level, const Camera& camera, const Ray& ray);

/// The surface that the ray meets, or else the ground, or else a point a little way along it.
Vec3 pointUnder(const Level& level, const Camera& camera, const Ray& ray);

/// How many pixels from a handle the pointer still holds it.
constexpr double handleReach = 8;
/// Infinite for a point behind the camera.
double pixelsBetween(const Camera& camera, const Pointer& pointer, const Vec3& point);
inline bool isOnHandle(const Camera& camera, const Pointer& pointer, const Vec3& point)
{
    return pixelsBetween(camera, pointer, point) <= handleReach;
}

struct FaceHandle {
    Plane plane;
    std::vector<Vec3> corners;
    /// The point of it that the pointer holds.
    Vec3 grabbed{0};
};

/// The selected face under the pointer. Beside a brush, and in 2D, it is the hidden face of the nearest outline edge.
std::optional<FaceHandle> faceHandleUnder(const Level& level, const Camera& camera, const Pointer& pointer);

} // namespace brushback
