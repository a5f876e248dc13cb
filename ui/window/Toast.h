#pragma once

#include <QLabel>
#include <QTimer>

namespace brushback {

/// A line that shows for a moment at the top of another widget, and lets clicks through.
class Toast : public QLabel {
    Q_OBJECT

public:
    /// `over` must lie inside `parent`.
    Toast(QWidget* parent, QWidget* over);

    void pop(const QString& message, const QColor& accent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* m_over;
    QColor m_accent;
    QTimer m_timer;
};

} // namespace brushback
