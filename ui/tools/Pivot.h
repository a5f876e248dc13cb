#pragma once

#include "tools/Tool.h"

namespace brushback {

/// The point that the rotate and scale tools work about: the selection's centre, until the user places it.
class Pivot {
public:
    explicit Pivot(Workspace& workspace) : m_workspace{workspace} {}

    Vec3 point() const;
    /// std::nullopt lets it follow the selection again.
    void place(const std::optional<Vec3>& point);

    /// Null unless the pointer is on it.
    std::unique_ptr<Gesture> drag(const Camera& camera, const Pointer& start);
    void paint(WorldPainter& world, const std::optional<Pointer>& pointer) const;

private:
    class Drag;

    Workspace& m_workspace;
    std::optional<Vec3> m_placed;
};

} // namespace brushback
