#include "panels/LevelCheck.h"

#include <QEvent>
#include <QWidget>

namespace brushback {

LevelCheck::LevelCheck(Workspace& workspace, QWidget& panel, Work work)
    : m_workspace{workspace}, m_panel{panel}, m_work{std::move(work)}
{
    m_timer.setInterval(250);
    connect(&m_timer, &QTimer::timeout, this, &LevelCheck::poll);
    connect(&workspace, &Workspace::historyUpdated, &m_timer, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::visibilityUpdated, &m_timer, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        m_result = {};
        m_scene = {};
    });
    panel.installEventFilter(this);
}

void LevelCheck::setEnabled(bool isOn)
{
    m_isEnabled = isOn;
    restart();
}

bool LevelCheck::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        restart(); // a file that the level names may have come or gone
    }
    return false;
}

void LevelCheck::restart()
{
    m_scene = {};
    m_timer.start();
    poll();
}

void LevelCheck::poll()
{
    if (m_result.valid()) {
        if (m_result.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            return;
        }
        try {
            m_result.get()();
        } catch (const std::exception& failure) {
            emit m_workspace.failed(QString::fromUtf8(failure.what()));
        }
    }
    const auto& document = m_workspace.document();
    const auto& definitions = document.tree().definitions();
    const bool isCurrent =
        m_scene.isKnownEqual(document.scene()) && definitions == m_definitions && document.textures() == m_textures;
    if (!m_isEnabled || m_panel.visibleRegion().isEmpty() || document.isInBlock() || m_workspace.gesture() != nullptr ||
        isCurrent) {
        return;
    }
    m_scene = document.scene();
    m_definitions = definitions;
    m_textures = document.textures();
    m_result = std::async(std::launch::async, m_work, Subject{document.tree(), m_textures, document.file().location()});
}

} // namespace brushback
