#pragma once

#include "app/Workspace.h"
#include "render/Camera.h"

namespace brushback {

/// Where something goes that the user points at in a pane.
class Spot {
public:
    Spot(const Workspace& workspace, const Camera& camera, const QPointF& pixel);
    /// In the middle of the pane.
    Spot(const Workspace& workspace, const Camera& camera);

    /// The offset, on the grid, that rests `bounds` against the surface there; in 2D, at the last selection's depth.
    Vec3 offsetFor(const Box& bounds) const;

private:
    Grid m_grid;
    Vec3 m_point{0};
    /// Zero in mid-air.
    Vec3 m_normal{0};
};

/// A point entity goes to the spot; for a class of brushes, the selection is tied to it.
void placeEntity(Workspace& workspace, const EntityClass& definition, const Spot& spot);

} // namespace brushback
