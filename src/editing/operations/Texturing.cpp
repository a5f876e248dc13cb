#include "editing/operations/Texturing.h"

#include "editing/operations/Creating.h"
#include "editing/operations/Selecting.h"
#include "formats/MapFormatter.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

/// Only brush primitives count in repeats of the image, whose real size is not known.
constexpr Vec2 imageSize{64};

void requireFace(const Scene& scene, FaceId face)
{
    if (!face.isIn(scene)) {
        throw Failure{"{} is not a brush with a face {}", number(face.brush), face.index + 1};
    }
}

/// `faces` are ascending.
void changeFaces(UndoBlock& block, const std::vector<FaceId>& faces, const std::function<void(Face&)>& change)
{
    for (auto face = faces.begin(); face != faces.end();) {
        const auto id = face->brush;
        const auto before = block.scene().brush(id);
        auto brush = before;
        for (; face != faces.end() && face->brush == id; ++face) {
            change(brush.faces[face->index]);
        }
        if (brush != before && isEditable(block.document(), id)) {
            block.scene().setShape(id, brush);
        }
    }
}

void forEachTexture(Shape& shape, const std::function<void(std::string&)>& visit)
{
    if (auto* brush = std::get_if<Brush>(&shape)) {
        std::ranges::for_each(brush->faces, visit, &Face::texture);
    } else {
        visit(std::get<Patch>(shape).texture);
    }
}

/// Works on the stored shapes, so that their offsets stay.
void renameTextures(UndoBlock& block, const NodeIds& nodes, std::string_view name,
                    const std::function<bool(const std::string&)>& isWanted)
{
    auto& scene = block.scene();
    for (const auto id : nodes) {
        if (isShape(scene.kind(id))) {
            auto shape = scene.unplacedShape(id);
            bool hasChanged = false;
            forEachTexture(shape, [&](std::string& texture) {
                texture = isWanted(texture) ? (hasChanged = true, name) : texture;
            });
            if (hasChanged && isEditable(block.document(), id)) {
                scene.setUnplacedShape(id, shape);
            }
        }
    }
}

} // namespace

std::vector<FaceId> targetFaces(const Document& document)
{
    auto faces = document.selection().faces();
    for (const auto id : faces.empty() ? selectedBrushes(document) : NodeIds{}) {
        for (FaceId face{id}; face.isIn(document.scene()); ++face.index) {
            faces.push_back(face);
        }
    }
    return faces;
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
    requireWritableTexture(name);
    if (const auto& faces = block.selection().faces(); !faces.empty()) {
        changeFaces(block, faces, [&](Face& face) { face.texture = name; });
    } else if (!block.selection().isEmpty()) {
        renameTextures(block, affectedNodes(block.document()), name, [](const std::string&) { return true; });
    }
    block.settings().texture = name;
}

void changeAlignment(UndoBlock& block, const std::function<void(Alignment&)>& change)
{
    changeFaces(block, targetFaces(block.document()), [&](Face& face) {
        auto alignment = alignmentOf(face, imageSize);
        alignment.scale = glm::mix(alignment.scale, Vec2{1}, glm::equal(alignment.scale, Vec2{0}));
        change(alignment);
        const auto& [offset, scale, rotation] = alignment;
        const bool isUsable = glm::length(offset) < 1e9 && std::abs(rotation) < 1e9 && glm::length(scale) < 1e9 &&
                              glm::length(1.0 / scale) < 1e6;
        if (!isUsable) {
            throw Failure{"a texture needs a scale other than 0, and numbers of a usable size"};
        }
        setAlignment(face, {{tidy(offset.x), tidy(offset.y)}, {tidy(scale.x), tidy(scale.y)}, tidy(rotation)},
                     imageSize);
    });
}

void resetAlignment(UndoBlock& block)
{
    changeFaces(block, targetFaces(block.document()), [](Face& face) {
        const auto* points = std::get_if<PlanePoints>(&face.definition);
        face.projection = makeFace(points != nullptr ? *points : PlanePoints{}, {syntaxOf(face)}).projection;
    });
}

void setSurfaceFlag(UndoBlock& block, std::size_t index, double value)
{
    changeFaces(block, targetFaces(block.document()), [&](Face& face) {
        face.flags.count = std::max<std::uint8_t>(face.flags.count, 3);
        face.flags.values[index] = value;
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
            face.projection = model.projection;
            return;
        }
        if (std::holds_alternative<ValveProjection>(face.projection)) {
            face.projection = ValveProjection{standardAxes(normal)};
        }
        setAlignment(face, alignmentOf(model, imageSize), imageSize);
    });
}

void replaceTexture(UndoBlock& block, std::string_view old, std::string_view name)
{
    requireWritableTexture(name);
    const auto& tree = block.tree();
    renameTextures(block, tree.withDescendants(tree.children(NodeId::None)), name,
                   [&](const std::string& texture) { return equalsIgnoringCase(texture, old); });
}

} // namespace brushback
