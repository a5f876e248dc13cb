#pragma once

#include "app/Actions.h"
#include "render/Camera.h"

#include <QElapsedTimer>
#include <QKeySequence>
#include <QSet>
#include <QTimer>

namespace brushback {

/// Moves a camera by the mouse and the fly keys.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// By name, with their standard keys: forward and back, right and left, up and down.
    static constexpr std::array<HeldKey, 6> flyKeys{{{"fly-forward", "Fly Forward", Qt::Key_W},
                                                     {"fly-back", "Fly Back", Qt::Key_S},
                                                     {"fly-right", "Fly Right", Qt::Key_D},
                                                     {"fly-left", "Fly Left", Qt::Key_A},
                                                     {"fly-up", "Fly Up", Qt::Key_Q},
                                                     {"fly-down", "Fly Down", Qt::Key_X}}};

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
    /// Both hold indices into flyKeys. The bindings are read again after the pane has lost the keyboard.
    std::optional<QHash<QKeySequence, std::ptrdiff_t>> m_bindings;
    QSet<std::ptrdiff_t> m_keysDown;
    QTimer m_flyTimer;
    QElapsedTimer m_sinceLastFlight;
};

} // namespace brushback
