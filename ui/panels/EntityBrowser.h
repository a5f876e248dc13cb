#pragma once

#include "app/Workspace.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QPlainTextEdit;

namespace brushback {

/// The classes of the entity definitions, to search and to place.
class EntityBrowser : public QWidget {
    Q_OBJECT

public:
    explicit EntityBrowser(Workspace& workspace);

signals:
    void chosen(const brushback::EntityClass& definition);

private:
    void refresh();
    void applySearch();
    const EntityClass* definitionOf(const QListWidgetItem* item) const;

    Workspace& m_workspace;
    std::shared_ptr<const Definitions> m_definitions;
    QLineEdit* m_search;
    QListWidget* m_list;
    QPlainTextEdit* m_help;
};

} // namespace brushback
