#include "tools/EditGesture.h"

#include "app/LongWork.h"
#include "app/Strings.h"
#include "support/Failure.h"

#include <utility>

namespace brushback {
namespace {

Draft edited(Draft draft, const std::optional<Edit>& edit)
{
    if (edit) {
        edit->apply(draft);
    }
    return draft;
}

} // namespace

EditGesture::EditGesture(Workspace& workspace, std::string_view name, std::string_view aspect,
                         std::optional<Edit> preparation)
    : m_workspace{workspace}, m_name{name}, m_aspect{aspect}, m_preparation{std::move(preparation)},
      m_start{edited(workspace.document().draft(), m_preparation)}, m_shown{m_start}
{
    workspace.document().preview(m_shown);
}

EditGesture::~EditGesture()
{
    unlessOutOfMemory([&] { m_workspace.document().endPreview(); });
}

void EditGesture::finish()
{
    auto& document = m_workspace.document();
    const auto selectionBefore = document.selection();
    document.commit(m_shown, m_name, m_aspect);
    if (hasSameContent(m_start.base(), document.scene())) {
        return;
    }
    for (const auto& edit : {m_preparation, m_shownEdit}) {
        if (edit) {
            document.noteDone(*edit, selectionBefore);
        }
    }
}

bool EditGesture::show(std::optional<Edit> edit)
{
    const LongWork work;
    try {
        m_shown = edited(m_start, edit);
        m_shownEdit = std::move(edit);
        m_workspace.document().preview(m_shown);
        return true;
    } catch (const std::exception& failure) {
        if (std::exchange(m_lastFailure, failure.what()) != failure.what()) {
            emit m_workspace.failed(fromUtf8(m_lastFailure));
        }
        return false;
    }
}

} // namespace brushback
