#include "editing/UndoBlock.h"

#include "editing/operations/NameKeeping.h"
#include "editing/operations/Structure.h"
#include "editing/prefabs/Instance.h"
#include "editing/prefabs/LinkedGroups.h"
#include "formats/Conversion.h"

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
    if (!m_document.m_reconciled.isKnownEqual(scene())) {
        carryConsequences();
        requireWritableKeys(m_document.m_reconciled, scene());
    }
    if (!selection().faces().empty()) {
        setSelection(selection().existingIn(scene()));
    }
    m_refreshed.clear();
    m_restoredFrom.reset();
    noteConsistent();
}

void UndoBlock::carryConsequences()
{
    const bool keepsNames = Game{tree()}.naming().areUnique;
    if (!keepsNames && !tree().hasCopies() && !tree().hasRepeatedIds()) {
        return;
    }
    ChangeSet changes;
    const auto changesSoFar = [&]() -> const ChangeSet& {
        if (!changes.after.isKnownEqual(scene())) {
            changes = changesBetween(m_document.m_reconciled, scene());
        }
        return changes;
    };
    if (changesSoFar().isEmpty()) {
        return;
    }
    if (m_restoredFrom) {
        unlinkOutdatedCopies(*this, changesSoFar());
    }
    updateLinkedGroups(*this, changesSoFar());
    if (keepsNames) {
        keepNamesInStep(*this, changesSoFar());
    }
    recordOverrides(*this, changesSoFar(), m_restoredFrom.has_value());
    // A level that is only looked at must keep its bytes, so these wait for its first edit.
    renewInstanceKeys(*this);
    if (tree().hasRepeatedIds()) {
        renumberRepeatedIds(*this);
    }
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
