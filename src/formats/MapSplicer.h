#pragma once

#include "geometry/Shape.h"
#include "scene/Entity.h"
#include "scene/Node.h"

namespace brushback {

// These write an edited object by mending the text that it was read from: comments, indentation and every line whose
// meaning has not changed stay as they were.

void appendEditedShape(std::string& text, std::string_view source, const Shape& shape, const LevelInfo& info);

/// `source` runs from an entity's opening brace to the end of its keys.
void appendEditedKeys(std::string& text, std::string_view source, const Entity& entity, const LevelInfo& info);

/// Ends the last line of `text`, if that is not done.
void startLine(std::string& text, const LevelInfo& info);

} // namespace brushback
