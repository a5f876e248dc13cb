#pragma once

#include <QPlainTextEdit>

namespace brushback {

/// Lines of output. Each has a tone rather than a colour, so all of them stay readable when the theme changes.
class LogView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Quiet, Error };

    /// The oldest lines make room for those beyond `mostLines`.
    explicit LogView(int mostLines);

    /// One line or several. The view follows them unless the user has scrolled back.
    void append(const QString& text, Tone tone = Tone::Plain);

protected:
    void changeEvent(QEvent* event) override;

private:
    QTextCharFormat formatOf(Tone tone) const;
};

} // namespace brushback
