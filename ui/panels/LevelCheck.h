#pragma once

#include "app/Workspace.h"

#include <QTimer>

#include <future>

namespace brushback {

/// Work on the whole level for a panel. While that shows, it is done again, on another thread, after each pause.
class LevelCheck : public QObject {
    Q_OBJECT

public:
    struct Subject {
        Hierarchy tree;
        std::shared_ptr<const TextureCatalog> textures;
        MapLocation map;
    };
    /// What it returns is called on the window's thread.
    using Work = std::function<std::function<void()>(const Subject&)>;

    LevelCheck(Workspace& workspace, QWidget& panel, Work work);

    void setEnabled(bool isOn);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restart();
    void poll();

    Workspace& m_workspace;
    QWidget& m_panel;
    Work m_work;
    bool m_isEnabled = true;
    QTimer m_timer;
    /// What the last run was of.
    Scene m_scene;
    std::shared_ptr<const Definitions> m_definitions;
    std::shared_ptr<const TextureCatalog> m_textures;
    std::future<std::function<void()>> m_result;
};

} // namespace brushback
