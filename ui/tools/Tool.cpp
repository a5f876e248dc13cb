#include "tools/Tool.h"

#include "app/Workspace.h"

namespace brushback {

Document& Tool::document() const
{
    return m_workspace.document();
}

const Level& Tool::level() const
{
    return m_workspace.level();
}

} // namespace brushback
