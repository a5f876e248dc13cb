#pragma once

#include "history/StepTree.h"

#include <vector>

class QPainter;
class QRect;

namespace brushback {

/// Lays the runs of a step tree out in lanes, oldest at the top, and draws it a row at a time.
class StepGraph {
public:
    /// Costs the runs, not the steps.
    void layOut(const StepTree& tree);
    int width() const;

    struct Dot {
        bool isCurrent = false;
        bool isMarked = false;
    };
    /// Without lines, for a list that leaves steps out.
    void paint(QPainter& painter, const QRect& rect, StepId step, Dot dot, bool hasLines) const;

private:
    struct Line {
        StepId parent;
        StepId first;
        StepId last;
    };

    const Line* lineAt(std::size_t lane, StepId step) const;
    std::size_t laneOf(StepId step) const;

    /// The lines of each lane, in order. A line runs from its parent's row to its last step's.
    std::vector<std::vector<Line>> m_lanes;
};

} // namespace brushback
