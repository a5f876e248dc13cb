#include "geometry/Brush.h"

namespace brushback {

Brush makeBox(const Box& bounds, const FaceStyle& style)
{
    Brush box;
    box.faces.reserve(6);
    for (int axis = 0; axis < 3; ++axis) {
        const int first = 1 << (axis + 1) % 3;
        const int second = 1 << (axis + 2) % 3;
        const int far = 1 << axis;
        box.faces.push_back(makeFace({bounds.corner(second), bounds.corner(0), bounds.corner(first)}, style));
        box.faces.push_back(
            makeFace({bounds.corner(far | first), bounds.corner(far), bounds.corner(far | second)}, style));
    }
    return box;
}

void translate(Brush& brush, const Vec3& offset)
{
    for (auto& face : brush.faces) {
        translate(face, offset);
    }
}

void transform(Brush& brush, const Transform& change)
{
    for (auto& face : brush.faces) {
        transform(face, change);
    }
}

void transformPlanes(Brush& brush, const Transform& change)
{
    for (auto& face : brush.faces) {
        transformPlane(face, change);
    }
}

void moveTextures(Brush& brush, const Vec3& offset)
{
    for (auto& face : brush.faces) {
        if (const auto plane = face.plane()) {
            translate(face.projection, plane->normal, offset);
        }
    }
}

} // namespace brushback
