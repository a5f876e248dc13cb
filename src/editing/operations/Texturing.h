#pragma once

#include "editing/UndoBlock.h"
#include "geometry/Alignment.h"

namespace brushback {

/// The selected faces, or else every face of the selected brushes.
std::vector<FaceId> targetFaces(const Document& document);
void selectFaces(Document& document, NodeId brush, const std::vector<std::uint32_t>& faces);

// These act on targetFaces().

/// Patches take it too, and so do the brushes that are made from now on.
void applyTexture(UndoBlock& block, std::string_view name);
void changeAlignment(UndoBlock& block, const std::function<void(Alignment&)>& change);
/// Along the world's axes, at the size of a new face.
void resetAlignment(UndoBlock& block);

/// Quake 2's and 3's contents, surface and value: `index` 0, 1 or 2.
void setSurfaceFlag(UndoBlock& block, std::size_t index, double value);
/// The texture, alignment and flags of `source`.
void copyFace(UndoBlock& block, FaceId source, const std::vector<FaceId>& targets);

/// In all that can be edited.
void replaceTexture(UndoBlock& block, std::string_view old, std::string_view name);

} // namespace brushback
