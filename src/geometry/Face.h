#pragma once

#include "geometry/Projection.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace brushback {

/// Three points, clockwise as seen from outside.
using PlanePoints = std::array<Vec3, 3>;

/// As brushDef3 writes a plane: normal . x + constant = 0.
struct PlaneEquation {
    Vec3 normal{0};
    double constant = 0;

    bool operator==(const PlaneEquation&) const = default;
};

/// What may end a face: bare numbers, such as Quake 2's contents, surface and value, and then Medal of Honor's words.
struct SurfaceFlags {
    static constexpr std::uint8_t mostValues = 6;

    std::uint8_t count = 0;
    std::array<double, mostValues> values{};
    /// Such as `+surfaceparm detail`.
    std::string words;

    bool operator==(const SurfaceFlags&) const = default;
};

/// QuArK's `//TX1` or `//TX2` after a Standard face. The compiler then takes the texture from the three points: the
/// first is the image's origin, and the others lie 128 texels up and to the right of it (Tx1), or the other way round
/// (Tx2).
enum class QuarkMark : std::uint8_t { None, Tx1, Tx2 };

constexpr std::string_view commentOf(QuarkMark mark)
{
    return std::array{"", "//TX1", "//TX2"}[static_cast<std::size_t>(mark)];
}

constexpr QuarkMark quarkMarkOf(std::string_view comment)
{
    for (const auto mark : {QuarkMark::Tx1, QuarkMark::Tx2}) {
        if (comment.starts_with(commentOf(mark))) {
            return mark;
        }
    }
    return QuarkMark::None;
}

/// The numbers are those of the file; planes and corners are derived from them.
struct Face {
    std::variant<PlanePoints, PlaneEquation> definition;
    std::string texture;
    /// With a mark, only what programs show that do not know marks.
    Projection projection;
    SurfaceFlags flags;
    QuarkMark mark = QuarkMark::None;

    /// Nothing if the points lie on one line.
    std::optional<Plane> plane() const;
    bool operator==(const Face&) const = default;
};

enum class FaceSyntax : std::uint8_t { Standard, Valve, BrushDef, BrushDef3 };

/// The same, but for the last digits of a plane's constant and of the projection's numbers.
bool isSameButForRounding(const Face& first, const Face& second);

constexpr bool countsInRepeats(FaceSyntax syntax)
{
    return syntax == FaceSyntax::BrushDef || syntax == FaceSyntax::BrushDef3;
}

FaceSyntax syntaxOf(const Face& face);
/// A face of zeros that has the alternatives of `syntax`.
Face blankFace(FaceSyntax syntax);

/// Of an image that is not at hand.
constexpr double assumedImageSize = 128;

/// What new faces look like.
struct FaceStyle {
    FaceSyntax syntax = FaceSyntax::Valve;
    std::uint8_t flagCount = 0;
    std::string texture;
};

Face makeFace(const PlanePoints& points, const FaceStyle& style);

/// Where the compiler puts the texture.
TextureMapping mappingOf(const Face& face);
/// Makes the face show `wanted`, as far as its projection can.
void fit(Face& face, const TextureMapping& wanted);
/// The face's projection or, if it has a mark, the one that comes nearest without it.
Projection plainProjectionOf(const Face& face);
/// For a face of the model's syntax. It keeps its points.
void copyProjection(Face& face, const Face& model);

// These leave the texture where it is in the world.

/// For points on nearly the same plane, in either winding.
void setPoints(Face& face, const PlanePoints& points);
void movePlane(Face& face, const Vec3& offset);
/// `tieMargin` is for a Standard face, and `imageSize` for the way between texels and repeats.
void convert(Face& face, FaceSyntax syntax, double tieMargin, const Vec2& imageSize = Vec2{assumedImageSize});
/// Texture lock off. Axes that would smear the texture on the turned face make a quarter turn, as Standard's do.
void transformPlane(Face& face, const Transform& change);

/// Makes it face the other way.
void reverse(Face& face);

// These take the texture along.

void translate(Face& face, const Vec3& offset);
void transform(Face& face, const Transform& change);

/// Calls `visit` on each number of a projection, in the order of the file.
template <typename AnyProjection, typename Visit>
void forEachNumber(AnyProjection& projection, Visit visit)
{
    const auto visitAll = [&](auto&... numbers) { (visit(numbers), ...); };
    if (auto* standard = std::get_if<StandardProjection>(&projection)) {
        visitAll(standard->offset.x, standard->offset.y, standard->rotation, standard->scale.x, standard->scale.y);
    } else if (auto* valve = std::get_if<ValveProjection>(&projection)) {
        auto& [u, v] = valve->axes;
        visitAll(u.x, u.y, u.z, valve->offset.x, v.x, v.y, v.z, valve->offset.y);
        visitAll(valve->rotation, valve->scale.x, valve->scale.y);
    } else {
        auto& [u, v] = std::get<MatrixProjection>(projection).rows;
        visitAll(u.x, u.y, u.z, v.x, v.y, v.z);
    }
}

} // namespace brushback
