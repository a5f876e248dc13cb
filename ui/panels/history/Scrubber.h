#pragma once

#include "history/Types.h"

#include <QSlider>

namespace brushback {

class Workspace;

/// A slider along the line of undo and redo. The views follow it, and Escape goes back to where it began.
class Scrubber : public QSlider {
    Q_OBJECT

public:
    explicit Scrubber(Workspace& workspace);
    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void slide(int depth);

    Workspace& m_workspace;
    /// Where the scrubbing began, and where it has led.
    std::optional<std::pair<StepId, StepId>> m_trip;
};

} // namespace brushback
