#pragma once

#include "edit/Level.h"
#include "render/Batch.h"
#include "render/Materials.h"
#include "render/NodeStates.h"
#include "scene/ChangeSet.h"

namespace brushback {

/// What the graphics card holds of a level. An update touches only the nodes that its ChangeSet names.
class LevelBuffers {
public:
    /// Needs an OpenGL context.
    void update(const Level& level, const NodeIds& highlighted,
                const std::shared_ptr<const ChangeSet>& comparison = {});

    const std::vector<std::unique_ptr<Batch>>& batches() const { return m_batches; }
    const std::vector<std::unique_ptr<Batch>>& ghosts() const { return m_ghosts; }
    const std::vector<std::unique_ptr<Batch>>& faceMarks() const { return m_faceMarks; }
    Materials& materials() { return m_materials; }
    const Materials& materials() const { return m_materials; }
    bool hasOpenGroup() const { return !m_inOpenGroup.empty(); }
    bool isComparing() const { return m_comparison != nullptr; }
    NodeStates& states() { return m_states; }
    const NodeStates& states() const { return m_states; }
    /// Counts every node that has been turned into triangles.
    std::size_t meshedNodeCount() const { return m_meshedNodeCount; }
    /// Forgets the level. The buffers are freed by Qt once a context is current.
    void clear();

private:
    void applyChanges(const Level& level, const ChangeSet& changes);
    void updateStates(const Level& level, const ChangeSet& changes, const NodeIds& stale);
    void updateFlags(const Level& level, const NodeIds& nodes);
    void followViewState(const Level& level, bool hasNewScene);
    void showComparison(const Level& level);
    void remove(const NodeIds& nodes);
    void dissolveWastefulBatches(NodeIds& stale);
    void addMeshes(const Level& level, NodeIds nodes);
    void addMesh(const Mesh& mesh, bool isSmallEdit);
    void mark(NodeFlag flag, NodeIds& marked, const NodeIds& wanted);
    void touch(NodeId id, Batch::Staleness staleness = Batch::Staleness::MarkingAndBounds);
    void touch(Batch& batch, Batch::Staleness staleness);

    Scene m_scene;
    Selection m_selection;
    NodeIds m_selected;
    NodeIds m_highlighted;
    NodeIds m_inOpenGroup;
    ViewState m_viewState;
    std::shared_ptr<const Definitions> m_definitions;
    NodeIds m_added;
    NodeIds m_changed;
    std::shared_ptr<const ChangeSet> m_comparison;
    std::vector<std::unique_ptr<Batch>> m_ghosts;
    std::vector<std::unique_ptr<Batch>> m_faceMarks;
    Materials m_materials;
    NodeStates m_states;
    std::vector<std::unique_ptr<Batch>> m_batches;
    /// By node id.
    std::vector<Batch*> m_batchOf;
    /// Takes the nodes of small edits.
    Batch* m_roomyBatch = nullptr;
    std::vector<Batch*> m_touchedBatches;
    std::size_t m_meshedNodeCount = 0;
};

} // namespace brushback
