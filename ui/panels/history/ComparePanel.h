#pragma once

#include "panels/history/ChangesModel.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeView;

namespace brushback {

class Workspace;

/// Lists what a comparison has found, and brings objects back from it. It shows only while there is one.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Workspace& workspace);

private:
    void refresh();
    void followChoice();
    void frame(const QModelIndex& index);
    NodeIds chosen(bool mustBeInBase) const;

    Workspace& m_workspace;
    ChangesModel m_model;
    QLabel* m_summary;
    QTreeView* m_list;
    QPushButton* m_bringBack;
};

} // namespace brushback
