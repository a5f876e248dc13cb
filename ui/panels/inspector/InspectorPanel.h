#pragma once

#include "panels/inspector/KeysModel.h"

#include <QTimer>
#include <QWidget>

class QPlainTextEdit;
class QTableView;

namespace brushback {

class CellTyping;
class SteadyLabel;
class ValueEditors;

/// The keys of the selected entities, or of the world.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace);
    QSize sizeHint() const override { return {330, 400}; }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void goToNamedKey();
    void showCurrentKey();
    void removeCurrentKey();

    Workspace& m_workspace;
    KeysModel m_model;
    SteadyLabel* m_title;
    QTableView* m_table;
    CellTyping* m_typing;
    ValueEditors* m_editors;
    QPlainTextEdit* m_help;
    QTimer m_refreshTimer;
    /// A key that the user has just named, and the cell that is to be current once it has a row.
    std::optional<std::pair<std::string, KeysModel::Column>> m_namedKey;
};

} // namespace brushback
