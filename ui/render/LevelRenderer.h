#pragma once

#include "render/Camera.h"
#include "render/LevelBuffers.h"

#include <QOpenGLShaderProgram>

namespace brushback {

class Workspace;

/// Draws the level for every pane, from one set of buffers that their contexts share.
class LevelRenderer {
public:
    // These need a current context; draw() also needs a bound vertex array, which contexts cannot share.
    void update(Workspace& workspace, const NodeIds& highlighted);
    void draw(const Camera& camera, double gridSize, double highlightStrength);
    void releaseGraphics();

    void forgetLevel() { m_buffers.clear(); }
    /// Lets tests stand in for a lesser graphics card.
    void setLimits(const GraphicsLimits& limits);
    const LevelBuffers& buffers() const { return m_buffers; }
    /// In the last draw().
    std::size_t drawCallCount() const { return m_drawCallCount; }

private:
    /// Kept in step with level.vert.
    enum class Pass : std::uint8_t { Faces, Edges, FlatEdges, MarkedFill, MarkedEdges, GhostFill, GhostEdges };

    void drawGhosts(Pass pass, const QColor& colour, float opacity, const std::vector<Batch*>& batches);
    void drawPass(Pass pass, std::initializer_list<Primitives> kinds, const std::vector<Batch*>& batches);

    std::optional<GraphicsLimits> m_limits;
    LevelBuffers m_buffers;
    std::unique_ptr<QOpenGLShaderProgram> m_faceProgram;
    std::unique_ptr<QOpenGLShaderProgram> m_plainProgram;
    std::size_t m_drawCallCount = 0;
};

} // namespace brushback
