#include "copies/ShapeSameness.h"

#include "geometry/Polyhedron.h"

#include <algorithm>
#include <numeric>

namespace brushback {
namespace {

/// Finds a brush's faces by the planes of another's.
class FaceFinder {
public:
    explicit FaceFinder(Brush brush) : m_brush{std::move(brush)}
    {
        for (const auto& face : m_brush.faces) {
            m_planes.push_back(face.plane().value_or(Plane{}));
        }
    }

    const Brush& brush() const { return m_brush; }

    /// The one that looks most nearly the same way. Requires that there is a face.
    const Face& nearest(const Face& face) const { return m_brush.faces[indexNear(face)]; }

    /// The one in the same plane, or null.
    const Face* twin(const Face& face, double tolerance = transformNoise) const
    {
        if (m_planes.empty()) {
            return nullptr;
        }
        const auto index = indexNear(face);
        const auto plane = face.plane().value_or(Plane{});
        // At the face's own points, since far from the origin a slight tilt moves a plane's distance a lot.
        const auto* points = std::get_if<PlanePoints>(&face.definition);
        const auto point = points != nullptr && plane.normal != Vec3{0} ? (*points)[1] : plane.normal * plane.distance;
        const bool isSame = glm::distance(plane.normal, m_planes[index].normal) < tolerance / 1000 &&
                            std::abs(m_planes[index].distanceTo(point)) < tolerance;
        return isSame ? &m_brush.faces[index] : nullptr;
    }

    bool hasPlanesOf(const Brush& other, double tolerance = transformNoise) const
    {
        return other.faces.size() == m_planes.size() &&
               std::ranges::all_of(other.faces, [&](const Face& face) { return twin(face, tolerance) != nullptr; });
    }

private:
    std::size_t indexNear(const Face& face) const
    {
        const auto wanted = face.plane().value_or(Plane{});
        // The distance only decides between parallel faces, of which one is idle.
        const auto gap = [&](const Plane& plane) {
            return glm::distance(plane.normal, wanted.normal) + 1e-9 * std::abs(plane.distance - wanted.distance);
        };
        return std::ranges::min_element(m_planes, {}, gap) - m_planes.begin();
    }

