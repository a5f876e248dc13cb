#pragma once

#include "panels/outliner/OutlinerModel.h"

#include <QTimer>
#include <QWidget>

class QItemSelection;
class QTreeView;

namespace brushback {

/// Layers, groups, entities and brushes. Its selection is the document's.
class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinerPanel(Workspace& workspace);
    QSize sizeHint() const override { return {250, 400}; }

signals:
    void menuWanted(const QPoint& globalPoint);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSelection(bool reveals);
    void takeSelection(const QItemSelection& selected, const QItemSelection& deselected);
    void selectListed();
    void dropUnlisted();
    void activate(const QModelIndex& index);

    Workspace& m_workspace;
    OutlinerModel m_model;
    QTreeView* m_view;
    /// The view's selection changes for other reasons than the user's, too.
    bool m_isFollowing = false;
    /// Opened to show a selection, and closed again for the next.
    QList<QPersistentModelIndex> m_revealed;
    QTimer m_selectionTimer;
};

} // namespace brushback
