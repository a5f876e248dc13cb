#pragma once

#include "panels/history/HistoryModel.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QTableView;

namespace brushback {

class CheckpointStrip;
class Scrubber;

/// Every step, to travel to, compare with or take from.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    HistoryPanel(Workspace& workspace, const std::function<QImage()>& takePicture);

    void askForCheckpoint();
    QSize sizeHint() const override { return {340, 400}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpTable();
    void refresh();
    void applyFilter();
    void goTo(StepId step);
    void compareSelected();
    void showMenu(StepId step, const QPoint& where);

    Workspace& m_workspace;
    HistoryModel m_model;
    QLineEdit* m_filterText;
    QCheckBox* m_onlySelection;
    QTableView* m_table;
    Scrubber* m_scrubber;
    CheckpointStrip* m_checkpoints;
    /// What was selected when the box was ticked. Going to a step changes the selection, but must not change the list.
    std::optional<Selection> m_watchedNodes;
    std::optional<StepId> m_shownCurrent;
    QTimer m_refreshTimer;
};

} // namespace brushback
