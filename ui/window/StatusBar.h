#pragma once

#include <QStatusBar>

class QProgressBar;

namespace brushback {

class SteadyLabel;
class Workspace;

/// What is selected, the grid, and the steps and memory that the history holds.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(const Workspace& workspace);

private:
    void showSelection();
    void showGrid();
    void showOpenBlock();
    void showHistory();

    const Workspace& m_workspace;
    SteadyLabel* m_selection;
    SteadyLabel* m_grid;
    SteadyLabel* m_history;
    QProgressBar* m_memory;
};

} // namespace brushback
