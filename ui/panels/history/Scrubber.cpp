#include "panels/history/Scrubber.h"

#include "app/Workspace.h"

#include <QKeyEvent>

namespace brushback {

Scrubber::Scrubber(Workspace& workspace) : QSlider{Qt::Horizontal}, m_workspace{workspace}
{
    setFocusPolicy(Qt::WheelFocus); // so that a value being typed is stored before the level changes
    setToolTip(tr("Drag to scrub through the history. Escape goes back."));
    connect(this, &QSlider::valueChanged, this, &Scrubber::slide);
}

void Scrubber::refresh()
{
    const auto& history = m_workspace.document().history();
    if (m_trip && m_trip->second != history.current()) {
        m_trip.reset();
    }
    const auto depth = static_cast<int>(history.tree().undoDepth(history.current()));
    const QSignalBlocker blocker{this};
    setMaximum(depth + static_cast<int>(history.tree().redoDepth(history.current())));
    setValue(depth);
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    m_trip.reset();
    QSlider::mousePressEvent(event);
}

void Scrubber::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || !m_trip) {
        QSlider::keyPressEvent(event);
        return;
    }
    const auto home = m_trip->first;
    // Letting go for the user keeps the rest of the drag from moving it again.
    QMouseEvent release{QEvent::MouseButtonRelease, {}, {}, Qt::LeftButton, Qt::NoButton, Qt::NoModifier};
    mouseReleaseEvent(&release);
    m_workspace.attempt([&] { m_workspace.document().slideTo(home); });
    m_trip.reset();
    refresh();
}

void Scrubber::focusOutEvent(QFocusEvent* event)
{
    m_trip.reset();
    QSlider::focusOutEvent(event);
}

void Scrubber::slide(int depth)
{
    auto& document = m_workspace.document();
    const auto& tree = document.history().tree();
    const auto from = document.history().current();
    const auto undoDepth = static_cast<std::ptrdiff_t>(tree.undoDepth(from));
    const auto target = tree.walk(from, std::min(depth - undoDepth, static_cast<std::ptrdiff_t>(tree.redoDepth(from))));
    m_trip = {m_trip ? m_trip->first : from, target};
    m_workspace.attempt([&] { document.slideTo(target); });
}

} // namespace brushback
