#pragma once

#include "editing/UndoBlock.h"
#include "formats/Conversion.h"

#include <span>

namespace brushback {

/// The selected faces, or else every face of the selected brushes.
std::vector<FaceId> targetFaces(const Document& document);
std::vector<FaceId> facesOf(const Scene& scene, NodeId brush);
void selectFaces(Document& document, NodeId brush, const std::vector<std::uint32_t>& faces);
void selectFacesByTexture(Document& document, std::string_view texture);

// Both take faces in ascending order, and pass over what is hidden or locked.
void changeBrushes(UndoBlock& block, std::span<const FaceId> faces,
                   const std::function<void(Brush&, std::span<const FaceId>)>& change);
void changeFaces(UndoBlock& block, std::span<const FaceId> faces, const std::function<void(Face&)>& change);

/// The `imageSize` for alignmentOf(). It reads the image only if the face's projection needs that.
Vec2 alignmentUnitOf(const Document& document, const Face& face);
/// For inDialectOf().
ImageSizeOf imageSizesOf(const Document& document);
/// Quake 2's and 3's contents, surface and value. A face that gives none has those of its texture.
std::array<double, 3> surfaceFlagsOf(const Document& document, const Face& face);
/// Of contents or surface flags, which are negative when the highest bit is set.
std::uint32_t flagBitsOf(double flags);

// These act on targetFaces().

/// Patches take it too, and so do the brushes that are made from now on.
void applyTexture(UndoBlock& block, std::string_view name);
/// `index` is one of surfaceFlagsOf()'s.
void changeSurfaceFlag(UndoBlock& block, std::size_t index, const std::function<double(double)>& change);

/// The texture, alignment and flags of `source`.
void copyFace(UndoBlock& block, FaceId source, const std::vector<FaceId>& targets);
/// In all that is not locked, hidden or not.
void replaceTexture(UndoBlock& block, std::string_view old, std::string_view name);

} // namespace brushback
