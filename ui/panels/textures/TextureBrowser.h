#pragma once

#include "edit/TextureUse.h"
#include "panels/LevelCheck.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QListView;
class QStringListModel;

namespace brushback {

/// The textures that the level can use. A click puts one on the selection, and on the brushes that are drawn next.
class TextureBrowser : public QWidget {
    Q_OBJECT

public:
    /// `sources` are the actions that bring more textures.
    TextureBrowser(Workspace& workspace, const QList<QAction*>& sources);

private:
    void refresh();
    void showCurrent();
    void showMenu(const QPoint& point);
    void applyTextureAt(const QModelIndex& index);

    Workspace& m_workspace;
    QLineEdit* m_search;
    QCheckBox* m_onlyInUse;
    QListView* m_list;
    QStringListModel* m_model;
    QStringList m_inUse;
    LevelCheck m_check;
};

} // namespace brushback
