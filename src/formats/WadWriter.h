#pragma once

#include "formats/Images.h"

#include <map>

namespace brushback {

/// A WAD2 of the images, whose sides are multiples of 16, in the nearest colours of a Quake palette that do not glow.
/// Without a whole palette they are in its greys.
std::string writeWad(const std::map<std::string, Image>& textures, std::string_view palette);

} // namespace brushback
