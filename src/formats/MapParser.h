#pragma once

#include "formats/MapLexer.h"
#include "geometry/Shape.h"
#include "scene/Entity.h"

namespace brushback {

/// Where a face, a key or a line of a patch stands in the text.
struct ItemSpan {
    /// Before its indentation.
    std::size_t lineBegin = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    /// After its comment and line end, if it has the rest of the line to itself.
    std::size_t lineEnd = 0;
};

/// What an edit needs to know to keep the lines that it does not change.
struct ItemLayout {
    /// Where a first item would go.
    std::size_t start = 0;
    std::vector<ItemSpan> items;
};

/// From the opening brace to the closing one. A patch's items are its texture, its size and each list of points.
Shape parseShape(MapLexer& lexer, ItemLayout* layout = nullptr);

KeyValue parseKeyValue(MapLexer& lexer);

/// An entity that holds no shapes, from brace to brace.
Entity parseKeys(MapLexer& lexer, ItemLayout& layout);

} // namespace brushback
