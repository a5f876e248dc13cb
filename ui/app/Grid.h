#pragma once

#include "geometry/Vector.h"

namespace brushback {

struct Grid {
    static constexpr double finest = 0.125;
    static constexpr double coarsest = 256;
    double size = 16;

    template <typename Value>
    Value snap(const Value& value) const
    {
        return glm::round(value / size) * size + 0.0; // which turns -0 into 0
    }

    /// Where `point` comes to with `offset`: on the grid along the axes that move, and as it was along the others.
    Vec3 land(const Vec3& point, const Vec3& offset) const
    {
        return glm::mix(snap(point + offset), point, glm::lessThan(glm::abs(offset), Vec3{size / 4}));
    }

    /// The grid cells that cover `box`: at least one on each axis.
    Box cover(const Box& box) const
    {
        constexpr double slack = 1e-4; // so that a point on a face does not fall into the cell behind it
        const auto low = glm::floor(box.min / size + slack) * size;
        return {low, glm::max(glm::ceil(box.max / size - slack) * size, low + size)};
    }
};

} // namespace brushback
