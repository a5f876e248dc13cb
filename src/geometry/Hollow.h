#pragma once

#include "geometry/Brush.h"

namespace brushback {

/// Finished walls that do not overlap; none if they would be specks, or leave no room inside.
std::vector<Brush> hollow(const Brush& brush, double thickness);

} // namespace brushback
