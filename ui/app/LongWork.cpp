#include "app/LongWork.h"

#include <QApplication>
#include <QProgressDialog>

namespace brushback {

LongWork::LongWork()
{
    m_clock.start();
}

LongWork::~LongWork()
{
    for (const auto& window : m_frozen) {
        if (window) {
            window->setUpdatesEnabled(true);
        }
    }
}

bool LongWork::eventFilter(QObject* watched, QEvent* event)
{
    const auto* widget = qobject_cast<QWidget*>(watched);
    const bool isOwn =
        widget != nullptr ? widget->window() == m_progress.get() : watched->inherits("QAbstractAnimationTimer");
    switch (event->type()) {
    case QEvent::Close:
        event->ignore();
        return true;
    case QEvent::FocusOut: // which would cancel the gesture that may be at work
        return true;
    case QEvent::Show:  // on which panels read the document
    case QEvent::Timer: // they stay due
        return !isOwn;
    default:
        return false;
    }
}

void LongWork::beat()
{
    if (m_clock.elapsed() < m_nextBeat) {
        return;
    }
    if (!m_progress) {
        for (auto* window : QApplication::topLevelWidgets()) {
            if (window->isVisible() && window->updatesEnabled()) {
                m_frozen.emplace_back(window)->setUpdatesEnabled(false);
            }
        }
        m_progress = std::make_unique<QProgressDialog>(QString{}, QString{}, 0, 0, nullptr, Qt::ToolTip);
        if (const auto* active = QApplication::activeWindow()) {
            m_progress->adjustSize();
            m_progress->move(active->geometry().center() - m_progress->rect().center());
        }
        m_progress->show();
    }
    m_progress->setLabelText(tr("Working: %1 s").arg(static_cast<double>(m_clock.elapsed()) / 1000, 0, 'f', 1));
    qApp->installEventFilter(this);
    QApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    qApp->removeEventFilter(this);
    m_nextBeat = m_clock.elapsed() + 100;
}

} // namespace brushback
