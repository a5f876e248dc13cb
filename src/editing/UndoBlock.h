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

    void end();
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
    void select(NodeIds nodes);
    /// The counter lives outside the snapshots and only grows, so branches never share an id.
    NodeId newId();

private:
    void requireOpen() const;

    Document& m_document;
    Scene m_sceneAtStart;
    Selection m_selectionAtStart;
    std::uint64_t m_serial = 0;
};

/// Runs one operation as one step. If it fails it changes nothing, and a block around it stays open.
void applyEdit(Document& document, std::string_view name, std::string_view aspect,
               const std::function<void(UndoBlock&)>& operation);

} // namespace brushback
