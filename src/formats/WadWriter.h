#pragma once

#include "formats/Images.h"

#include <map>

namespace brushback {

// The sides of the images are multiples of 16.

/// In the nearest colours of a Quake palette that do not glow. Without a whole palette, in its greys.
std::string writeWad2(const std::map<std::string, Image>& textures, std::string_view palette);
/// Each in 256 colours of its own, as Half-Life has them.
std::string writeWad3(const std::map<std::string, Image>& textures);

} // namespace brushback
