#pragma once

#include <QLabel>

namespace brushback {

/// A line of plain text whose changes cost no new layout of the window, as those of a bare QLabel do.
class SteadyLabel : public QWidget {
public:
    /// It keeps room for `sample`. `name` is the inner QLabel's object name.
    explicit SteadyLabel(const char* name, const QString& sample = {}) : m_label{new QLabel{this}}
    {
        m_label->setObjectName(name);
        m_label->setTextFormat(Qt::PlainText);
        setMinimumWidth(fontMetrics().horizontalAdvance(sample));
        setFixedHeight(fontMetrics().height() + 2);
    }

    void setText(const QString& text) { m_label->setText(text); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { m_label->resize(size()); }

private:
    QLabel* m_label;
};

} // namespace brushback
