#pragma once

#include <QColor>

#include <string_view>

namespace brushback {

/// A steady colour for a name. Textures that the game does not draw, such as triggers, are see-through.
QColor textureColour(std::string_view texture);
QColor classColour(std::string_view classname);

} // namespace brushback
