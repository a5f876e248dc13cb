#pragma once

#include "tools/Pivot.h"

namespace brushback {

/// A ring around the pivot for each axis; in 2D, for the one that points out of the pane.
class RotateTool : public Tool {
public:
    RotateTool(Workspace& workspace, Pivot& pivot) : Tool{workspace}, m_pivot{pivot} {}

    std::unique_ptr<Gesture> drag(const Camera& camera, const Pointer& start) override;
    void paint(WorldPainter& world, const std::optional<Pointer>& pointer) const override;

    static constexpr double ringPixels = 72;
    /// In degrees.
    double angleStep = 15;

private:
    std::optional<int> ringUnder(const Camera& camera, const Pointer& pointer) const;

    Pivot& m_pivot;
};

} // namespace brushback
