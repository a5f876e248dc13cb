#include "editing/operations/Texturing.h"

#include "editing/games/TextureCatalog.h"
#include "editing/operations/Creating.h"
#include "editing/operations/Selecting.h"
#include "formats/MapFormatter.h"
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
std::size_t renameTextures(UndoBlock& block, const NodeIds& nodes, std::string_view name,
                           const std::function<bool(const std::string&)>& isWanted)
{
    auto& scene = block.scene();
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
        if (hasChanged && isLocked(block.document(), id)) {
            ++locked;
        } else if (hasChanged) {
            scene.setUnplacedShape(id, shape);
        }
    }
    return locked;
}

} // namespace

std::vector<FaceId> targetFaces(const Document& document)
{
    auto faces = document.selection().faces();
    if (!faces.empty()) {
        return faces;
    }
    for (const auto id : selectedBrushes(document)) {
        std::ranges::copy(facesOf(document.scene(), id), std::back_inserter(faces));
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

void selectFacesByTexture(Document& document, std::string_view texture)
{
    std::vector<FaceId> faces;
    for (const auto id : shapesWithTexture(document, texture)) {
        const auto shape = document.scene().unplacedShape(id);
        const auto* brush = std::get_if<Brush>(&shape);
        for (std::uint32_t index = 0; brush != nullptr && index < brush->faces.size(); ++index) {
            if (equalsIgnoringCase(brush->faces[index].texture, texture)) {
                faces.push_back({id, index});
            }
        }
    }
    document.select(Selection::ofFaces(std::move(faces)));
}

void changeBrushes(UndoBlock& block, std::span<const FaceId> faces,
                   const std::function<void(Brush&, std::span<const FaceId>)>& change)
{
    while (!faces.empty()) {
        const auto id = faces.front().brush;
        const std::span own{faces.begin(), std::ranges::upper_bound(faces, id, {}, &FaceId::brush)};
        const auto before = block.scene().brush(id);
        auto brush = before;
        change(brush, own);
        if (brush != before && isEditable(block.document(), id)) {
            block.scene().setShape(id, brush);
        }
        faces = faces.subspan(own.size());
    }
}

void changeFaces(UndoBlock& block, std::span<const FaceId> faces, const std::function<void(Face&)>& change)
{
    changeBrushes(block, faces, [&](Brush& brush, std::span<const FaceId> own) {
        std::ranges::for_each(own, [&](FaceId face) { change(brush.faces[face.index]); });
    });
}

Vec2 alignmentUnitOf(const Document& document, const Face& face)
{
    return std::holds_alternative<MatrixProjection>(face.projection) ? document.textures()->factsOf(face.texture).size
                                                                     : Vec2{1};
}

ImageSizeOf imageSizesOf(const Document& document)
{
    return [textures = document.textures()](std::string_view name) {
        const auto facts = textures->factsOf(name);
        return facts.fault.empty() ? std::optional{facts.size} : std::nullopt;
    };
}

std::array<double, 3> surfaceFlagsOf(const Document& document, const Face& face)
{
    std::array<double, 3> flags{};
    if (face.flags.count == 0) {
        std::ranges::copy(document.textures()->factsOf(face.texture).defaultFlags, flags.begin());
    } else {
        std::copy_n(face.flags.values.begin(), flags.size(), flags.begin());
    }
    return flags;
}

std::uint32_t flagBitsOf(double flags)
{
    return std::abs(flags) <= UINT32_MAX ? static_cast<std::uint32_t>(static_cast<std::int64_t>(flags)) : 0;
}

void selectFaces(Document& document, NodeId brush, const std::vector<std::uint32_t>& faces)
{
    std::vector<FaceId> chosen;
    std::ranges::for_each(
        faces, [&](std::uint32_t index) { requireFace(document.scene(), chosen.emplace_back(FaceId{brush, index})); });
    document.select(Selection::ofFaces(std::move(chosen)));
}

void applyTexture(UndoBlock& block, std::string_view name)
{
    requireTextureName(block.scene(), name);
    if (const auto& faces = block.selection().faces(); !faces.empty()) {
        changeFaces(block, faces, [&](Face& face) { face.texture = name; });
    } else if (!block.selection().isEmpty()) {
        renameTextures(block, affectedNodes(block.document()), name, [](const std::string&) { return true; });
    }
    block.settings().texture = name;
}

void changeSurfaceFlag(UndoBlock& block, std::size_t index, const std::function<double(double)>& change)
{
    if (const auto& rules = rulesOf(block.scene()); !rules.hasSurfaceFlags) {
        throw Failure{"a level in {}'s format has no surface flags", rules.title};
    }
    changeFaces(block, targetFaces(block.document()), [&](Face& face) {
        auto flags = surfaceFlagsOf(block.document(), face);
        flags[index] = change(flags[index]);
        flags = {writableBits(flags[0]), writableBits(flags[1]), flags[2]};
        std::ranges::copy(flags, face.flags.values.begin());
        face.flags.count = std::max<std::uint8_t>(face.flags.count, flags.size());
    });
}

void copyFace(UndoBlock& block, FaceId source, const std::vector<FaceId>& targets)
{
    requireFace(block.scene(), source);
    const auto model = block.scene().brush(source.brush).faces[source.index];

    changeFaces(block, targets, [&](Face& face) {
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
        setAlignment(face, alignmentOf(model, alignmentUnitOf(block.document(), model)),
                     alignmentUnitOf(block.document(), face));
    });
}

void replaceTexture(UndoBlock& block, std::string_view old, std::string_view name)
{
    requireTextureName(block.scene(), name);
    const auto locked = renameTextures(block, block.tree().allNodes(), name,
                                       [&](const std::string& texture) { return equalsIgnoringCase(texture, old); });
    if (locked > 0) {
        block.tell(counted(locked, "locked object keeps", "locked objects keep") + " that texture");
    }
}

} // namespace brushback
