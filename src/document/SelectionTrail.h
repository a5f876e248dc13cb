#pragma once

#include "scene/Selection.h"

#include <deque>

namespace brushback {

/// Recent selections, walked like a browser's pages.
class SelectionTrail {
public:
    void note(const Selection& selection);

    /// The nearest that, without what `scene` lacks, is not empty and differs from `present`.
    std::optional<Selection> previous(const Scene& scene, const Selection& present) { return walk(-1, scene, present); }
    std::optional<Selection> next(const Scene& scene, const Selection& present) { return walk(1, scene, present); }

private:
    std::optional<Selection> walk(std::ptrdiff_t direction, const Scene& scene, const Selection& present);

    std::deque<std::string> m_encoded{1};
    std::ptrdiff_t m_position = 0;
};

} // namespace brushback
