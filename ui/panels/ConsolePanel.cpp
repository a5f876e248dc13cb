#include "panels/ConsolePanel.h"

#include "app/Workspace.h"
#include "panels/LogView.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>

namespace brushback {

ConsolePanel::ConsolePanel(Workspace& workspace) : m_workspace{workspace}, m_log{new LogView}, m_input{new QLineEdit}
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_log->setObjectName("consoleLog");
    m_log->setPlaceholderText(
        tr("What the editor has done, and what commands print, shows here. F1 lists the controls."));
    m_input->setObjectName("consoleInput");
    m_input->setPlaceholderText(tr("Type a command, or help"));
    m_input->installEventFilter(this);
    setFocusProxy(m_input);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_log);
    layout->addWidget(m_input);

    connect(m_input, &QLineEdit::returnPressed, this, &ConsolePanel::runInput);
    connect(&workspace, &Workspace::printed, this, [this](const QString& text) { m_log->append(text); });
    connect(&workspace, &Workspace::failed, this,
            [this](const QString& message) { m_log->append(message, LogView::Tone::Error); });
}

bool ConsolePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& press = static_cast<const QKeyEvent&>(*event);
    if (event->type() == QEvent::ShortcutOverride) {
        // With nothing typed, there is no typing to undo, and the keys go to the level.
        return m_input->text().isEmpty() && !m_input->isUndoAvailable() && !m_input->isRedoAvailable() &&
               press.modifiers().testFlag(Qt::ControlModifier) &&
               (press.key() == Qt::Key_Z || press.key() == Qt::Key_Y);
    }
    if (press.key() != Qt::Key_Up && press.key() != Qt::Key_Down) {
        return false;
    }
    if (m_recalled == m_earlierInput.size()) {
        m_draft = m_input->text();
    }
    m_recalled = std::clamp<qsizetype>(m_recalled + (press.key() == Qt::Key_Up ? -1 : 1), 0, m_earlierInput.size());
    m_input->setText(m_earlierInput.value(m_recalled, m_draft));
    return true;
}

void ConsolePanel::runInput()
{
    const auto line = m_input->text().trimmed();
    m_input->setText({});
    if (!line.isEmpty()) {
        m_earlierInput.append(line);
        m_recalled = m_earlierInput.size();
        m_log->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        m_log->append("> " + line, LogView::Tone::Quiet);
        m_workspace.run(line);
    }
}

} // namespace brushback
