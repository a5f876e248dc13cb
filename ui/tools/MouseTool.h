#pragma once

#include "app/Workspace.h"
#include "tools/Picking.h"

namespace brushback {

/// The left button in one pane: decides whether a press is a click or which drag it begins.
class MouseTool {
public:
    MouseTool(Workspace& workspace, const Camera& camera) : m_workspace{workspace}, m_camera{camera} {}

    void press(const Pointer& pointer);
    void markDoubleClick() { m_isDoubleClick = true; }
    /// Returns whether the pane must be drawn again.
    bool move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Passes the selection on to what lies behind it, or before it.
    void drill(const Pointer& pointer, double notches);

    bool isPressed() const { return m_press.has_value(); }
    void reset();
    /// The pointer has gone from the pane.
    void leave() { m_hover.reset(); }
    void paint(WorldPainter& world) const;

private:
    std::unique_ptr<Gesture> chooseDrag(const Pointer& start) const;
    void click(const Pointer& pointer);

    Workspace& m_workspace;
    const Camera& m_camera;
    std::optional<Pointer> m_press;
    /// Stays set after a cancel, so that the rest of the press does nothing.
    bool m_hasDragged = false;
    bool m_isDoubleClick = false;
    double m_drillNotches = 0;
    std::optional<Pointer> m_hover;
    std::optional<FaceHandle> m_hoveredFace;
};

} // namespace brushback
