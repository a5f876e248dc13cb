#pragma once

#include "geometry/Brush.h"
#include "geometry/Patch.h"

namespace brushback {

using Shape = std::variant<Brush, Patch>;

void transform(Shape& shape, const Transform& change);
Shape translated(Shape shape, const Vec3& offset);
Box boundsOf(const Shape& shape);

} // namespace brushback
