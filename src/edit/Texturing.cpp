#include "edit/Texturing.h"

#include "edit/Creating.h"
#include "edit/Selecting.h"
#include "formats/MapFormatter.h"
#include "game/TextureCatalog.h"
#include "geometry/Alignment.h"
#include "scene/Encoding.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>
#include <span>

namespace brushback {
namespace {

void requireFace(const Scene& scene, FaceId face)
{
    if (!face.isIn(scene)) {
        throw Failure{"{} is not a brush with a face {}", number(face.brush), face.index + 1};
    }
}

/// Compilers read a signed whole number.
double writableBits(double flags)
{
    if (flags != std::floor(flags) || flags < INT32_MIN || flags > UINT32_MAX) {
        throw Failure{"contents and surface flags are whole numbers of 32 bits, and {} is none", formatNumber(flags)};
    }
    return static_cast<std::int32_t>(flagBitsOf(flags));
}

void requireTextureName(const Scene& scene, std::string_view name)
{
    requireWritableTexture(name);
    requireEscapable(name, rulesOf(scene));
}

/// Works on the stored shapes, so that their offsets stay. Returns how many it has left because they are locked.
std::size_t renameTextures(Draft& draft, const NodeIds& nodes, std::string_view name,
                           const std::function<bool(const std::string&)>& isWanted)
{
    auto& scene = draft.scene();
    std::size_t locked = 0;
    for (const auto id : nodes) {
        if (!isShape(scene.kind(id))) {
            continue;
        }
        auto shape = scene.unplacedShape(id);
        bool hasChanged = false;
        forEachTexture(shape, [&](std::string& texture) {
            if (isWanted(texture)) {
                texture = name;
                hasChanged = true;
            }
        });
        if (hasChanged && isLocked(draft, id)) {
            ++locked;
        } else if (hasChanged) {
            scene.setUnplacedShape(id, shape);
        }
    }
    return locked;
}

} // namespace

std::vector<FaceId> targetFaces(const Level& level)
{
    auto faces = level.selection().faces();
    if (!faces.empty()) {
        return faces;
    }
    for (const auto id : selectedBrushes(level)) {
        std::ranges::copy(facesOf(level.scene(), id), std::back_inserter(faces));
    }
    return faces;
}

std::vector<FaceId> facesOf(const Scene& scene, NodeId brush)
{
    std::vector<FaceId> faces(decodeFaceCount(scene.record(brush, Part::Body)));
    for (std::uint32_t index = 0; index < faces.size(); ++index) {
        faces[index] = {brush, index};
    }
    return faces;
}

void selectFacesByTexture(Level& level, std::string_view texture)
{
    std::vector<FaceId> faces;
    for (const auto id : shapesWithTexture(level, texture)) {
        const auto shape = level.scene().unplacedShape(id);
        const auto* brush = std::get_if<Brush>(&shape);
        for (std::uint32_t index = 0; brush != nullptr && index < brush->faces.size(); ++index) {
            if (equalsIgnoringCase(brush->faces[index].texture, texture)) {
                faces.push_back({id, index});
            }
        }
    }
    level.select(Selection::ofFaces(std::move(faces)));
}

void changeBrushes(Draft& draft, std::span<const FaceId> faces,
                   const std::function<void(Brush&, std::span<const FaceId>)>& change)
{
    while (!faces.empty()) {
        const auto id = faces.front().brush;
        const std::span own{faces.begin(), std::ranges::upper_bound(faces, id, {}, &FaceId::brush)};
        const auto before = draft.scene().brush(id);
        auto brush = before;
        change(brush, own);
        if (brush != before && isEditable(draft, id)) {
            draft.scene().setShape(id, brush);
        }
        faces = faces.subspan(own.size());
    }
}

void changeFaces(Draft& draft, std::span<const FaceId> faces, const std::function<void(Face&)>& change)
{
    changeBrushes(draft, faces, [&](Brush& brush, std::span<const FaceId> own) {
        std::ranges::for_each(own, [&](FaceId face) { change(brush.faces[face.index]); });
    });
}

Vec2 alignmentUnitOf(const Level& level, const Face& face)
{
    return std::holds_alternative<MatrixProjection>(face.projection) ? level.textures()->factsOf(face.texture).size
                                                                     : Vec2{1};
}

ImageSizeOf imageSizesOf(const Level& level)
{
    return [textures = level.textures()](std::string_view name) {
        const auto facts = textures->factsOf(name);
        return facts.fault.empty() ? std::optional{facts.size} : std::nullopt;
    };
}

std::array<double, 3> surfaceFlagsOf(const Level& level, const Face& face)
{
    std::array<double, 3> flags{};
    if (face.flags.count == 0) {
        std::ranges::copy(level.textures()->factsOf(face.texture).defaultFlags, flags.begin());
    } else {
        std::copy_n(face.flags.values.begin(), flags.size(), flags.begin());
    }
    return flags;
}

std::uint32_t flagBitsOf(double flags)
{
    return std::abs(flags) <= UINT32_MAX ? static_cast<std::uint32_t>(static_cast<std::int64_t>(flags)) : 0;
}

void selectFaces(Level& level, NodeId brush, const std::vector<std::uint32_t>& faces)
{
    std::vector<FaceId> chosen;
    std::ranges::for_each(
        faces, [&](std::uint32_t index) { requireFace(level.scene(), chosen.emplace_back(FaceId{brush, index})); });
    level.select(Selection::ofFaces(std::move(chosen)));
}

void applyTexture(Draft& draft, std::string_view name)
{
    requireTextureName(draft.scene(), name);
    if (const auto& faces = draft.selection().faces(); !faces.empty()) {
        changeFaces(draft, faces, [&](Face& face) { face.texture = name; });
    } else if (!draft.selection().isEmpty()) {
        renameTextures(draft, affectedNodes(draft), name, [](const std::string&) { return true; });
    }
    draft.settings().texture = name;
}

void changeSurfaceFlag(Draft& draft, std::size_t index, const std::function<double(double)>& change)
{
    if (const auto& rules = rulesOf(draft.scene()); !rules.hasSurfaceFlags) {
        throw Failure{"a level in {}'s format has no surface flags", rules.title};
    }
    changeFaces(draft, targetFaces(draft), [&](Face& face) {
        auto flags = surfaceFlagsOf(draft, face);
        flags[index] = change(flags[index]);
        flags = {writableBits(flags[0]), writableBits(flags[1]), flags[2]};
        std::ranges::copy(flags, face.flags.values.begin());
        face.flags.count = std::max<std::uint8_t>(face.flags.count, flags.size());
    });
}

void copyFace(Draft& draft, FaceId source, const std::vector<FaceId>& targets)
{
    requireFace(draft.scene(), source);
    const auto model = draft.scene().brush(source.brush).faces[source.index];

    changeFaces(draft, targets, [&](Face& face) {
        face.texture = model.texture;
        face.flags = model.flags;
        const auto* valve = std::get_if<ValveProjection>(&model.projection);
        const auto normal = face.plane().value_or(Plane{}).normal;
        if (face.projection.index() == model.projection.index() &&
            (valve == nullptr || std::abs(glm::dot(glm::cross(valve->axes[0], valve->axes[1]), normal)) > 0.5)) {
            copyProjection(face, model);
            return;
        }
        if (std::holds_alternative<ValveProjection>(face.projection)) {
            face.projection = ValveProjection{standardAxes(normal)};
        }
        setAlignment(face, alignmentOf(model, alignmentUnitOf(draft, model)), alignmentUnitOf(draft, face));
    });
}

void replaceTexture(Draft& draft, std::string_view old, std::string_view name)
{
    requireTextureName(draft.scene(), name);
    const auto locked = renameTextures(draft, draft.tree().allNodes(), name,
                                       [&](const std::string& texture) { return equalsIgnoringCase(texture, old); });
    if (locked > 0) {
        draft.tell(counted(locked, "locked object keeps", "locked objects keep") + " that texture");
    }
}

} // namespace brushback
