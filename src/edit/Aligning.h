#pragma once

#include "edit/Draft.h"
#include "geometry/Alignment.h"

namespace brushback {

// These act on targetFaces().

void changeAlignment(Draft& draft, const std::function<void(Alignment&)>& change);
/// Along the world's axes, at the size of a new face.
void resetAlignment(Draft& draft);
/// The middle of each face keeps its place in the image.
void turnAboutCentres(Draft& draft, double degrees);
/// Stretches the image to cover each face so many times. A direction that has 0 stays as it is.
void fitTextures(Draft& draft, const Vec2& repeats);

enum class ImageEdge : std::uint8_t { Left, Right, Top, Bottom, Centre };
/// Shifts that edge of the image to the same edge of each face.
void justifyTextures(Draft& draft, ImageEdge edge);

/// In texels, whichever projection the face has.
TextureMapping texelMappingOf(const Face& face, const Vec2& imageSize);

} // namespace brushback
