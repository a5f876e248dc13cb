#pragma once

#include <QPlainTextEdit>
#include <QRegularExpression>

#include <optional>

namespace brushback {

/// Lines of output. Each has a tone rather than a colour, so all of them stay readable when the theme changes.
class LogView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Quiet, Link, Success, Error };

    /// The oldest lines make room for newer ones.
    static constexpr int mostLines = 5000;

    /// What matches `links` can be clicked. Its first group is the link's target.
    explicit LogView(std::optional<QRegularExpression> links = std::nullopt);

    /// One line or several. The view follows them unless the user has scrolled back.
    void append(const QString& text, Tone tone = Tone::Plain);

signals:
    void linkClicked(const QString& target);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QTextCharFormat formatOf(Tone tone) const;

    std::optional<QRegularExpression> m_links;
};

} // namespace brushback
