#include "tools/EditGesture.h"

#include "app/LongWork.h"
#include "app/Strings.h"
#include "support/Failure.h"

#include <utility>

namespace brushback {

GestureBlock::~GestureBlock()
{
    if (m_isInUsersBlock && isOpen()) {
        unlessOutOfMemory([&] {
            rewind();
            end();
        });
    }
}

EditGesture::EditGesture(Workspace& workspace, std::string_view name, std::string_view aspect, Words preparation)
    : m_workspace{workspace}, m_sceneAtStart{workspace.document().scene()},
      m_selectionAtStart{workspace.document().selection()}, m_isInUsersBlock{workspace.document().isInBlock()},
      m_whole{workspace.document(), name, aspect, m_isInUsersBlock}, m_preparation{std::move(preparation)}
{
    if (!m_preparation.empty()) {
        applyCommand(m_whole, m_preparation);
    }
    m_attempt.emplace(workspace.document(), name, "", m_isInUsersBlock);
    m_attempt->preview();
}

void EditGesture::finish()
{
    m_attempt->end();
    m_whole.end();
    auto& document = m_workspace.document();
    for (const auto* command : {&m_preparation, &m_shown}) {
        if (!command->empty() && !hasSameContent(m_sceneAtStart, document.scene())) {
            noteDone(document, *command, m_selectionAtStart);
        }
    }
}

bool EditGesture::show(Words command)
{
    const bool hasWorked = command == m_shown || show([&](UndoBlock& block) {
                               if (!command.empty()) {
                                   applyCommand(block, command);
                               }
                           });
    if (hasWorked) {
        m_shown = std::move(command);
    }
    return hasWorked;
}

bool EditGesture::show(const std::function<void(UndoBlock&)>& operation)
{
    if (!m_attempt->isOpen()) {
        return false;
    }
    const LongWork work;
    const auto lastScene = m_attempt->scene();
    auto lastSelection = m_attempt->selection();
    try {
        m_attempt->rewind();
        operation(*m_attempt);
        m_attempt->preview();
        return true;
    } catch (const std::exception& failure) {
        m_attempt->scene() = lastScene;
        m_attempt->setSelection(std::move(lastSelection));
        if (std::exchange(m_lastFailure, failure.what()) != failure.what()) {
            emit m_workspace.failed(fromUtf8(m_lastFailure));
        }
        return false;
    }
}

} // namespace brushback
