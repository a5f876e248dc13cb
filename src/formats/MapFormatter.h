#pragma once

#include "geometry/Shape.h"
#include "scene/Entity.h"
#include "scene/Node.h"

namespace brushback {

// Each writes one item, without indentation or line end.
void appendItem(std::string& text, const Face& face);
void appendItem(std::string& text, const KeyValue& pair);
inline void appendItem(std::string& text, const std::string& line)
{
    text += line;
}

/// With its mark, which is a comment, and its line end.
void appendLine(std::string& text, const Face& face, const LevelInfo& info);

/// Such as `brushDef`; empty for a brush of bare faces.
std::string_view keywordOf(const Shape& shape);

/// A patch's texture, its size and each list of points, as parseShape() divides them.
std::vector<std::string> patchItems(const Patch& patch, const LevelInfo& info);

/// Whole lines, from brace to brace.
void appendShape(std::string& text, const Shape& shape, const LevelInfo& info);

std::string_view lineEndOf(const LevelInfo& info);

/// Both fail, with the reason, on text that would not read back the same.
void requireWritable(const KeyValue& pair);
void requireWritableTexture(std::string_view name);

} // namespace brushback
