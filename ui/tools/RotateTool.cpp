#include "tools/RotateTool.h"

#include "app/Colours.h"
#include "app/Workspace.h"
#include "render/WorldPainter.h"
#include "support/Numbers.h"
#include "tools/EditGesture.h"
#include "tools/Picking.h"

namespace brushback {
namespace {

struct Ring {
    Ring(const Camera& camera, const Vec3& pivot, int normalAxis)
        : centre{pivot}, axis{normalAxis}, radius{RotateTool::ringPixels / camera.pixelsPerUnitAt(pivot)}
    {
    }

    Vec3 at(double degrees) const
    {
        return centre + Transform::rotation(axis, degrees)(unitVector((axis + 1) % 3)) * radius;
    }
    std::vector<Vec3> outline() const
    {
        std::vector<Vec3> points;
        for (int degrees = 0; degrees < 360; degrees += 4) {
            points.push_back(at(degrees));
        }
        return points;
    }
    std::optional<double> angleUnder(const Ray& ray) const
    {
        const auto distance = intersect(ray, Plane{unitVector(axis), centre[axis]});
        const auto offset = ray.at(distance.value_or(0)) - centre;
        return distance ? std::optional{degreesOf({offset[(axis + 1) % 3], offset[(axis + 2) % 3]})} : std::nullopt;
    }

    Vec3 centre;
    int axis;
    double radius;
};

bool shows(const Camera& camera, int axis)
{
    return !camera.isFlat() || majorAxis(camera.forward()) == axis;
}

class RotateDrag : public EditGesture {
public:
    RotateDrag(Workspace& workspace, const Ring& ring, const Pointer& start, double step)
        : EditGesture{workspace, "Rotate", {}}, m_ring{ring}, m_start{ring.angleUnder(start.ray).value_or(0)},
          m_step{step}
    {
    }

    void follow(const Pointer& pointer) override
    {
        if (const auto angle = m_ring.angleUnder(pointer.ray)) {
            const double degrees = tidy(std::round(std::remainder(*angle - m_start, 360) / m_step) * m_step);
            if (degrees != m_degrees && show(edits::rotate(m_ring.axis, degrees, m_ring.centre))) {
                m_degrees = degrees;
            }
        }
    }
    void paint(WorldPainter& world) const override
    {
        world.setPen(colours::axes[m_ring.axis], 2);
        world.outline(m_ring.outline());
        world.line(m_ring.centre, m_ring.at(m_start));
        world.setPen(colours::handle, 2);
        world.line(m_ring.centre, m_ring.at(m_start + m_degrees));
        world.note(m_ring.at(m_start + m_degrees), QString{"%1°"}.arg(m_degrees), colours::handle);
    }

private:
    Ring m_ring;
    double m_start;
    double m_step;
    double m_degrees = 0;
};

} // namespace

std::unique_ptr<Gesture> RotateTool::drag(const Camera& camera, const Pointer& start)
{
    if (level().selection().isEmpty()) {
        return nullptr;
    }
    if (const auto axis = ringUnder(camera, start)) {
        return std::make_unique<RotateDrag>(workspace(), Ring{camera, m_pivot.point(), *axis}, start, angleStep);
    }
    return m_pivot.drag(camera, start);
}

void RotateTool::paint(WorldPainter& world, const std::optional<Pointer>& pointer) const
{
    if (level().selection().isEmpty() || dynamic_cast<RotateDrag*>(workspace().gesture()) != nullptr) {
        return;
    }
    const int hot = pointer ? ringUnder(world.camera(), *pointer).value_or(-1) : -1;
    for (int axis = 0; axis < 3; ++axis) {
        if (shows(world.camera(), axis)) {
            world.setPen(hot == axis ? colours::handle : colours::axes[axis], hot == axis ? 3 : 2);
            world.outline(Ring{world.camera(), m_pivot.point(), axis}.outline());
        }
    }
    m_pivot.paint(world, pointer);
}

std::optional<int> RotateTool::ringUnder(const Camera& camera, const Pointer& pointer) const
{
    std::optional<int> found;
    double nearest = handleReach;
    for (int axis = 0; axis < 3 && !isOnHandle(camera, pointer, m_pivot.point()); ++axis) {
        for (const auto& point :
             shows(camera, axis) ? Ring{camera, m_pivot.point(), axis}.outline() : std::vector<Vec3>{}) {
            if (const double pixels = pixelsBetween(camera, pointer, point); pixels < nearest) {
                nearest = pixels;
                found = axis;
            }
        }
    }
    return found;
}

} // namespace brushback
