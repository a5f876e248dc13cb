#pragma once

#include "edit/Carving.h"
#include "tools/Tool.h"

namespace brushback {

/// Two or three points, clicked or dragged, that span a plane. They are the selection's handles, so undo brings them
/// back.
class ClipTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Gesture> drag(const Camera& camera, const Pointer& start) override;
    bool click(const Camera& camera, const Pointer& pointer) override;
    bool holdsHandles() const override { return !handles().points.empty(); }
    void removeHandles() override;
    void paint(WorldPainter& world, const std::optional<Pointer>& pointer) const override;

    KeptSide side() const { return m_side; }
    void setSide(KeptSide side);
    void cut();

private:
    class Drag;

    Handles handles() const;
    void setHandles(Handles handles);
    /// On the grid: in 3D on a face of the selection, and in 2D level with its near side. With the way into the level.
    std::optional<Ray> spotUnder(const Camera& camera, const Pointer& pointer) const;
    std::optional<PlanePoints> plane() const;
    void paintPieces(WorldPainter& world, const PlanePoints& points) const;

    KeptSide m_side = KeptSide::Front;
};

} // namespace brushback
