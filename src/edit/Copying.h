#pragma once

#include "edit/Draft.h"
#include "game/Game.h"

#include <map>

namespace brushback {

/// A node's value, apart from any scene.
struct Body {
    NodeKind kind = NodeKind::Entity;
    std::variant<Entity, Shape> value;
    /// Only a tree tells that, so of() leaves it false.
    bool isPointEntity = false;

    static Body of(const Scene& scene, NodeId id);
    Entity* entity() { return std::get_if<Entity>(&value); }
    const Entity* entity() const { return std::get_if<Entity>(&value); }
    const Shape* shape() const { return std::get_if<Shape>(&value); }
    /// A shape's, or a point entity's origin.
    Box bounds() const;
    Body transformed(const Transform& change, const Game& game) const;
};

/// Writes bodies into a scene, and keeps the keys true by which the file nests them.
class BodyWriter {
public:
    BodyWriter(Scene& scene, std::function<NodeId()> newId, std::function<double()> firstFreeContainerId);
    explicit BodyWriter(Draft& draft);

    NodeId add(Body body, NodeId parent);
    void replace(NodeId id, Body body, NodeId parent);

private:
    Scene& m_scene;
    std::function<NodeId()> m_newId;
    std::function<double()> m_firstFreeContainerId;
    std::optional<double> m_nextContainerId;
};

/// A group's keys, without those that tie it to its linked copies.
Entity unlinked(Entity group);
/// With a link id, which is new unless it has one.
Entity linked(Entity group);

/// Copies the selection in place, key for key. Returns the copies, and selects those of what was selected.
NodeIds copySelection(Draft& draft);
/// The same, with fresh names and without links.
void duplicateSelection(Draft& draft);

/// A level of its own, in the same dialect, that holds `nodes` and is numbered in the order of its file. Whatever lacks
/// its parent among them goes into the world, except that a brush brings its entity.
Scene extractLevel(const Hierarchy& tree, const NodeIds& nodes, const std::function<void(Body&, NodeId)>& adapt = {});

} // namespace brushback
