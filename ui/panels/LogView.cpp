#include "panels/LogView.h"

#include "app/Colours.h"
#include "app/Theme.h"

#include <QScrollBar>
#include <QTextBlock>

#include <array>

namespace brushback {
namespace {

constexpr int toneProperty = QTextFormat::UserProperty;

LogView::Tone toneOf(const QTextBlock& line)
{
    return static_cast<LogView::Tone>(QTextCursor{line}.charFormat().intProperty(toneProperty));
}

} // namespace

LogView::LogView(int mostLines)
{
    setReadOnly(true);
    setMaximumBlockCount(mostLines);
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(40);
}

void LogView::append(const QString& text, Tone tone)
{
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    const auto kept = text.count('\n') > maximumBlockCount() ? text.section('\n', -maximumBlockCount()) : text;
    QTextCursor end{document()};
    end.movePosition(QTextCursor::End);
    end.insertText(document()->isEmpty() ? kept : '\n' + kept, formatOf(tone));
    if (isAtEnd) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    }
}

void LogView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange) {
        return;
    }
    QTextCursor cursor{document()};
    cursor.beginEditBlock();
    for (auto line = document()->begin(); line.isValid(); line = line.next()) {
        cursor.setPosition(line.position());
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.setCharFormat(formatOf(toneOf(line)));
    }
    cursor.endEditBlock();
}

QTextCharFormat LogView::formatOf(Tone tone) const
{
    const std::array inks{palette().text().color(), palette().placeholderText().color(), onPanel(colours::error)};
    QTextCharFormat format;
    format.setForeground(inks.at(static_cast<std::size_t>(tone)));
    format.setProperty(toneProperty, static_cast<int>(tone));
    return format;
}

} // namespace brushback
