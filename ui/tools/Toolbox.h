#pragma once

#include "geometry/Primitives.h"
#include "tools/ClipTool.h"
#include "tools/CornerTool.h"
#include "tools/RotateTool.h"
#include "tools/ScaleTool.h"

#include <QObject>

namespace brushback {

enum class ToolKind : std::uint8_t { None, Clip, Vertices, Edges, Faces, Rotate, Scale };

/// The tools, their options, and which one is in use.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Workspace& workspace);

    ToolKind kind() const { return m_kind; }
    Tool& current();
    void use(ToolKind kind);
    /// Lets go of the handles, or else of the tool. Returns false if there is neither.
    bool backOut();

    /// What a drag draws while nothing is selected.
    Primitive shape = Primitive::Box;
    int segments = 8;
    Pivot pivot;
    ClipTool clip;
    RotateTool rotate;

signals:
    void toolChanged();

private:
    void dropHandles();

    Workspace& m_workspace;
    ToolKind m_kind = ToolKind::None;
    Tool m_none;
    CornerTool m_corners;
    ScaleTool m_scale;
};

} // namespace brushback
