#include "geometry/NewFaces.h"

#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// Textures whose names give a brush its contents. The names are those after the last slash.
constexpr std::array<std::string_view, 4> contentsPrefixes{"*", "!", "sky", "hint"};
constexpr std::array<std::string_view, 3> contentsSuffixes{"clip", "origin", "trigger"};

/// Empty for an ordinary texture.
std::string contentsByName(const Face& face)
{
    const auto name = lowerCase(std::string_view{face.texture}.substr(face.texture.rfind('/') + 1));
    const bool isSpecial = std::ranges::any_of(contentsPrefixes, [&](auto start) { return name.starts_with(start); }) ||
                           std::ranges::any_of(contentsSuffixes, [&](auto end) { return name.ends_with(end); });
    return isSpecial ? name : std::string{};
}

/// The one number that ends a face in Hexen II is something else.
double contentsByFlags(const Face& face)
{
    return face.flags.count >= 3 ? face.flags.values[0] : 0;
}

/// Medal of Honor spells contents out.
std::string_view contentsByWords(const Face& face)
{
    return face.flags.words.find("surfaceparm") == std::string::npos ? std::string_view{} : face.flags.words;
}

const Face& facingMostLike(const Vec3& normal, std::span<const Face> faces)
{
    return *std::ranges::max_element(faces, {},
                                     [&](const Face& face) { return glm::dot(planeOf(face).normal, normal); });
}

} // namespace

Plane planeOf(const Face& face)
{
    return face.plane().value_or(Plane{});
}

double areaBetween(const PlanePoints& points)
{
    return glm::length(glm::cross(points[0] - points[1], points[2] - points[1])) / 2;
}

PlanePoints pointsAcross(const Box& bounds, const Plane& plane)
{
    const int axis = majorAxis(plane.normal);
    const Box whole{glm::floor(bounds.min), glm::ceil(bounds.max)};
    PlanePoints points{whole.corner(1 << (axis + 1) % 3), whole.min, whole.corner(1 << (axis + 2) % 3)};
    for (auto& point : points) {
        point = tidy(point - unitVector(axis) * (plane.distanceTo(point) / plane.normal[axis]));
    }
    if (plane.normal[axis] < 0) {
        std::swap(points[0], points[2]);
    }
    return points;
}

Face reversed(Face face)
{
    reverse(face);
    return face;
}

Face faceLike(const PlanePoints& points, const Face& model)
{
    const auto normal = planeOf({points}).normal;
    auto face = makeFace(points, {syntaxOf(model), 0, model.texture});
    face.flags = model.flags;
    // Valve's axes would smear the texture along a face that stands steeply to them.
    const auto* valve = std::get_if<ValveProjection>(&model.projection);
    if (valve != nullptr && std::abs(glm::dot(glm::cross(valve->axes[0], valve->axes[1]), normal)) < 0.5) {
        std::get<ValveProjection>(face.projection).scale = valve->scale;
    } else {
        copyProjection(face, model);
    }
    return face;
}

Face faceLike(const PlanePoints& points, std::span<const Face> models)
{
    return faceLike(points, facingMostLike(planeOf({points}).normal, models));
}

Face withContentsOf(const Brush& brush, Face face)
{
    const auto isForeign = [&](auto contentsOf) {
        return std::ranges::find(brush.faces, contentsOf(face), contentsOf) == brush.faces.end();
    };
    if (isForeign(contentsByName)) {
        const auto& model = facingMostLike(planeOf(face).normal, brush.faces);
        face.texture = model.texture;
        face.flags = model.flags;
    }
    if (isForeign(contentsByFlags)) {
        face.flags.count = std::max(face.flags.count, brush.faces.front().flags.count);
        face.flags.values[0] = contentsByFlags(brush.faces.front());
    }
    if (isForeign(contentsByWords)) {
        face.flags.words = contentsByWords(brush.faces.front());
    }
    return face;
}

} // namespace brushback
