#pragma once

#include "geometry/Vector.h"

#include <string_view>
#include <vector>

namespace brushback {

/// The line along which a level leaks, from a compiler's .pts or .lin file: a point on each line.
std::vector<Vec3> readPointFile(std::string_view text);

} // namespace brushback
