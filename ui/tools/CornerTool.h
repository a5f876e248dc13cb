#pragma once

#include "tools/Tool.h"

#include <QRectF>

namespace brushback {

enum class BrushPart : std::uint8_t { Vertex, Edge, Face };

/// Selects and moves the vertices, edges or faces of all selected brushes. The selection holds only corners: a part
/// counts as selected if all of its own are.
class CornerTool : public Tool {
public:
    using Tool::Tool;

    void setPart(BrushPart part) { m_part = part; }

    std::unique_ptr<Gesture> drag(const Camera& camera, const Pointer& start) override;
    bool click(const Camera& camera, const Pointer& pointer) override;
    std::vector<Vec3> movableCorners() const override { return held(); }
    bool holdsHandles() const override { return !held().empty(); }
    void removeHandles() override;
    void paint(WorldPainter& world, const std::optional<Pointer>& pointer) const override;

private:
    using Points = std::vector<Vec3>;
    struct Part {
        Vec3 centre;
        Points corners;
    };
    class Marquee;

    /// Those whose centres lie in a rectangle of the pane.
    std::vector<Part> partsIn(const Camera& camera, const QRectF& pixels) const;
    /// In 2D, with all that lie exactly behind it.
    std::optional<Part> partUnder(const Camera& camera, const Pointer& pointer) const;
    /// Those of the selection's handles that are still corners of its brushes.
    Points held() const;
    void hold(const Points& corners);

    BrushPart m_part = BrushPart::Vertex;
};

} // namespace brushback
