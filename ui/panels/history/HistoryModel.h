#pragma once

#include "app/Workspace.h"
#include "panels/history/StepGraph.h"

#include <QAbstractTableModel>
#include <QTimer>

#include <deque>

namespace brushback {

/// The steps as rows, oldest first. It holds only their ids; a row is read when it is shown.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Graph, Name, Time, Size, ColumnCount };

    struct Filter {
        QString text;
        /// Only steps that changed one of these.
        std::optional<Selection> nodes;

        bool isEmpty() const { return text.isEmpty() && !nodes; }
    };

    explicit HistoryModel(const Workspace& workspace);

    /// Catches up with the history. Only the loss of the newest step resets the model.
    void refresh();
    /// The search runs between events, and adds rows as it finds them.
    void setFilter(Filter filter);

    StepId stepAt(int row) const { return m_rows.at(static_cast<std::size_t>(row)); }
    /// Invalid if the step is not listed.
    QModelIndex indexOf(StepId step) const;
    QStringList checkpointsAt(StepId step) const { return m_checkpoints.values(step); }
    void paintGraph(QPainter& painter, const QRect& rect, int row) const;
    int graphWidth() const { return m_graph.width(); }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const History& history() const { return m_workspace.document().history(); }
    void restart();
    void renewOldestRows();
    void appendRows();
    bool passes(StepId step);
    QString labelOf(StepId step, const std::optional<StepInfo>& info) const;

    const Workspace& m_workspace;
    std::deque<StepId> m_rows;
    /// The steps of the tree up to here have been looked at.
    StepId m_lastSeen = StepId::Start;
    std::optional<StepId> m_oldest;

    Filter m_filter;
    Table m_lastSearched;
    QTimer m_searchTimer;

    StepGraph m_graph;
    QMultiMap<StepId, QString> m_checkpoints;
    std::set<StepId> m_saves;
};

} // namespace brushback
