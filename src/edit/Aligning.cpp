#include "edit/Aligning.h"

#include "edit/Texturing.h"
#include "game/TextureCatalog.h"
#include "geometry/Polyhedron.h"
#include "support/Numbers.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace brushback {
namespace {

void realign(Face& face, const Vec2& imageSize, const std::function<void(Alignment&)>& change)
{
    auto alignment = alignmentOf(face, imageSize);
    alignment.scale = glm::mix(alignment.scale, Vec2{1}, glm::equal(alignment.scale, Vec2{0}));
    change(alignment);
    const auto& [offset, scale, rotation] = alignment;
    const bool isUsable = glm::length(offset) < 1e9 && std::abs(rotation) < 1e9 && glm::length(scale) < 1e9 &&
                          glm::length(1.0 / scale) < 1e6;
    if (!isUsable) {
        throw Failure{"a texture needs a scale other than 0, and numbers of a usable size"};
    }
    setAlignment(face, {{tidy(offset.x), tidy(offset.y)}, {tidy(scale.x), tidy(scale.y)}, tidy(rotation)}, imageSize);
}

/// A face with its corners and the size of its image.
struct Canvas {
    Face& face;
    std::span<const Vec3> corners;
    Vec2 imageSize;

    /// The lowest and the highest texel that the face shows.
    std::pair<Vec2, Vec2> extent() const
    {
        Box texels;
        const auto mapping = texelMappingOf(face, imageSize);
        std::ranges::for_each(corners, [&](const Vec3& corner) { texels.add(Vec3{mapping(corner), 0}); });
        return {texels.min, texels.max};
    }
    Vec2 middle() const
    {
        return texelMappingOf(face, imageSize)(std::reduce(corners.begin(), corners.end(), Vec3{0}) /
                                               static_cast<double>(corners.size()));
    }
    /// Whole images are left out, which keeps the numbers small.
    void shift(const Vec2& texels) const
    {
        realign(face, imageSize, [&](Alignment& each) {
            const auto wrapped = glm::mod(Vec2{tidy(Vec3{each.offset + texels, 0})}, imageSize);
            each.offset = glm::mix(wrapped, each.offset, glm::equal(texels, Vec2{0}));
        });
    }
};

void changeCanvases(Draft& draft, const std::function<void(const Canvas&)>& change)
{
    const auto textures = draft.textures();
    changeBrushes(draft, targetFaces(draft), [&](Brush& brush, std::span<const FaceId> faces) {
        const auto solid = buildPolyhedron(brush);
        for (const auto& side : solid.sides) {
            if (std::ranges::binary_search(faces, side.face, {}, &FaceId::index)) {
                auto& face = brush.faces[side.face];
                change({face, solid.cornersOf(side), textures->factsOf(face.texture).size});
            }
        }
    });
}

} // namespace

void changeAlignment(Draft& draft, const std::function<void(Alignment&)>& change)
{
    changeFaces(draft, targetFaces(draft), [&](Face& face) { realign(face, alignmentUnitOf(draft, face), change); });
}

void resetAlignment(Draft& draft)
{
    changeFaces(draft, targetFaces(draft), [](Face& face) {
        const auto* points = std::get_if<PlanePoints>(&face.definition);
        face.projection = makeFace(points != nullptr ? *points : PlanePoints{}, {syntaxOf(face)}).projection;
        face.mark = QuarkMark::None;
    });
}

void turnAboutCentres(Draft& draft, double degrees)
{
    changeCanvases(draft, [&](const Canvas& canvas) {
        if (degrees != 0) {
            const auto middle = canvas.middle();
            realign(canvas.face, canvas.imageSize,
                    [&](Alignment& each) { each.rotation = std::fmod(each.rotation + degrees, 360); });
            canvas.shift(middle - canvas.middle());
        }
    });
}

void fitTextures(Draft& draft, const Vec2& repeats)
{
    const auto stays = glm::equal(repeats, Vec2{0});
    changeCanvases(draft, [&](const Canvas& canvas) {
        const auto [low, high] = canvas.extent();
        const auto stretch = glm::mix((high - low) / (canvas.imageSize * repeats), Vec2{1}, stays);
        realign(canvas.face, canvas.imageSize, [&](Alignment& each) { each.scale *= stretch; });
        canvas.shift(glm::mix(-canvas.extent().first, Vec2{0}, stays));
    });
}

void justifyTextures(Draft& draft, ImageEdge edge)
{
    changeCanvases(draft, [&](const Canvas& canvas) {
        const auto [low, high] = canvas.extent();
        const std::array shifts{Vec2{-low.x, 0}, Vec2{-high.x, 0}, Vec2{0, -low.y}, Vec2{0, -high.y},
                                (canvas.imageSize - low - high) / 2.0};
        canvas.shift(shifts[number(edge)]);
    });
}

TextureMapping texelMappingOf(const Face& face, const Vec2& imageSize)
{
    const auto mapping = mappingOf(face);
    const auto unit = std::holds_alternative<MatrixProjection>(face.projection) ? imageSize : Vec2{1};
    return {{mapping.axes[0] * unit.x, mapping.axes[1] * unit.y}, mapping.offset * unit};
}

} // namespace brushback
