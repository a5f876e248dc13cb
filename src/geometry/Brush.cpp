#include "geometry/Brush.h"

#include "support/Numbers.h"

namespace brushback {
namespace {

Vec3 pointOn(const Face& face, const Plane& plane)
{
    const auto* points = std::get_if<PlanePoints>(&face.definition);
    return points != nullptr ? (*points)[1] : plane.normal * plane.distance;
}

PlanePoints pointsOn(const Plane& plane)
{
    const int axis = majorAxis(plane.normal);
    PlanePoints points{unitVector((axis + 1) % 3) * 64.0, Vec3{0}, unitVector((axis + 2) % 3) * 64.0};
    for (auto& point : points) {
        point[axis] = plane.normal[axis] == 0 ? 0 : tidy(-plane.distanceTo(point) / plane.normal[axis]);
    }
    if (plane.normal[axis] < 0) {
        std::swap(points[0], points[2]);
    }
    return points;
}

void transformPlane(Face& face, const Transform& change)
{
    if (auto* points = std::get_if<PlanePoints>(&face.definition)) {
        for (auto& point : *points) {
            point = tidy(change(point));
        }
        if (change.mirrors()) {
            std::swap((*points)[0], (*points)[2]);
        }
        return;
    }
    auto& equation = std::get<PlaneEquation>(face.definition);
    const auto normal = change.inverseTranspose() * equation.normal;
    const double stretch = glm::length(equation.normal) / glm::length(normal);
    if (std::isfinite(stretch)) {
        equation = {normal * stretch + 0.0, tidy((equation.constant - glm::dot(normal, change.translation)) * stretch)};
    }
}

} // namespace

std::optional<Plane> Face::plane() const
{
    Plane unscaled;
    if (const auto* points = std::get_if<PlanePoints>(&definition)) {
        const auto& [first, second, third] = *points;
        unscaled.normal = glm::cross(first - second, third - second);
        unscaled.distance = glm::dot(unscaled.normal, second);
    } else {
        const auto& equation = std::get<PlaneEquation>(definition);
        unscaled = {equation.normal, -equation.constant};
    }
    const double length = glm::length(unscaled.normal);
    if (!std::isfinite(length) || !std::isfinite(unscaled.distance) || length < 1e-7) {
        return std::nullopt;
    }
    return Plane{unscaled.normal / length, unscaled.distance / length};
}

FaceSyntax syntaxOf(const Face& face)
{
    if (std::holds_alternative<PlaneEquation>(face.definition)) {
        return FaceSyntax::BrushDef3;
    }
    if (std::holds_alternative<MatrixProjection>(face.projection)) {
        return FaceSyntax::BrushDef;
    }
    return std::holds_alternative<ValveProjection>(face.projection) ? FaceSyntax::Valve : FaceSyntax::Standard;
}

Face blankFace(FaceSyntax syntax)
{
    Face face;
    if (syntax == FaceSyntax::Valve) {
        face.projection = ValveProjection{};
    } else if (syntax != FaceSyntax::Standard) {
        face.projection = MatrixProjection{};
    }
    if (syntax == FaceSyntax::BrushDef3) {
        face.definition = PlaneEquation{};
    }
    return face;
}

Face makeFace(const PlanePoints& points, const FaceStyle& style)
{
    constexpr double repeatsPerUnit = 1.0 / 128;
    Face face{points, style.texture, {}, {.count = style.flagCount}};
    const auto plane = face.plane().value_or(Plane{});
    if (style.syntax == FaceSyntax::Valve) {
        face.projection = ValveProjection{standardAxes(plane.normal)};
    } else if (style.syntax != FaceSyntax::Standard) {
        face.projection = MatrixProjection{{unitVector(0) * repeatsPerUnit, unitVector(1) * repeatsPerUnit}};
    }
    if (style.syntax == FaceSyntax::BrushDef3) {
        face.definition = PlaneEquation{plane.normal + 0.0, tidy(-plane.distance)};
    }
    return face;
}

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

void convert(Brush& brush, FaceSyntax syntax, std::uint8_t flagCount)
{
    const auto unitOf = [](const Face& face) {
        return std::holds_alternative<MatrixProjection>(face.projection) ? 128.0 : 1.0;
    };
    for (auto& face : brush.faces) {
        face.flags.count = flagCount > 0 || face.flags.count == 1 || face.flags.values == SurfaceFlags{}.values
                               ? flagCount
                               : face.flags.count;
        std::fill(face.flags.values.begin() + face.flags.count, face.flags.values.end(), 0);
        if (syntaxOf(face) == syntax) {
            continue;
        }
        const auto plane = face.plane().value_or(Plane{});
        const auto* points = std::get_if<PlanePoints>(&face.definition);
        auto converted = makeFace(points != nullptr ? *points : pointsOn(plane), {syntax, 0, face.texture});
        converted.flags = face.flags;
        auto mapping = mappingOf(face.projection, plane.normal);
        const double factor = unitOf(face) / unitOf(converted);
        mapping = {{mapping.axes[0] * factor, mapping.axes[1] * factor}, mapping.offset * factor};
        fit(converted.projection, mapping, plane.normal, pointOn(face, plane));
        face = std::move(converted);
    }
}

void movePlane(Face& face, const Vec3& offset)
{
    if (auto* points = std::get_if<PlanePoints>(&face.definition)) {
        for (auto& point : *points) {
            for (int axis = 0; axis < 3; ++axis) {
                point[axis] = offset[axis] == 0 ? point[axis] : tidy(point[axis] + offset[axis]);
            }
        }
    } else if (auto& equation = std::get<PlaneEquation>(face.definition); glm::dot(equation.normal, offset) != 0) {
        equation.constant = tidy(equation.constant - glm::dot(equation.normal, offset));
    }
}

void translate(Brush& brush, const Vec3& offset)
{
    for (auto& face : brush.faces) {
        if (const auto plane = face.plane()) {
            translate(face.projection, plane->normal, offset);
        }
        movePlane(face, offset);
    }
}

void transform(Brush& brush, const Transform& change)
{
    for (auto& face : brush.faces) {
        const auto before = face.plane();
        transformPlane(face, change);
        if (const auto after = face.plane(); before && after) {
            transform(face.projection, change, before->normal, after->normal, pointOn(face, *after));
        }
    }
}

} // namespace brushback
