#pragma once

#include "scene/Scene.h"

namespace brushback {

struct FaceId {
    NodeId brush = NodeId::None;
    std::uint32_t index = 0;

    bool isIn(const Scene& scene) const;
    auto operator<=>(const FaceId&) const = default;
};

/// The points that a tool holds, beside the selected brushes.
struct Handles {
    enum class Kind : std::uint8_t { Corners, ClipPoints };
    Kind kind = Kind::Corners;
    std::vector<Vec3> points;
    /// The way in which the plane through only two clip points runs.
    Vec3 depth{0};
    bool operator==(const Handles&) const = default;
};

/// The selected nodes, or else faces. It is view state: outside the snapshots, but noted beside each step.
class Selection {
public:
    Selection() = default;
    explicit Selection(NodeIds nodes);

    static Selection ofFaces(std::vector<FaceId> faces);

    const std::vector<FaceId>& faces() const { return m_faces; }

    /// Ascending.
    const NodeIds& nodes() const { return m_nodes; }
    /// Of nodes.
    bool isEmpty() const { return m_nodes.empty(); }
    bool contains(NodeId id) const;

    const Handles& handles() const { return m_handles; }
    Selection withHandles(Handles handles) const;
    bool hasSameObjects(const Selection& other) const { return m_nodes == other.m_nodes && m_faces == other.m_faces; }
    Selection with(const NodeIds& more) const;
    Selection without(const NodeIds& fewer) const;
    /// Leaves out what `scene` does not have.
    Selection existingIn(const Scene& scene) const;

    /// Runs of consecutive ids, so that both one node and all of them take a few bytes.
    std::string encode() const;
    /// Fails on an id beyond `last`, so that damaged bytes cannot ask for a billion.
    static Selection decode(std::string_view bytes, NodeId last = NodeId{largestNodeId - 1});

    bool operator==(const Selection&) const = default;

private:
    NodeIds m_nodes;
    std::vector<FaceId> m_faces;
    Handles m_handles;
};

} // namespace brushback
