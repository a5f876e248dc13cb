#pragma once

#include "scene/ChangeSet.h"

#include <QObject>

namespace brushback {

class Workspace;

/// Compares a step with what the views show, and follows that through edits and travel.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Workspace& workspace);

    /// With `shown`, the views go to that step until the comparison ends or the user moves on from there.
    void begin(StepId base, std::optional<StepId> shown = std::nullopt);
    void end();
    /// Takes the views back to where the user was working, and goes on comparing with that.
    void returnHome();
    bool isAway() const { return m_visit.has_value(); }

    /// From the base to the present; null if nothing is being compared. A new result is a new object.
    const std::shared_ptr<const ChangeSet>& changes() const { return m_changes; }
    StepId base() const { return m_base; }

    /// Restores these in the present, as they are in the base.
    void bringBack(const NodeIds& nodes);

signals:
    void begun();
    void updated();

private:
    void refresh();

    Workspace& m_workspace;
    StepId m_base = StepId::Start;
    std::shared_ptr<const ChangeSet> m_changes;
    /// While the views are away: where they are, and where they were.
    std::optional<std::pair<StepId, StepId>> m_visit;
};

} // namespace brushback
