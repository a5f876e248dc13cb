#pragma once

#include "geometry/Brush.h"

namespace brushback {

/// A face's texture placement as mappers type it, in texels and degrees, whichever projection the face has.
struct Alignment {
    Vec2 offset{0};
    Vec2 scale{1};
    double rotation = 0;
};

// `imageSize` matters only for the projections that count in repeats of the image.
Alignment alignmentOf(const Face& face, const Vec2& imageSize);
void setAlignment(Face& face, const Alignment& alignment, const Vec2& imageSize);

} // namespace brushback
