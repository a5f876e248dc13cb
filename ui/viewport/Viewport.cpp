#include "viewport/Viewport.h"

#include "app/Colours.h"
#include "app/Comparison.h"
#include "app/Typing.h"
#include "render/LevelRenderer.h"
#include "tools/Nudge.h"
#include "tools/Picking.h"
#include "tools/Toolbox.h"
#include "viewport/ChangeHighlight.h"
#include "viewport/EntityOverlay.h"
#include "viewport/Overlays.h"

#include <QApplication>
#include <QMouseEvent>
#include <QOpenGLVertexArrayObject>

#include <span>
#include <utility>

namespace brushback {

Viewport::Viewport(Workspace& workspace, LevelRenderer& renderer, const ChangeHighlight& highlight, ViewKind kind)
    : m_workspace{workspace}, m_renderer{renderer}, m_highlight{highlight}, m_camera{kind}
{
    auto surface = format();
    surface.setSamples(4);
    setFormat(surface);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(120, 90);
    connect(&m_navigator, &Navigator::moved, this, [this] {
        m_framedBounds = {};
        m_rightClick.reset();
        update();
    });
}

Viewport::~Viewport()
{
    makeCurrent();
    m_vertexArray.reset();
    m_renderer.releaseGraphics();
}

void Viewport::setCamera(const Camera& camera)
{
    m_camera = camera;
    m_camera.size = size();
    m_framedBounds = {};
    update();
}

void Viewport::setKind(ViewKind kind)
{
    m_otherCameras[static_cast<std::size_t>(m_camera.kind)] = m_camera;
    setCamera(m_otherCameras[static_cast<std::size_t>(kind)]);
}

void Viewport::showLevel(const Camera& eye, const Box& bounds)
{
    m_otherCameras = {eye, Camera{ViewKind::Top}, Camera{ViewKind::Front}, Camera{ViewKind::Side}};
    for (auto& camera : std::span{m_otherCameras}.subspan(1)) {
        camera.size = size();
        camera.frame(bounds);
    }
    setCamera(m_otherCameras[static_cast<std::size_t>(m_camera.kind)]);
    m_framedBounds = m_camera.isFlat() ? bounds : Box{};
}

void Viewport::frame(const Box& bounds)
{
    m_camera.frame(bounds);
    m_framedBounds = bounds;
    update();
}

void Viewport::updateBuffers()
{
    if (m_vertexArray) {
        makeCurrent();
        const QOpenGLVertexArrayObject::Binder binder{m_vertexArray.get()};
        m_renderer.update(m_workspace, m_highlight.nodes());
    }
}

bool Viewport::event(QEvent* event)
{
    // While a tool holds handles, Delete is for them and not for their brushes.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto& press = static_cast<QKeyEvent&>(*event);
        auto& tool = m_workspace.toolbox().current();
        if ((press.key() == Qt::Key_Delete || press.key() == Qt::Key_Backspace) && tool.holdsHandles()) {
            if (event->type() == QEvent::KeyPress && !press.isAutoRepeat()) {
                m_workspace.attempt([&] { tool.holdsHandles() ? tool.removeHandles() : void(); });
            }
            event->accept();
            return true;
        }
    }
    return QOpenGLWidget::event(event);
}

void Viewport::initializeGL()
{
    m_vertexArray = std::make_unique<QOpenGLVertexArrayObject>();
    m_vertexArray->create();
}

void Viewport::paintGL()
{
    const auto& level = m_workspace.level();
    QPainter painter{this};
    auto labelFont = font();
    labelFont.setPointSizeF(labelFont.pointSizeF() * 0.9);
    painter.setFont(labelFont);
    painter.fillRect(rect(), colours::viewBackground);
    painter.setRenderHint(QPainter::Antialiasing);
    WorldPainter world{painter, m_camera};
    paintGrid(world, m_workspace.grid());

    painter.beginNativePainting();
    m_vertexArray->bind();
    m_renderer.update(m_workspace, m_highlight.nodes());
    m_renderer.draw(m_camera, m_workspace.grid().size, m_highlight.strength());
    m_vertexArray->release();
    painter.endNativePainting();

    m_highlight.paint(world);
    paintEntities(world, level);
    paintLeak(world, m_workspace.leak());
    paintSelectionSize(world, m_workspace.selectionBounds());
    m_tool.paint(world);
    paintCaption(world, hasFocus());
}

