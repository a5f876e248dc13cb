#pragma once

#include "scene/Definitions.h"

#include <QColor>

#include <string_view>

namespace brushback {

/// A steady colour for a name. Textures that the game does not draw, such as triggers, are see-through.
QColor textureColour(std::string_view texture);
/// Its definition's colour, if it has one that can be seen.
QColor classColour(const Definitions& definitions, std::string_view classname);

} // namespace brushback
