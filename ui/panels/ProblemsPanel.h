#pragma once

#include "app/Workspace.h"
#include "edit/Problems.h"
#include "panels/LevelCheck.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace brushback {

/// What `brushback-cli check` finds, and the textures that cannot be shown.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);
    QSize sizeHint() const override { return {600, 110}; }

private:
    void showProblems();
    void selectChosen();

    Workspace& m_workspace;
    QListWidget* m_list;
    QLabel* m_summary;
    QPushButton* m_fix;
    std::vector<Problem> m_problems;
    LevelCheck m_check;
};

} // namespace brushback
