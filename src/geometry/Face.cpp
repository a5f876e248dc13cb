#include "geometry/Face.h"

#include "support/Numbers.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace brushback {
namespace {

constexpr double quarkTexels = 128;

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

Vec3 normalOf(const Face& face)
{
    return face.plane().value_or(Plane{}).normal;
}

PlaneEquation equationOf(const Plane& plane)
{
    return {plane.normal + 0.0, tidy(-plane.distance)};
}

/// A mark's first point must stay first.
void reverseWinding(Face& face)
{
    auto& points = std::get<PlanePoints>(face.definition);
    if (face.mark == QuarkMark::None) {
        std::swap(points[0], points[2]);
        return;
    }
    std::swap(points[1], points[2]);
    face.mark = face.mark == QuarkMark::Tx1 ? QuarkMark::Tx2 : QuarkMark::Tx1;
}

TextureMapping markedMapping(const PlanePoints& points, QuarkMark mark)
{
    const auto right = points[mark == QuarkMark::Tx1 ? 2 : 1] - points[0];
    const auto up = points[mark == QuarkMark::Tx1 ? 1 : 2] - points[0];
    const auto pole = glm::cross(right, up);
    const double factor = quarkTexels / glm::dot(pole, pole);
    TextureMapping mapping{{glm::cross(up, pole) * factor, glm::cross(right, pole) * factor}};
    mapping.offset = -mapping(points[0]);
    return mapping;
}

void placeMarkedPoints(Face& face, const TextureMapping& wanted, const Plane& plane)
{
    auto placed = face;
    placed.mark = QuarkMark::Tx2;
    placed.definition = PlanePoints{tidy(wanted.pointAt(plane, {0, 0})), tidy(wanted.pointAt(plane, {quarkTexels, 0})),
                                    tidy(wanted.pointAt(plane, {0, -quarkTexels}))};
    if (const auto side = placed.plane()) {
        if (glm::dot(side->normal, plane.normal) < 0) {
            reverseWinding(placed);
        }
        face = std::move(placed);
    }
}

/// At 45 degrees, the last digits of a Standard face's points decide along which axis qbsp projects its texture, while
/// q3map2 overlooks them. This changes a digit that rounding has made, where that is enough to make qbsp take `axis`.
void leanTowards(Face& face, int axis)
{
    const auto size = glm::abs(normalOf(face));
    if (majorAxis(size) == axis || size[majorAxis(size)] - size[axis] > roundingNoise) {
        return;
    }
    auto& points = std::get<PlanePoints>(face.definition);
    const auto original = points;
    for (const double step : {1e-10, -1e-10, 2e-10, -2e-10, 4e-10, -4e-10, 8e-10, -8e-10}) {
        for (int index = 0; index < 9; ++index) {
            // Equal coordinates stay equal, so that an upright wall stays upright.
            const int along = index % 3;
            const double value = original[index / 3][along];
            for (auto& point : points) {
                if (point[along] == value && value != std::rint(value)) {
                    point[along] = tidy(value + step);
                }
            }
            if (majorAxis(normalOf(face)) == axis) {
                return;
            }
            points = original;
        }
    }
}

/// For a face whose points have changed and whose normal has hardly, which may still tip a Standard face over a tie.
void keepProjectionAxis(Face& face, const Vec3& oldNormal)
{
    const auto* standard = std::get_if<StandardProjection>(&face.projection);
    if (standard == nullptr || face.mark != QuarkMark::None || glm::abs(oldNormal[majorAxis(oldNormal)]) > 0.8) {
        return;
    }
    const int axis = projectionAxis(oldNormal, standard->tieMargin);
    leanTowards(face, axis);
    if (projectionAxis(normalOf(face), standard->tieMargin) != axis) {
        fit(face, mappingOf(face.projection, oldNormal));
    }
}

void moveDefinition(Face& face, const Vec3& offset)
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

void transformDefinition(Face& face, const Transform& change)
{
    if (auto* points = std::get_if<PlanePoints>(&face.definition)) {
        for (auto& point : *points) {
            point = tidy(change(point));
        }
        if (change.mirrors()) {
            reverseWinding(face);
        }
        if (std::holds_alternative<StandardProjection>(face.projection) && face.mark == QuarkMark::None) {
            leanTowards(face, projectionAxis(normalOf(face), roundingNoise));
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

/// Free axes for a face that has turned under them.
std::array<Vec3, 2> axesAfterTurn(std::array<Vec3, 2> axes, const Vec3& oldNormal, const Vec3& newNormal)
{
    const auto pole = glm::normalize(glm::cross(axes[0], axes[1]));
    const auto facing = [&](const Vec3& direction) { return std::abs(glm::dot(glm::normalize(direction), newNormal)); };
    const int smeared = facing(axes[0]) >= facing(axes[1]) ? 0 : 1;
    const double bearable = std::min(facing(axes[smeared]), std::abs(glm::dot(pole, oldNormal)));
    if (std::isnan(pole.x) || facing(pole) > bearable - roundingNoise) {
        return axes;
    }
    const auto usual = standardAxes(newNormal);
    if (axes == standardAxes(oldNormal)) {
        return usual;
    }
    const double sign = glm::dot(pole, usual[smeared]) < 0 ? -1 : 1;
    axes[smeared] = tidy(pole * (sign * glm::length(axes[smeared])));
    return axes;
}

Vec2 texelsPerUnitOf(const Face& face, const Vec2& imageSize)
{
    return std::holds_alternative<MatrixProjection>(face.projection) ? imageSize : Vec2{1};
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

bool isSameButForRounding(const Face& first, const Face& second)
{
    if (syntaxOf(first) != syntaxOf(second)) {
        return false;
    }
    std::vector<double> wanted;
    forEachNumber(second.projection, [&](double value) { wanted.push_back(value); });
    const auto snap = [](double& value, double target) {
        if (std::abs(value - target) < roundingNoise) {
            value = target;
        }
    };
    auto snapped = first;
    auto next = wanted.begin();
    forEachNumber(snapped.projection, [&](double& value) { snap(value, *next++); });
    if (auto* equation = std::get_if<PlaneEquation>(&snapped.definition)) {
        snap(equation->constant, std::get<PlaneEquation>(second.definition).constant);
    }
    return snapped == second;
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
    constexpr double repeatsPerUnit = 1 / assumedImageSize;
    Face face{points, style.texture, {}, {.count = style.flagCount}};
    const auto plane = face.plane().value_or(Plane{});
    if (style.syntax == FaceSyntax::Valve) {
        face.projection = ValveProjection{standardAxes(plane.normal)};
    } else if (style.syntax != FaceSyntax::Standard) {
        face.projection = MatrixProjection{{unitVector(0) * repeatsPerUnit, unitVector(1) * repeatsPerUnit}};
    }
    if (style.syntax == FaceSyntax::BrushDef3) {
        face.definition = equationOf(plane);
    }
    return face;
}

TextureMapping mappingOf(const Face& face)
{
    const auto plane = face.plane();
    if (plane && face.mark != QuarkMark::None) {
        return markedMapping(std::get<PlanePoints>(face.definition), face.mark);
    }
    return mappingOf(face.projection, plane.value_or(Plane{}).normal);
}

void fit(Face& face, const TextureMapping& wanted)
{
    if (const auto plane = face.plane()) {
        fit(face.projection, wanted, plane->normal, pointOn(face, *plane));
        if (face.mark != QuarkMark::None) {
            placeMarkedPoints(face, wanted, *plane);
        }
    }
}

Projection plainProjectionOf(const Face& face)
{
    if (face.mark == QuarkMark::None) {
        return face.projection;
    }
    Face plain{.definition = face.definition, .projection = face.projection};
    fit(plain, mappingOf(face));
    return plain.projection;
}

void copyProjection(Face& face, const Face& model)
{
    face.projection = plainProjectionOf(model);
    face.mark = QuarkMark::None;
    if (const auto normal = normalOf(model); glm::distance(normal, normalOf(face)) < roundingNoise) {
        keepProjectionAxis(face, normal);
    }
}

void setPoints(Face& face, const PlanePoints& points)
{
    const auto oldNormal = normalOf(face);
    face.projection = plainProjectionOf(face);
    face.mark = QuarkMark::None;
    if (std::holds_alternative<PlaneEquation>(face.definition)) {
        face.definition = equationOf(Face{points}.plane().value_or(Plane{}));
    } else {
        face.definition = points;
    }
    keepProjectionAxis(face, oldNormal);
    if (std::holds_alternative<MatrixProjection>(face.projection) && normalOf(face) != oldNormal) {
        fit(face, mappingOf(face.projection, oldNormal));
    }
}

void movePlane(Face& face, const Vec3& offset)
{
    const auto normal = normalOf(face);
    // Marked points that slid along their plane would take the texture with them.
    moveDefinition(face, face.mark == QuarkMark::None ? offset : normal * glm::dot(normal, offset));
    keepProjectionAxis(face, normal);
}

void convert(Face& face, FaceSyntax syntax, double tieMargin, const Vec2& imageSize)
{
    const auto plane = face.plane().value_or(Plane{});
    const auto mapping = mappingOf(face);
    const auto oldUnit = texelsPerUnitOf(face, imageSize);
    bool needsFit = syntaxOf(face) != syntax;
    if (needsFit) {
        const auto* points = std::get_if<PlanePoints>(&face.definition);
        auto converted = makeFace(points != nullptr ? *points : pointsOn(plane), {syntax, 0, face.texture});
        converted.flags = face.flags;
        face = std::move(converted);
    }
    if (auto* standard = std::get_if<StandardProjection>(&face.projection)) {
        const int oldAxis = projectionAxis(plane.normal, standard->tieMargin);
        standard->tieMargin = tieMargin;
        needsFit = needsFit || projectionAxis(plane.normal, tieMargin) != oldAxis;
    }
    if (needsFit) {
        const auto factor = oldUnit / texelsPerUnitOf(face, imageSize);
        fit(face, {{mapping.axes[0] * factor.x, mapping.axes[1] * factor.y}, mapping.offset * factor});
    }
}

void transformPlane(Face& face, const Transform& change)
{
    if (change.isTranslation()) {
        movePlane(face, change.translation);
        return;
    }
    const auto oldNormal = normalOf(face);
    auto mapping = mappingOf(face);
    transformDefinition(face, change);
    if (auto* valve = std::get_if<ValveProjection>(&face.projection)) {
        valve->axes = axesAfterTurn(valve->axes, oldNormal, normalOf(face));
    } else if (face.mark != QuarkMark::None) {
        mapping.axes = axesAfterTurn(mapping.axes, oldNormal, normalOf(face));
        fit(face, mapping);
    }
}

void reverse(Face& face)
{
    if (auto* equation = std::get_if<PlaneEquation>(&face.definition)) {
        *equation = {Vec3{0} - equation->normal, 0 - equation->constant};
    } else {
        reverseWinding(face);
    }
}

void translate(Face& face, const Vec3& offset)
{
    const auto plane = face.plane();
    moveDefinition(face, offset);
    if (plane) {
        translate(face.projection, plane->normal, offset);
        keepProjectionAxis(face, plane->normal);
    }
}

void transform(Face& face, const Transform& change)
{
    const auto before = face.plane();
    transformDefinition(face, change);
    if (const auto after = face.plane(); before && after) {
        transform(face.projection, change, before->normal, after->normal, pointOn(face, *after));
    }
}

} // namespace brushback
