#pragma once

#include "geometry/Brush.h"
#include "geometry/Patch.h"

namespace brushback {

using Shape = std::variant<Brush, Patch>;

void transform(Shape& shape, const Transform& change);
Shape translated(Shape shape, const Vec3& offset);
Box boundsOf(const Shape& shape);

/// Calls `visit` on the name of each face's texture, or on a patch's.
template <typename AnyShape, typename Visit>
void forEachTexture(AnyShape& shape, Visit visit)
{
    if (auto* brush = std::get_if<Brush>(&shape)) {
        for (auto& face : brush->faces) {
            visit(face.texture);
        }
    } else {
        visit(std::get<Patch>(shape).texture);
    }
}

} // namespace brushback
