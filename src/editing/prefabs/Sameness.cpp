#include "editing/prefabs/Sameness.h"

#include "editing/operations/EntityTransform.h"
#include "support/Numbers.h"

#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {
namespace {

constexpr double noise = 1e-3;

bool isNestingKey(std::string_view key)
{
    return key == keys::id || key == keys::layer || key == keys::group;
}

bool isSameValue(std::string_view key, std::optional<std::string_view> first, std::optional<std::string_view> second)
{
    // Only keys that transforms write are read as numbers: to other keys, 1 and 01 are different values.
    constexpr std::array<std::string_view, 7> placed{
        "origin", "angle", "angles", "mangle", "rotation", keys::transformation, keys::prefabPlacement};
    if (first == second || std::ranges::count(placed, key) == 0) {
        return first == second;
    }
    const std::string_view absent = key == "angle"                ? "0"
                                    : key == "origin"             ? "0 0 0"
                                    : key == keys::transformation ? identityText
                                                                  : "";
    const auto one = parseNumbers(first.value_or(absent));
    return !one.empty() && std::ranges::equal(one, parseNumbers(second.value_or(absent)), [&](double a, double b) {
        return std::abs(key.find("angle") == std::string_view::npos ? a - b : std::remainder(a - b, 360)) < noise;
    });
}

Aspects differencesOf(const Entity& first, const Entity& second)
{
    tsl::robin_map<std::string_view, std::array<std::optional<std::string_view>, 2>> values;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto& [key, value] : (side == 0 ? first : second).keys) {
            auto& slot = values[key][side];
            slot = slot.value_or(value);
        }
    }
    Aspects aspects;
    for (const auto& [key, pair] : values) {
        if (!isNestingKey(key) && !isSameValue(key, pair[0], pair[1])) {
            aspects.insert(std::string{keyAspectPrefix}.append(key));
        }
    }
    return aspects;
}

Aspects differencesOf(const Brush& first, const Brush& second)
{
    const auto planeOf = [](const Face& face) { return face.plane().value_or(Plane{}); };
    const bool isSameShape = std::ranges::equal(
        first.faces, second.faces,
        [](const Plane& a, const Plane& b) {
            return glm::distance(a.normal, b.normal) < 1e-7 && std::abs(a.distance - b.distance) < noise;
        },
        planeOf, planeOf);
    // The alignment of a brush that has moved has changed with it, and says nothing.
    const auto looksTheSame = [&](const Face& a, const Face& b) {
        const auto plane = planeOf(a);
        const auto one = mappingOf(a.projection, plane.normal);
        const auto other = mappingOf(b.projection, plane.normal);
        const auto isAligned = [&](int axis) {
            const auto point = plane.normal * plane.distance + glm::cross(plane.normal, unitVector(axis)) * 64.0;
            return !(glm::distance(one(point), other(point)) > noise);
        };
        return a.texture == b.texture && a.flags == b.flags &&
               (!isSameShape || (isAligned(0) && isAligned(1) && isAligned(2)));
    };
    Aspects aspects;
    if (!isSameShape) {
        aspects.emplace(shapeAspect);
    }
    if (!std::ranges::equal(first.faces, second.faces, looksTheSame)) {
        aspects.emplace(textureAspect);
    }
    return aspects;
}

Aspects differencesOf(const Patch& first, const Patch& second)
{
    Aspects aspects;
    if (!std::ranges::equal(first.points, second.points, [](const PatchPoint& a, const PatchPoint& b) {
            return !(glm::distance(a.position, b.position) + glm::distance(a.texture, b.texture) > noise);
        })) {
        aspects.emplace(shapeAspect);
    }
    if (first.texture != second.texture) {
        aspects.emplace(textureAspect);
    }
    return aspects;
}

/// The geometry of one with the textures of the other.
Shape dressed(Shape geometry, const Shape& textures, bool takesAlignment)
{
    if (auto* patch = std::get_if<Patch>(&geometry)) {
        patch->texture = std::get<Patch>(textures).texture;
        return geometry;
    }
    auto& faces = std::get<Brush>(geometry).faces;
    const auto& sources = std::get<Brush>(textures).faces;
    for (std::size_t index = 0; index < faces.size() && !sources.empty(); ++index) {
        const auto normal = faces[index].plane().value_or(Plane{}).normal;
        const auto& source = faces.size() == sources.size() && !takesAlignment
                                 ? sources[index]
                                 : *std::ranges::max_element(sources, {}, [&](const Face& face) {
                                       return glm::dot(face.plane().value_or(Plane{}).normal, normal);
                                   });
        faces[index].texture = source.texture;
        faces[index].flags = source.flags;
        faces[index].projection = takesAlignment ? source.projection : faces[index].projection;
    }
    return geometry;
}

} // namespace

Aspects differencesOf(const Body& first, const Body& second)
{
    if (first.entity() != nullptr) {
        return differencesOf(*first.entity(), *second.entity());
    }
    return std::visit(
        [&](const auto& shape) {
            return differencesOf(shape, std::get<std::decay_t<decltype(shape)>>(std::get<Shape>(second.value)));
        },
        std::get<Shape>(first.value));
}

Aspects editsOf(const Scene& before, const Hierarchy& after, NodeId id, const Transform& carried)
{
    const auto& scene = after.scene();
    const auto old = before.placement(id);
    const auto now = scene.placement(id);
    const bool hasSameBody = before.record(id, Part::Body) == scene.record(id, Part::Body);
    const auto shift = isShape(now.kind) ? now.offset - old.offset : Vec3{0};
    Aspects aspects;
    if (!hasSameBody || !carried.isTranslation() || glm::distance(shift, carried.translation) > 1e-6) {
        const auto expected = Body::of(before, id).transformed(carried, after.isPointEntity(id));
        aspects = differencesOf(expected, Body::of(scene, id));
    }
    if (old.parent != now.parent) {
        aspects.emplace(parentAspect);
    }
    return aspects;
}

Body keeping(const Aspects& aspects, const Body& ours, Body theirs)
{
    if (auto* entity = theirs.entity()) {
        for (const auto& aspect : aspects) {
            if (aspect.starts_with(keyAspectPrefix)) {
                const auto key = std::string_view{aspect}.substr(keyAspectPrefix.size());
                ours.entity()->find(key) ? entity->set(key, ours.entity()->value(key)) : entity->unset(key);
            }
        }
        return theirs;
    }
    const auto& own = std::get<Shape>(ours.value);
    auto& other = std::get<Shape>(theirs.value);
    if (aspects.contains(shapeAspect)) {
        other = aspects.contains(textureAspect) ? own : dressed(own, other, false);
    } else if (aspects.contains(textureAspect)) {
        other = dressed(std::move(other), own, true);
    }
    return theirs;
}

Transform carryBetween(const Scene& before, const Scene& after, NodeId group, std::string_view key)
{
    return before.value(group, key) == after.value(group, key)
               ? Transform{}
               : placementOf(after, group, key).after(placementOf(before, group, key).inverse());
}

Transform placementOf(const Scene& scene, NodeId group, std::string_view key)
{
    return parseTransform(scene.value(group, key).value_or(""));
}

} // namespace brushback
