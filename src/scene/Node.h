#pragma once

#include "geometry/Brush.h"
#include "history/Types.h"
#include "support/Failure.h"
#include "support/Numbers.h"

namespace brushback {

/// An id is for life: undo brings back the same node, and no other node ever gets its id.
enum class NodeId : std::uint32_t { None = 0 };
using NodeIds = std::vector<NodeId>;

constexpr std::uint32_t largestNodeId = (1U << 30) - 1;
constexpr std::size_t deepestGroupNesting = 256;

inline NodeId idAfter(NodeId last)
{
    if (number(last) + 1 == largestNodeId) {
        throw Failure{"this level has used up its {} object ids", largestNodeId};
    }
    return NodeId{number(last) + 1};
}

enum class NodeKind : std::uint8_t { World, Layer, Group, Entity, Brush, Patch };

/// Every other kind has keys.
constexpr bool isShape(NodeKind kind)
{
    return kind == NodeKind::Brush || kind == NodeKind::Patch;
}

constexpr bool isContainer(NodeKind kind)
{
    return kind == NodeKind::Layer || kind == NodeKind::Group;
}

/// The world is the default layer.
constexpr bool isLayerOrWorld(NodeKind kind)
{
    return kind == NodeKind::Layer || kind == NodeKind::World;
}

/// Shapes come first, then entities and groups, then layers.
constexpr int rankAmongSiblings(NodeKind kind)
{
    return isShape(kind) ? 0 : kind == NodeKind::Layer ? 2 : 1;
}

constexpr std::string_view nameOf(NodeKind kind)
{
    constexpr std::array<std::string_view, 6> names{"world", "layer", "group", "entity", "brush", "patch"};
    return names[static_cast<std::size_t>(kind)];
}

/// Where a node stands in the tree and in space.
struct Placement {
    NodeKind kind = NodeKind::Entity;
    NodeId parent = NodeId::None;
    /// Sorts siblings. A new node takes its id, which puts it last.
    double order = 0;
    /// How far a shape has been moved since it was last reshaped. A move writes only this, and so shares the faces.
    Vec3 offset{0};

    bool operator==(const Placement&) const = default;
};

/// Dialects that can hold the same things, whichever syntax their faces have. Journals store these numbers.
enum class DialectFamily : std::uint8_t {
    Quake,
    Hexen2,
    Quake2,
    Daikatana,
    /// A file that says neither, and has flags on every face.
    Quake2Or3,
    Quake3,
    MedalOfHonor,
    Doom3,
    Quake4,
};

/// What holds for the level as a whole.
struct LevelInfo {
    /// The first worldspawn, if there is one.
    NodeId world = NodeId::None;
    FaceSyntax syntax = FaceSyntax::Valve;
    std::uint8_t flagCount = 0;
    /// Doom 3 writes the planes of an entity's brushes relative to its origin, but not their textures.
    bool hasLocalBrushes = false;
    bool usesCrLf = false;
    /// False for a file whose entities are not in the tree's order, which then keeps its own.
    bool isDepthFirst = true;
    /// Early journals lack it: ask rulesOf().
    std::optional<DialectFamily> family;
    /// Whether Standard faces get q3map2TieMargin.
    bool hasTieMargin = false;

    bool operator==(const LevelInfo&) const = default;
};

} // namespace brushback
