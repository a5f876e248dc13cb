#pragma once

#include "edit/Level.h"
#include "scene/ChangeSet.h"

namespace brushback {

/// A transform that an operation has made.
struct TransformRecord {
    Scene start;
    NodeIds nodes;
    Transform change;
    bool locksTextures = true;
};

/// A level that can be written, and the only kind. It is detached from the one that it was made from: nothing that is
/// done to it shows there until a Document commits it, and dropping it leaves no trace.
class Draft : public Level {
public:
    /// `lastId` is the highest that any state of the level has used.
    Draft(const Level& level, NodeId lastId)
        : Level{level}, m_base{level.scene()}, m_unreconciled{level.scene()}, m_lastId{lastId}
    {
    }

    using Level::scene;
    Scene& scene() { return writableScene(); }
    /// The scene that it started from.
    const Scene& base() const { return m_base; }

    void selectNodes(NodeIds nodes) { select(Selection{std::move(nodes)}); }

    NodeId newId() { return m_lastId = idAfter(m_lastId); }
    NodeId lastId() const { return m_lastId; }

    /// Something that the user should know, although the edit has worked.
    void tell(std::string notice) { m_notices.push_back(std::move(notice)); }
    const std::vector<std::string>& notices() const { return m_notices; }

    /// If this takes back earlier transforms of the same step, none will leave a trace.
    void noteTransform(const Scene& before, const NodeIds& nodes, const Transform& change)
    {
        m_lastTransform = {before, nodes, change, settings().locksTextures};
    }
    const std::optional<TransformRecord>& lastTransform() const { return m_lastTransform; }

    // What reconcile() needs to know of the edits since it last ran.

    const Scene& reconciledScene() const { return m_unreconciled.start; }
    /// What has just been done inside this instance came from its prefab, and is no override.
    void noteRefreshed(NodeId instance) { m_unreconciled.refreshed.insert(instance); }
    bool wasRefreshed(NodeId instance) const { return m_unreconciled.refreshed.contains(instance); }
    /// What has just been done came from that earlier state.
    void noteRestoredFrom(Hierarchy past)
    {
        m_unreconciled.restoredFrom = std::make_shared<Hierarchy>(std::move(past));
    }
    /// Null if nothing has been restored.
    const Hierarchy* restoredFrom() const { return m_unreconciled.restoredFrom.get(); }
    /// The scene needs no reconciling: that has been done, or it is one that was stored.
    void noteConsistent() { m_unreconciled = {scene()}; }

private:
    struct Unreconciled {
        Scene start;
        std::set<NodeId> refreshed;
        std::shared_ptr<const Hierarchy> restoredFrom;
    };

    Scene m_base;
    Unreconciled m_unreconciled;
    NodeId m_lastId;
    std::vector<std::string> m_notices;
    std::optional<TransformRecord> m_lastTransform;
};

} // namespace brushback
