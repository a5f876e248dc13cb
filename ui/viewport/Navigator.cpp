#include "viewport/Navigator.h"

#include "app/Preferences.h"

#include <QGuiApplication>

#include <algorithm>
#include <utility>

namespace brushback {

Navigator::Navigator(Camera& camera) : m_camera{camera}
{
    m_flyTimer.setInterval(8);
    connect(&m_flyTimer, &QTimer::timeout, this, &Navigator::fly);
}

void Navigator::beginDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, const QPointF& pixel,
                          const Vec3& pivot)
{
    if (m_camera.isFlat() || button == Qt::MiddleButton) {
        m_drag = Drag::Pan;
    } else {
        m_drag = modifiers.testFlag(Qt::AltModifier) ? Drag::Orbit : Drag::Look;
    }
    m_lastPixel = pixel;
    m_pivot = pivot;
}

void Navigator::dragTo(const QPointF& pixel)
{
    const auto pixels = pixel - std::exchange(m_lastPixel, pixel);
    if (m_drag == Drag::Pan) {
        const double unitsPerPixel = m_camera.isFlat() ? 1 / m_camera.zoom : 1;
        m_camera.position += (m_camera.up() * pixels.y() - m_camera.right() * pixels.x()) * unitsPerPixel;
    } else if (m_drag == Drag::Orbit) {
        const auto offset = (m_camera.position - m_pivot) * Mat3{m_camera.forward(), m_camera.right(), m_camera.up()};
        turn(pixels);
        m_camera.position = m_pivot + Mat3{m_camera.forward(), m_camera.right(), m_camera.up()} * offset;
    } else {
        turn(pixels);
    }
    emit moved();
}

void Navigator::wheel(double notches, const QPointF& pixel)
{
    constexpr double unitsPerNotch = 48;
    if (m_camera.isFlat()) {
        const auto anchor = m_camera.rayThrough(pixel).origin;
        m_camera.zoom = std::clamp(m_camera.zoom * std::pow(1.25, notches), 0.0005, 256.0);
        m_camera.position += anchor - m_camera.rayThrough(pixel).origin;
    } else {
        m_camera.position += m_camera.forward() * (notches * unitsPerNotch);
    }
    emit moved();
}

bool Navigator::setKey(int key, bool isDown)
{
    if (!m_bindings) {
        m_bindings.emplace();
        for (std::ptrdiff_t index = 0; const auto& held : flyKeys) {
            for (const auto& bound : preferences::shortcuts(held.id, {held.standard})) {
                m_bindings->insert(bound, index);
            }
            ++index;
        }
    }
    if (!m_bindings->contains(key) || m_camera.isFlat()) {
        return false;
    }
    fly();
    if (isDown) {
        m_keysDown.insert(m_bindings->value(key));
    } else {
        m_keysDown.remove(m_bindings->value(key));
    }
    m_keysDown.isEmpty() ? m_flyTimer.stop() : m_flyTimer.start();
    return true;
}

void Navigator::stop()
{
    m_bindings.reset();
    m_keysDown.clear();
    m_flyTimer.stop();
    endDrag();
}

void Navigator::turn(const QPointF& pixels)
{
    constexpr double degreesPerPixel = 0.3;
    m_camera.yaw -= pixels.x() * degreesPerPixel;
    m_camera.pitch = std::clamp(m_camera.pitch - pixels.y() * degreesPerPixel, -89.0, 89.0);
}

void Navigator::fly()
{
    const double seconds = m_sinceLastFlight.isValid() ? static_cast<double>(m_sinceLastFlight.elapsed()) / 1000 : 0;
    m_sinceLastFlight.start();
    if (m_keysDown.isEmpty()) {
        return;
    }
    const auto along = [&](int pair) {
        return (m_keysDown.contains(2L * pair) ? 1.0 : 0) - (m_keysDown.contains(2L * pair + 1) ? 1.0 : 0);
    };
    const double unitsPerSecond = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 1500 : 500;
    m_camera.position += (m_camera.forward() * along(0) + m_camera.right() * along(1) + unitVector(2) * along(2)) *
                         (unitsPerSecond * std::min(seconds, 0.2));
    emit moved();
}

} // namespace brushback
