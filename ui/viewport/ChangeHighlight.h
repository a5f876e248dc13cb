#pragma once

#include "app/Workspace.h"
#include "render/WorldPainter.h"

#include <QElapsedTimer>
#include <QTimer>

namespace brushback {

/// Lights up, for a moment, what an undo or a redo has changed.
class ChangeHighlight : public QObject {
    Q_OBJECT

public:
    ChangeHighlight();

    void show(const Level& level, const ChangeSet& changes);
    void clear();

    /// Ascending.
    const NodeIds& nodes() const { return m_nodes; }
    /// Fades from 1 to 0.
    double strength() const;
    /// Whether the change has a place, and whether that is in view.
    bool hasPlace() const { return !m_places.empty(); }
    bool isSeenBy(const Camera& camera) const;

    /// Outlines what has gone.
    void paint(WorldPainter& world) const;

signals:
    void faded();

private:
    NodeIds m_nodes;
    std::vector<Box> m_places;
    std::size_t m_goneCount = 0;
    QElapsedTimer m_age;
    QTimer m_timer;
};

} // namespace brushback
