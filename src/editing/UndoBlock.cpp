#include "editing/UndoBlock.h"

#include "editing/prefabs/Instance.h"
#include "editing/prefabs/LinkedGroups.h"

namespace brushback {

UndoBlock::UndoBlock(Document& document, std::string_view name, std::string_view aspect)
    : m_document{document}, m_sceneAtStart{document.scene()}, m_selectionAtStart{document.selection()}
{
    document.undoStart(name, aspect);
    m_serial = document.m_blockSerial;
    m_reconciledAtStart = document.m_reconciled;
}

UndoBlock::~UndoBlock()
{
    if (isOpen()) {
        unlessOutOfMemory([&] { m_document.undoCancel(); });
    }
}

void UndoBlock::end()
{
    reconcile();
    m_document.undoEnd();
    m_serial = 0;
}

void UndoBlock::reconcile()
{
    requireOpen();
    if (tree().hasCopies()) {
        if (m_restoredFrom) {
            unlinkOutdatedCopies(*this, changesBetween(m_document.m_reconciled, scene()));
        }
        auto changes = changesBetween(m_document.m_reconciled, scene());
        updateLinkedGroups(*this, changes);
        if (!changes.after.isKnownEqual(scene())) {
            changes = changesBetween(m_document.m_reconciled, scene());
        }
        recordOverrides(*this, changes, m_restoredFrom);
    }
    if (!selection().faces().empty()) {
        setSelection(selection().existingIn(scene()));
    }
    m_refreshed.clear();
    m_restoredFrom.reset();
    noteConsistent();
}

bool UndoBlock::isOpen() const
{
    return m_document.isInBlock() && m_document.m_blockSerial == m_serial;
}

void UndoBlock::rewind()
{
    scene() = m_sceneAtStart;
    m_document.m_reconciled = m_reconciledAtStart;
    m_refreshed.clear();
    m_restoredFrom.reset();
    m_document.m_selection = m_selectionAtStart;
}

Scene& UndoBlock::scene()
{
    requireOpen();
    return m_document.m_scene;
}

void UndoBlock::setSelection(Selection selection)
{
    requireOpen();
    m_document.m_selection = std::move(selection);
}

NodeId UndoBlock::newId()
{
    requireOpen();
    return m_document.newId();
}

void UndoBlock::requireOpen() const
{
    if (!isOpen()) {
        throw Failure{"the undo block has been closed"};
    }
}

void applyEdit(Document& document, std::string_view name, std::string_view aspect,
               const std::function<void(UndoBlock&)>& operation)
{
    UndoBlock block{document, name, aspect};
    try {
        operation(block);
        block.reconcile();
    } catch (...) {
        if (block.isOpen()) {
            block.rewind();
            block.end();
        }
        throw;
    }
    block.end();
}

} // namespace brushback
