#include "tools/Toolbox.h"

#include "app/Workspace.h"

namespace brushback {

Toolbox::Toolbox(Workspace& workspace)
    : pivot{workspace}, clip{workspace}, rotate{workspace, pivot}, m_workspace{workspace}, m_none{workspace},
      m_corners{workspace}, m_scale{workspace, pivot}
{
    connect(&workspace, &Workspace::documentReplaced, this, [this] { use(ToolKind::None); });
}

Tool& Toolbox::current()
{
    const std::array<Tool*, 7> tools{&m_none, &clip, &m_corners, &m_corners, &m_corners, &rotate, &m_scale};
    return *tools[number(m_kind)];
}

void Toolbox::use(ToolKind kind)
{
    m_workspace.cancelGesture();
    if (current().holdsHandles()) {
        dropHandles();
    }
    if (kind != ToolKind::Rotate && kind != ToolKind::Scale) {
        pivot.place(std::nullopt);
    }
    m_kind = kind;
    m_corners.setPart(kind == ToolKind::Edges   ? BrushPart::Edge
                      : kind == ToolKind::Faces ? BrushPart::Face
                                                : BrushPart::Vertex);
    emit toolChanged();
    emit m_workspace.overlaysUpdated();
}

bool Toolbox::backOut()
{
    if (m_kind == ToolKind::None) {
        return false;
    }
    current().holdsHandles() ? dropHandles() : use(ToolKind::None);
    return true;
}

void Toolbox::dropHandles()
{
    m_workspace.document().previewSelection(m_workspace.document().selection().withHandles({}));
}

} // namespace brushback
