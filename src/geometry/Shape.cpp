#include "geometry/Shape.h"

#include "geometry/Polyhedron.h"

namespace brushback {

void transform(Shape& shape, const Transform& change)
{
    if (auto* brush = std::get_if<Brush>(&shape); brush != nullptr && change.isTranslation()) {
        translate(*brush, change.translation);
    } else {
        std::visit([&](auto& each) { transform(each, change); }, shape);
    }
}

Shape translated(Shape shape, const Vec3& offset)
{
    if (offset != Vec3{0}) {
        transform(shape, {.translation = offset});
    }
    return shape;
}

Box boundsOf(const Shape& shape)
{
    const auto* brush = std::get_if<Brush>(&shape);
    return brush != nullptr ? buildPolyhedron(*brush).bounds : tessellate(std::get<Patch>(shape)).bounds();
}

} // namespace brushback
