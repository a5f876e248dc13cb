#include "panels/LogView.h"

#include "app/Colours.h"
#include "app/Theme.h"

#include <QScrollBar>
#include <QTextBlock>

#include <array>

namespace brushback {
namespace {

constexpr int toneProperty = QTextFormat::UserProperty;

} // namespace

LogView::LogView(std::optional<QRegularExpression> links) : m_links{std::move(links)}
{
    setReadOnly(true);
    setMaximumBlockCount(mostLines);
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(40);
    viewport()->setMouseTracking(true);
}

void LogView::append(const QString& text, Tone tone)
{
    const bool isAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    const auto kept = text.count('\n') > maximumBlockCount() ? text.section('\n', -maximumBlockCount()) : text;
    QTextCursor end{document()};
    end.movePosition(QTextCursor::End);
    if (!document()->isEmpty()) {
        end.insertBlock();
    }
    qsizetype done = 0;
    for (const auto& match : m_links ? m_links->globalMatch(kept) : QRegularExpressionMatchIterator{}) {
        auto link = formatOf(Tone::Link);
        link.setAnchor(true);
        link.setAnchorHref(match.captured(1));
        link.setFontUnderline(true);
        end.insertText(kept.mid(done, match.capturedStart() - done), formatOf(tone));
        end.insertText(match.captured(), link);
        done = match.capturedEnd();
    }
    end.insertText(kept.mid(done), formatOf(tone));
    if (isAtEnd) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    }
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(anchorAt(event->pos()).isEmpty() ? Qt::IBeamCursor : Qt::PointingHandCursor);
}

void LogView::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const auto target = anchorAt(event->pos());
    if (event->button() == Qt::LeftButton && !target.isEmpty() && !textCursor().hasSelection()) {
        emit linkClicked(target);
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
        for (const auto& range : line.textFormats()) {
            cursor.setPosition(line.position() + range.start);
            cursor.setPosition(line.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(formatOf(static_cast<Tone>(range.format.intProperty(toneProperty))));
        }
    }
    cursor.endEditBlock();
}

QTextCharFormat LogView::formatOf(Tone tone) const
{
    const std::array inks{palette().text().color(), palette().placeholderText().color(), palette().link().color(),
                          onPanel(colours::link), onPanel(colours::error)};
    QTextCharFormat format;
    format.setForeground(inks.at(static_cast<std::size_t>(tone)));
    format.setProperty(toneProperty, static_cast<int>(tone));
    return format;
}

} // namespace brushback
