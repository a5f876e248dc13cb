#pragma once

#include "editing/Document.h"

namespace brushback {

/// An open undo block, and the only way to a writable scene. Leaving its scope without end() cancels it, and with it
/// any block around it.
class UndoBlock {
public:
    UndoBlock(Document& document, std::string_view name, std::string_view aspect = {});
    UndoBlock(const UndoBlock&) = delete;
    UndoBlock& operator=(const UndoBlock&) = delete;
    ~UndoBlock();

    /// Reconciles, and closes the block.
    void end();
    /// Carries the edits made since the last call into linked groups, records them as prefab overrides, and keeps
    /// the level within what its game and its dialect allow.
    void reconcile();
    /// What has just been done inside this instance came from its prefab, and is no override.
    void noteRefreshed(NodeId instance) { m_refreshed.insert(instance); }
    bool wasRefreshed(NodeId instance) const { return m_refreshed.contains(instance); }
    /// What has just been done came from that earlier state.
    void noteRestoredFrom(Hierarchy past) { m_restoredFrom = std::move(past); }
    const std::optional<Hierarchy>& restoredFrom() const { return m_restoredFrom; }
    /// `nodes` of `before` have just been transformed. If that takes back earlier transforms of this step, none leaves
    /// a trace.
    void noteTransform(const Scene& before, const NodeIds& nodes, const Transform& change)
    {
        m_document.m_roundTrip.note(before, nodes, change, settings().locksTextures);
    }
    /// Something that the user should know, although the edit has worked.
    void tell(std::string notice) { m_document.addNotice(std::move(notice)); }
    /// The scene is one that was consistent when it was stored, and needs no reconciling.
    void noteConsistent() { m_document.m_reconciled = m_document.m_scene; }
    /// False once it has ended, or has been cancelled from elsewhere.
    bool isOpen() const;

    /// Puts the scene and the selection back as they were when this block opened. A drag does so before each move,
    /// so that errors do not add up.
    void rewind();
    /// Shows the edits so far, without ending the block.
    void preview() { m_document.publish(); }

    Scene& scene();
    const Hierarchy& tree() const { return m_document.tree(); }
    const Document& document() const { return m_document; }
    const Selection& selection() const { return m_document.selection(); }
    void select(NodeIds nodes) { setSelection(Selection{std::move(nodes)}); }
    void setSelection(Selection selection);
    EditSettings& settings() { return m_document.settings(); }
    /// The counter lives outside the snapshots and only grows, so branches never share an id.
    NodeId newId();

private:
    void requireOpen() const;
    void carryConsequences();

    Document& m_document;
    Scene m_sceneAtStart;
    Selection m_selectionAtStart;
    Scene m_reconciledAtStart;
    std::set<NodeId> m_refreshed;
    std::optional<Hierarchy> m_restoredFrom;
    std::uint64_t m_serial = 0;
};

/// Runs one operation as one step. If it fails it changes nothing, and a block around it stays open.
void applyEdit(Document& document, std::string_view name, std::string_view aspect,
               const std::function<void(UndoBlock&)>& operation);

} // namespace brushback
