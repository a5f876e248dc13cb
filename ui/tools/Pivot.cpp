#include "tools/Pivot.h"

#include "app/Colours.h"
#include "app/Workspace.h"
#include "render/WorldPainter.h"
#include "tools/DragTracker.h"
#include "tools/Picking.h"

#include <utility>

namespace brushback {

class Pivot::Drag : public Gesture {
public:
    Drag(Pivot& pivot, const Camera& camera, const Pointer& start)
        : m_pivot{pivot}, m_before{pivot.m_placed}, m_start{pivot.point()}, m_tracker{camera, m_start, start}
    {
    }
    ~Drag() override { m_pivot.m_placed = m_before; }

    void follow(const Pointer& pointer) override
    {
        m_pivot.place(m_pivot.m_workspace.grid().land(m_start, m_tracker.follow(pointer)));
    }
    void finish() override { m_before = m_pivot.m_placed; }

private:
    Pivot& m_pivot;
    std::optional<Vec3> m_before;
    Vec3 m_start;
    DragTracker m_tracker;
};

Vec3 Pivot::point() const
{
    const auto bounds = m_workspace.selectionBounds();
    // Whole numbers stay whole through a quarter turn about a whole point.
    return m_placed.value_or(bounds.isEmpty() ? Vec3{0} : glm::round(bounds.centre()) + 0.0);
}

void Pivot::place(const std::optional<Vec3>& point)
{
    if (std::exchange(m_placed, point) != point) {
        emit m_workspace.overlaysUpdated();
    }
}

std::unique_ptr<Gesture> Pivot::drag(const Camera& camera, const Pointer& start)
{
    return isOnHandle(camera, start, point()) ? std::make_unique<Drag>(*this, camera, start) : nullptr;
}

void Pivot::paint(WorldPainter& world, const std::optional<Pointer>& pointer) const
{
    world.handle(point(), colours::highlight, pointer && isOnHandle(world.camera(), *pointer, point()));
}

} // namespace brushback
