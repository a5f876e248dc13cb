#pragma once

#include "geometry/Shape.h"
#include "history/Table.h"
#include "scene/Entity.h"
#include "scene/Node.h"

namespace brushback {

/// A node is up to four records, which change at different times and so lie in different chunks.
enum class Part : std::uint8_t {
    Placement,
    /// Its keys, faces or control points. For NodeId::None, the LevelInfo.
    Body,
    /// The text that it was read from, which no edit touches. For NodeId::None, what precedes the first entity.
    Text,
    /// The lines above that text. For NodeId::None, what follows the last entity.
    Comment,
};

/// A level as a value: copying is O(1), and each access O(log size). Views last until the scene changes.
class Scene {
public:
    Scene() = default;
    /// A state from an early journal is migrated, so table() may differ from `table`.
    explicit Scene(Table table);

    bool contains(NodeId id) const { return !record(id, Part::Placement).empty(); }

    // These require that the node exists, and is of a kind that has what is asked for.
    Placement placement(NodeId id) const;
    NodeKind kind(NodeId id) const { return placement(id).kind; }
    NodeId parent(NodeId id) const { return placement(id).parent; }
    Entity entity(NodeId id) const;
    std::optional<std::string_view> value(NodeId id, std::string_view key) const;
    /// In world space.
    Shape shape(NodeId id) const;
    Brush brush(NodeId id) const { return std::get<Brush>(shape(id)); }
    /// Without its placement's offset.
    Shape unplacedShape(NodeId id) const;

    LevelInfo info() const;
    void setInfo(const LevelInfo& info);

    void addEntity(NodeId id, NodeKind kind, NodeId parent, const Entity& entity);
    void addShape(NodeId id, NodeId parent, const Shape& shape);
    void setPlacement(NodeId id, const Placement& placement);
    void setEntity(NodeId id, const Entity& entity);
    void setShape(NodeId id, const Shape& shape);
    void setUnplacedShape(NodeId id, const Shape& shape);
    /// The node's text stays, so that deleting is cheap and a node that is brought back has its comments.
    void erase(NodeId id);

    std::string_view record(NodeId id, Part part) const;
    void setRecord(NodeId id, Part part, std::string_view bytes);
    /// True only if both hold the same records; O(1).
    bool isKnownEqual(const Scene& other) const { return m_table.root().isKnownEqual(other.m_table.root()); }
    const Table& table() const { return m_table; }

private:
    Table m_table;
};

/// Empty if the key or the world is missing.
std::string_view worldValue(const Scene& scene, std::string_view key);

/// The shapes among a level's first few ids, which are enough to tell what wrote it.
NodeIds firstShapes(const Scene& scene);
/// Where the planes of a brush under `parent` are measured from in the file.
Vec3 brushOriginUnder(const Scene& scene, NodeId parent);

/// Returns false to stop.
using PartVisitor = std::function<bool(NodeId, Part, std::string_view before, std::string_view after)>;
bool forEachDifference(const Scene& before, const Scene& after, const PartVisitor& visit);

} // namespace brushback
