#pragma once

#include "edit/Draft.h"
#include "formats/Conversion.h"

#include <span>

namespace brushback {

/// The selected faces, or else every face of the selected brushes.
std::vector<FaceId> targetFaces(const Level& level);
std::vector<FaceId> facesOf(const Scene& scene, NodeId brush);
void selectFaces(Level& level, NodeId brush, const std::vector<std::uint32_t>& faces);
void selectFacesByTexture(Level& level, std::string_view texture);

// Both take faces in ascending order, and pass over what is hidden or locked.
void changeBrushes(Draft& draft, std::span<const FaceId> faces,
                   const std::function<void(Brush&, std::span<const FaceId>)>& change);
void changeFaces(Draft& draft, std::span<const FaceId> faces, const std::function<void(Face&)>& change);

/// The `imageSize` for alignmentOf(). It reads the image only if the face's projection needs that.
Vec2 alignmentUnitOf(const Level& level, const Face& face);
/// For inDialectOf().
ImageSizeOf imageSizesOf(const Level& level);
/// Quake 2's and 3's contents, surface and value. A face that gives none has those of its texture.
std::array<double, 3> surfaceFlagsOf(const Level& level, const Face& face);
/// Of contents or surface flags, which are negative when the highest bit is set.
std::uint32_t flagBitsOf(double flags);

// These act on targetFaces().

/// Patches take it too, and so do the brushes that are made from now on.
void applyTexture(Draft& draft, std::string_view name);
/// `index` is one of surfaceFlagsOf()'s.
void changeSurfaceFlag(Draft& draft, std::size_t index, const std::function<double(double)>& change);

/// The texture, alignment and flags of `source`.
void copyFace(Draft& draft, FaceId source, const std::vector<FaceId>& targets);
/// In all that is not locked, hidden or not.
void replaceTexture(Draft& draft, std::string_view old, std::string_view name);

} // namespace brushback