void Viewport::resizeEvent(QResizeEvent* event)
{
    m_camera.size = size();
    if (!m_framedBounds.isEmpty()) {
        m_camera.frame(m_framedBounds);
    }
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    const auto pointer = pointerAt(event->position(), event->modifiers());
    if (event->button() == Qt::LeftButton) {
        m_tool.press(pointer);
    } else {
        m_rightClick =
            event->button() == Qt::RightButton && !m_tool.isPressed() ? std::optional{pointer.pixel} : std::nullopt;
        m_navigator.beginDrag(event->button(), event->modifiers(), pointer.pixel,
                              pointUnder(m_workspace.level(), m_camera, pointer.ray));
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton) {
        m_tool.markDoubleClick();
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (m_rightClick && (event->position() - *m_rightClick).manhattanLength() > 3) {
        m_rightClick.reset();
    }
    if (m_navigator.isDragging() && !m_rightClick) {
        m_navigator.dragTo(event->position());
    }
    movePointer(event->position(), event->modifiers());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_tool.release(pointerAt(event->position(), event->modifiers()));
    } else {
        m_navigator.endDrag();
        if (const auto pixel = std::exchange(m_rightClick, std::nullopt)) {
            emit menuWanted(*pixel);
        }
    }
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        // Unlike a click, the wheel leaves the keyboard in a field, whose value is for the present selection.
        if (finishTyping()) {
            m_tool.drill(pointerAt(event->position(), event->modifiers()), notches);
        }
    } else {
        m_navigator.wheel(notches, event->position());
    }
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    if (handleModifier(*event) ||
        (!event->modifiers().testFlag(Qt::ControlModifier) && m_navigator.setKey(event->key(), true))) {
        return;
    }
    const auto& selection = m_workspace.level().selection();
    if (!Nudge::isNudgeKey(event->key()) || m_tool.isPressed() || (selection.isEmpty() && selection.faces().empty())) {
        QOpenGLWidget::keyPressEvent(event);
        return;
    }
    if (!event->isAutoRepeat()) {
        m_workspace.finishGesture();
        m_workspace.attempt(
            [&] { m_workspace.beginGesture(Nudge::begin(m_workspace, m_camera, event->keyCombination())); });
        m_heldKey = event->key();
    }
    // After a cancel there is no gesture, and the key's repeats do nothing.
    if (auto* nudge = dynamic_cast<Nudge*>(m_workspace.gesture())) {
        nudge->repeat();
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || handleModifier(*event) || m_navigator.setKey(event->key(), false)) {
        return;
    }
    if (event->key() == m_heldKey && !m_tool.isPressed()) {
        m_workspace.finishGesture();
    }
}

void Viewport::enterEvent(QEnterEvent* /*event*/)
{
    // The keys follow the pointer from pane to pane, but are never taken from a text field.
    if (qobject_cast<Viewport*>(QApplication::focusWidget()) != nullptr && m_workspace.gesture() == nullptr) {
        setFocus();
    }
}

void Viewport::leaveEvent(QEvent* /*event*/)
{
    m_tool.leave();
    if (m_workspace.toolbox().kind() != ToolKind::None) {
        update();
    }
}

void Viewport::focusInEvent(QFocusEvent* event)
{
    emit activated();
    QOpenGLWidget::focusInEvent(event);
}

void Viewport::focusOutEvent(QFocusEvent* event)
{
    m_workspace.cancelGesture();
    m_tool.reset();
    m_navigator.stop();
    QOpenGLWidget::focusOutEvent(event);
}

Pointer Viewport::pointerAt(const QPointF& pixel, Qt::KeyboardModifiers modifiers)
{
    m_lastPixel = pixel;
    return {pixel, m_camera.rayThrough(pixel), modifiers};
}

void Viewport::movePointer(const QPointF& pixel, Qt::KeyboardModifiers modifiers)
{
    if (m_tool.move(pointerAt(pixel, modifiers))) {
        update();
    }
}

bool Viewport::handleModifier(const QKeyEvent& event)
{
    const auto modifier = event.key() == Qt::Key_Shift ? Qt::ShiftModifier
                          : event.key() == Qt::Key_Alt ? Qt::AltModifier
                                                       : Qt::NoModifier;
    if (modifier != Qt::NoModifier) {
        movePointer(m_lastPixel, event.modifiers().setFlag(modifier, event.type() == QEvent::KeyPress));
    }
    return modifier != Qt::NoModifier;
}

} // namespace brushback
