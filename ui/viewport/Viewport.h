#pragma once

#include "tools/MouseTool.h"
#include "viewport/Navigator.h"

#include <QOpenGLWidget>

class QOpenGLVertexArrayObject;

namespace brushback {

class ChangeHighlight;
class LevelRenderer;

/// One pane. It draws through the shared renderer, and hands input to its navigator and its tools.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, LevelRenderer& renderer, const ChangeHighlight& highlight, ViewKind kind);
    ~Viewport() override;

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    /// Each kind of view keeps its own camera.
    void setKind(ViewKind kind);

    /// Sets every camera for a level that has just been opened.
    void showLevel(const Camera& eye, const Box& bounds);
    void frame(const Box& bounds);
    /// Brings the renderer up to date, as the next frame would.
    void updateBuffers();
    /// Where the pointer is, or the middle if it is elsewhere.
    QPointF aim() const { return underMouse() ? m_lastPixel : QRectF{rect()}.center(); }

signals:
    void activated();
    /// A right click that did not move the camera.
    void menuWanted(const QPointF& pixel);

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Pointer pointerAt(const QPointF& pixel, Qt::KeyboardModifiers modifiers);
    void movePointer(const QPointF& pixel, Qt::KeyboardModifiers modifiers);
    bool handleModifier(const QKeyEvent& event);

    Workspace& m_workspace;
    LevelRenderer& m_renderer;
    const ChangeHighlight& m_highlight;
    Camera m_camera;
    std::array<Camera, 4> m_otherCameras;
    /// Framed again when the pane changes size, until the user moves the camera.
    Box m_framedBounds;
    Navigator m_navigator{m_camera};
    MouseTool m_tool{m_workspace, m_camera};
    QPointF m_lastPixel;
    std::optional<QPointF> m_rightClick;
    int m_heldKey = 0;
    std::unique_ptr<QOpenGLVertexArrayObject> m_vertexArray;
};

} // namespace brushback
