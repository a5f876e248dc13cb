#pragma once

#include "scene/Scene.h"

namespace brushback {

/// The text that a node was read from, as its Part::Text holds it. An entity's text leaves out its shapes.
struct SourceText {
    struct Piece {
        /// How many of the entity's shapes stood before it.
        std::size_t shapesBefore = 0;
        std::string_view text;
    };

    /// Of the body that the text gave.
    std::uint64_t bodyHash = 0;
    /// A shape has one. An entity has its head, any keys that stood between shapes, and its closing line.
    std::vector<Piece> pieces;

    static std::string encode(std::string_view body, const std::vector<Piece>& pieces);
    /// Nothing for a node that was made in the editor.
    static std::optional<SourceText> of(const Scene& scene, NodeId id);

    bool describes(std::string_view body) const;
};

} // namespace brushback
