#pragma once

#include "scene/Hierarchy.h"

namespace brushback {

/// Hashes by which a node can be recognised in another version of its file, from the most telling on. 0 is none.
struct Traits {
    NodeKind kind = NodeKind::Entity;
    NodeId parent = NodeId::None;
    std::uint64_t body = 0;
    /// Of an entity's shapes.
    std::uint64_t content = 0;
    /// A brush's planes, a patch's points, or an entity's origin.
    std::uint64_t place = 0;
    /// A brush's normals and textures, a container's id or an entity's name.
    std::uint64_t likeness = 0;
    /// The classname, or the number of faces.
    std::uint64_t sort = 0;
};

// Prefab instances store these in maps, so how they are worked out must not change.

std::uint64_t traitOf(std::string_view bytes);
/// Both leave out the parent, the body and the content.
Traits traitsOf(NodeKind kind, const Entity& entity);
Traits traitsOf(const Shape& shape);

/// Of a world whose keys do not matter.
inline Traits worldTraits()
{
    return {.kind = NodeKind::World, .likeness = 1};
}

/// One version of a file.
struct Version {
    /// By id.
    std::vector<Traits> traits;
    /// What a node takes up; empty if that is not known. It is asked only where traits leave a choice.
    std::function<Box(NodeId)> boundsOf;

    /// Of a level whose nodes are numbered by their place in the file. It must outlive the result.
    static Version of(const Hierarchy& file);
};

/// Finds which nodes of two files are the same objects. Gives, by the id of each node of `now`, its partner in `old`,
/// or NodeId::None.
NodeIds pairNodes(Version old, Version now);

} // namespace brushback
