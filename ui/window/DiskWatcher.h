#pragma once

#include "app/Workspace.h"

#include <QTimer>

namespace brushback {

class Banners;

/// Watches the map's file and its journal, and raises the banners that they call for.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Workspace& workspace, Banners& banners);

signals:
    void openWanted(const QString& map);

private:
    void poll();
    void greetDocument();
    void offerInterruptedMaps();
    void showState();
    void showPause(const UndoPaused& pause);
    std::function<void()> attempting(const std::function<void(MapDocument&)>& action) const;

    Workspace& m_workspace;
    Banners& m_banners;
    QTimer m_timer;
    FileStamp m_lastStamp;
    std::optional<StepId> m_pausedAt;
};

} // namespace brushback
