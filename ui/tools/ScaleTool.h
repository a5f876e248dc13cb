#pragma once

#include "tools/Pivot.h"

namespace brushback {

/// Handles on the sides and corners of the selection's bounds. The opposite one stays put, or with Alt the pivot; with
/// Shift, all three axes keep their proportions.
class ScaleTool : public Tool {
public:
    ScaleTool(Workspace& workspace, Pivot& pivot) : Tool{workspace}, m_pivot{pivot} {}

    std::unique_ptr<Gesture> drag(const Camera& camera, const Pointer& start) override;
    void paint(WorldPainter& world, const std::optional<Pointer>& pointer) const override;

private:
    Pivot& m_pivot;
};

} // namespace brushback