    Brush m_brush;
    std::vector<Plane> m_planes;
};

/// What has moved `from` to `to`, if nothing else has happened to its planes.
std::optional<Vec3> moveBetween(const Brush& from, const Brush& to)
{
    if (from.faces.size() != to.faces.size()) {
        return std::nullopt;
    }
    const FaceFinder finder{to};
    if (finder.hasPlanesOf(from)) {
        return Vec3{0};
    }
    const auto offset = tidy(buildPolyhedron(to).bounds.min - buildPolyhedron(from).bounds.min);
    const bool isMove = finder.hasPlanesOf(std::get<Brush>(translated(from, offset)));
    return isMove ? std::optional{offset} : std::nullopt;
}

/// Moved, with its textures, onto `other` if the two have one form.
FaceFinder laidOver(const Brush& brush, const Brush& other)
{
    return FaceFinder{std::get<Brush>(translated(brush, moveBetween(brush, other).value_or(Vec3{0})))};
}

/// For faces in one plane.
bool isAlignedAlike(const Face& first, const Face& second)
{
    const auto plane = first.plane().value_or(Plane{});
    const auto one = mappingOf(first);
    const auto other = mappingOf(second);
    // A matrix counts whole images where the others count texels.
    const double tolerance = transformNoise / (std::holds_alternative<MatrixProjection>(first.projection) ? 16 : 1);
    return std::ranges::none_of(std::array{0, 1, 2}, [&](int axis) {
        const auto point = plane.normal * plane.distance + glm::cross(plane.normal, unitVector(axis)) * 64.0;
        return glm::distance(one(point), other(point)) > tolerance;
    });
}

Aspects differencesOf(const Brush& first, const Brush& second)
{
    Aspects aspects;
    if (first == second) {
        return aspects;
    }
    if (!FaceFinder{first}.hasPlanesOf(second)) {
        aspects.emplace(shapeAspect);
    }
    if (first.faces.empty()) {
        return aspects;
    }
    const auto finder = laidOver(first, second);
    for (const auto& face : second.faces) {
        const auto& like = finder.nearest(face);
        if (like.texture != face.texture) {
            aspects.emplace(textureAspect);
        }
        // The alignment of a face whose plane has changed has changed with it, and says nothing.
        if (like.flags != face.flags || (finder.twin(face) != nullptr && !isAlignedAlike(like, face))) {
            aspects.emplace(textureLayoutAspect);
        }
    }
    return aspects;
}

template <typename Member>
bool haveSame(const Patch& first, const Patch& second, Member PatchPoint::* member, double tolerance = transformNoise)
{
    return first.height == second.height &&
           std::ranges::equal(first.points, second.points, [&](const PatchPoint& one, const PatchPoint& other) {
               return !(glm::distance(one.*member, other.*member) > tolerance);
           });
}

Aspects differencesOf(const Patch& first, const Patch& second)
{
    Aspects aspects;
    if (!haveSame(first, second, &PatchPoint::position) || first.parameters != second.parameters) {
        aspects.emplace(shapeAspect);
    }
    if (first.texture != second.texture) {
        aspects.emplace(textureAspect);
    }
    if (!haveSame(first, second, &PatchPoint::texture)) {
        aspects.emplace(textureLayoutAspect);
    }
    return aspects;
}

Brush keeping(const Aspects& aspects, const Brush& ours, const Brush& theirs)
{
    auto result = aspects.contains(shapeAspect) ? ours : theirs;
    if (ours.faces.empty() || theirs.faces.empty()) {
        return result;
    }
    const auto own = laidOver(ours, result);
    const auto other = laidOver(theirs, result);
    const bool hasOwnLayout = aspects.contains(textureLayoutAspect);
    const auto& layout = hasOwnLayout ? own : other;
    for (auto& face : result.faces) {
        const auto& model = layout.nearest(face);
        face.texture = (aspects.contains(textureAspect) ? own : other).nearest(face).texture;
        face.flags = model.flags;
        const bool isTwin = layout.twin(face) != nullptr;
        if (isTwin ? !isAlignedAlike(face, model) : hasOwnLayout) {
            copyProjection(face, model);
        }
    }
    return result;
}

Patch keeping(const Aspects& aspects, const Patch& ours, const Patch& theirs)
{
    auto result = aspects.contains(shapeAspect) ? ours : theirs;
    result.texture = (aspects.contains(textureAspect) ? ours : theirs).texture;
    const auto& layout = aspects.contains(textureLayoutAspect) ? ours : theirs;
    if (layout.height == result.height && layout.points.size() == result.points.size()) {
        for (std::size_t index = 0; index < result.points.size(); ++index) {
            result.points[index].texture = layout.points[index].texture;
        }
    }
    return result;
}

void repeatEdit(Face& target, const Face& before, const Face& after)
{
    if (before.texture != after.texture) {
        target.texture = after.texture;
    }
    if (before.flags != after.flags) {
        target.flags = after.flags;
    }
    if (!isAlignedAlike(before, after)) {
        copyProjection(target, after);
    }
}

Brush withEdit(const Brush& target, const Brush& before, const Brush& after)
{
    const FaceFinder edited{after};
    const auto move = moveBetween(before, after);
    if (move && !after.faces.empty() && (move == Vec3{0} || FaceFinder{before}.hasPlanesOf(target))) {
        const FaceFinder old{std::get<Brush>(translated(before, *move))};
        auto result = std::get<Brush>(translated(target, *move));
        for (auto& face : result.faces) {
            repeatEdit(face, old.nearest(face), edited.nearest(face));
        }
        return result;
    }
    const FaceFinder old{before};
    const FaceFinder own{target};
    auto result = after;
    for (auto& face : result.faces) {
        const auto* was = old.twin(face);
        if (const auto* kept = own.twin(face); was != nullptr && kept != nullptr) {
            const auto now = std::exchange(face, *kept);
            repeatEdit(face, *was, now);
        }
    }
    return result;
}

Patch withEdit(const Patch& target, const Patch& before, const Patch& after)
{
    return keeping(differencesOf(before, after), after, target);
}

} // namespace

Aspects differencesOf(const Shape& first, const Shape& second)
{
    return std::visit([&]<typename Kind>(const Kind& shape) { return differencesOf(shape, std::get<Kind>(second)); },
                      first);
}

bool hasSameGeometry(const Shape& first, const Shape& second)
{
    if (const auto* brush = std::get_if<Brush>(&first)) {
        return FaceFinder{*brush}.hasPlanesOf(std::get<Brush>(second), placeTolerance);
    }
    return haveSame(std::get<Patch>(first), std::get<Patch>(second), &PatchPoint::position, placeTolerance) ||
           glm::distance(centroidOf(first), centroidOf(second)) < placeTolerance; // a mirrored one runs the other way
}

Shape keeping(const Aspects& aspects, const Shape& ours, const Shape& theirs)
{
    return std::visit(
        [&]<typename Kind>(const Kind& shape) -> Shape { return keeping(aspects, shape, std::get<Kind>(theirs)); },
        ours);
}

Shape withEdit(const Shape& target, const Shape& before, const Shape& after)
{
    return std::visit(
        [&]<typename Kind>(const Kind& shape) -> Shape {
            return withEdit(shape, std::get<Kind>(before), std::get<Kind>(after));
        },
        target);
}

Vec3 centroidOf(const Shape& shape)
{
    std::vector<Vec3> points;
    if (const auto* brush = std::get_if<Brush>(&shape)) {
        points = buildPolyhedron(*brush).corners;
    } else {
        std::ranges::transform(std::get<Patch>(shape).points, std::back_inserter(points), &PatchPoint::position);
    }
    return std::reduce(points.begin(), points.end(), Vec3{0}) / std::max(1.0, static_cast<double>(points.size()));
}

} // namespace brushback
