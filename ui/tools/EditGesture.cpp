#include "tools/EditGesture.h"

#include "app/Strings.h"
#include "support/Failure.h"

#include <utility>

namespace brushback {

EditGesture::EditGesture(Workspace& workspace, std::string_view name, std::string_view aspect,
                         const Operation& preparation)
    : m_workspace{workspace}, m_whole{workspace.document(), name, aspect}
{
    if (preparation) {
        preparation(m_whole);
    }
    m_attempt.emplace(workspace.document(), name);
    m_attempt->preview();
}

void EditGesture::finish()
{
    m_attempt->end();
    m_whole.end();
}

bool EditGesture::show(const Operation& operation)
{
    if (!m_attempt->isOpen()) {
        return false;
    }
    const auto lastScene = m_attempt->scene();
    auto lastSelection = m_attempt->selection();
    try {
        m_attempt->rewind();
        operation(*m_attempt);
        m_attempt->preview();
        return true;
    } catch (const Failure& failure) {
        m_attempt->scene() = lastScene;
        m_attempt->setSelection(std::move(lastSelection));
        if (std::exchange(m_lastFailure, failure.what()) != failure.what()) {
            emit m_workspace.failed(fromUtf8(m_lastFailure));
        }
        return false;
    }
}

} // namespace brushback
