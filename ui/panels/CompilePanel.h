#pragma once

#include "app/Workspace.h"
#include "compile/Compilation.h"

#include <QTimer>
#include <QWidget>

#include <future>

class QComboBox;
class QLabel;
class QPushButton;

namespace brushback {

class LogView;

/// Runs a compile profile of the level's game, and shows what its programs print.
class CompilePanel : public QWidget {
    Q_OBJECT

public:
    CompilePanel(Workspace& workspace, QAction& editGames);
    ~CompilePanel() override;

    void start();
    QSize sizeHint() const override { return {600, 110}; }

signals:
    void leaked(const brushback::Path& pointFile);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listProfiles();
    void poll();
    void showLine(unsigned line);

    Workspace& m_workspace;
    QComboBox* m_profiles;
    QPushButton* m_run;
    QPushButton* m_stop;
    LogView* m_output;
    QLabel* m_progress;
    QTimer m_timer;
    /// The last one of this level.
    std::shared_ptr<const Compilation> m_compilation;
    std::mutex m_mutex;
    QStringList m_unshown;
    QString m_latestProgress;
    std::stop_source m_stopSource;
    std::future<void> m_result;
};

} // namespace brushback
