#pragma once

#include "app/Workspace.h"
#include "editing/Problems.h"

#include <QTimer>
#include <QWidget>

#include <future>

class QLabel;
class QListWidget;
class QPushButton;

namespace brushback {

/// The checks of `brushback-cli check`. While it shows, it runs them again, on another thread, after each pause.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);
    QSize sizeHint() const override { return {600, 110}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void poll();
    void showProblems();
    void selectChosen();

    Workspace& m_workspace;
    QListWidget* m_list;
    QLabel* m_summary;
    QPushButton* m_fix;
    QTimer m_timer;
    /// What the last check was of.
    Scene m_scene;
    std::shared_ptr<const Definitions> m_definitions;
    std::vector<Problem> m_problems;
    std::future<std::vector<Problem>> m_check;
};

} // namespace brushback
