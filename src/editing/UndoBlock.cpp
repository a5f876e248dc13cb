#include "editing/UndoBlock.h"

#include "support/Failure.h"

namespace brushback {

UndoBlock::UndoBlock(Document& document, std::string_view name, std::string_view aspect)
    : m_document{document}, m_sceneAtStart{document.scene()}, m_selectionAtStart{document.selection()}
{
    document.undoStart(name, aspect);
    m_serial = document.m_blockSerial;
}

UndoBlock::~UndoBlock()
{
    if (isOpen()) {
        m_document.undoCancel();
    }
}

void UndoBlock::end()
{
    requireOpen();
    m_document.undoEnd();
    m_serial = 0;
}

bool UndoBlock::isOpen() const
{
    return m_document.isInBlock() && m_document.m_blockSerial == m_serial;
}

void UndoBlock::rewind()
{
    scene() = m_sceneAtStart;
    m_document.m_selection = m_selectionAtStart;
}

Scene& UndoBlock::scene()
{
    requireOpen();
    return m_document.m_scene;
}

void UndoBlock::select(NodeIds nodes)
{
    requireOpen();
    m_document.m_selection = Selection{std::move(nodes)};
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
