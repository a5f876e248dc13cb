#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace brushback {

class Workspace;

/// What is selected, the grid, and the steps and memory that the history holds.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(const Workspace& workspace);

private:
    void showSelection();
    void showGrid();
    void showHistory();

    const Workspace& m_workspace;
    QLabel* m_selection;
    QLabel* m_grid;
    QLabel* m_history;
    QProgressBar* m_memory;
};

} // namespace brushback
