#pragma once

#include "viewport/Camera.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace brushback {

/// Moves a camera by the mouse and the fly keys.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(Camera& camera);

    /// `pivot` is the point under the pointer, which an orbit goes around.
    void beginDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, const QPointF& pixel, const Vec3& pivot);
    void dragTo(const QPointF& pixel);
    void endDrag() { m_drag = Drag::None; }
    bool isDragging() const { return m_drag != Drag::None; }

    void wheel(double notches, const QPointF& pixel);

    /// Returns whether it is a fly key.
    bool setKey(int key, bool isDown);
    void stop();

signals:
    void moved();

private:
    enum class Drag : std::uint8_t { None, Look, Orbit, Pan };

    void turn(const QPointF& pixels);
    void fly();

    Camera& m_camera;
    Drag m_drag = Drag::None;
    QPointF m_lastPixel;
    Vec3 m_pivot{0};
    QSet<int> m_keysDown;
    QTimer m_flyTimer;
    QElapsedTimer m_sinceLastFlight;
};

} // namespace brushback
