#include "window/Toast.h"

#include <QPainter>

namespace brushback {

Toast::Toast(QWidget* parent, QWidget* over) : QLabel{parent}, m_over{over}
{
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setContentsMargins(16, 8, 16, 8);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::pop(const QString& message, const QColor& accent)
{
    m_accent = accent;
    setText(fontMetrics().elidedText(message.simplified(), Qt::ElideRight, m_over->width() - 64));
    adjustSize();
    move(m_over->mapTo(parentWidget(), QPoint{(m_over->width() - width()) / 2, 14}));
    show();
    raise();
    update();
    // Long enough to read it.
    m_timer.start(static_cast<int>(1400 + 35 * text().size()));
}

void Toast::paintEvent(QPaintEvent* event)
{
    {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_accent);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    QLabel::paintEvent(event);
}

} // namespace brushback
