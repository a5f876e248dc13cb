#include "tools/Tool.h"

#include "app/Workspace.h"

namespace brushback {

Document& Tool::document() const
{
    return m_workspace.document();
}

} // namespace brushback
