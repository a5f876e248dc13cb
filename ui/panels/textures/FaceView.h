#pragma once

#include "app/Workspace.h"

#include <QWidget>

namespace brushback {

/// One face, seen squarely from outside, on its texture. A drag shifts the textures of all selected faces; with the
/// right button or Ctrl, it turns them.
class FaceView : public QWidget {
    Q_OBJECT

public:
    explicit FaceView(Workspace& workspace);

    void setFace(std::optional<FaceId> face);
    QSize sizeHint() const override { return {200, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Layout {
        QPolygonF outline;
        QTransform texelOfPixel;
        QBrush texture;
        /// 1 if a growing rotation turns the image anticlockwise here, and otherwise -1.
        double handedness = 1;
    };
    class Drag;

    std::optional<Layout> layOut() const;

    Workspace& m_workspace;
    std::optional<FaceId> m_face;
};

} // namespace brushback
