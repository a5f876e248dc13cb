#pragma once

#include "tools/EditGesture.h"
#include "viewport/Camera.h"

namespace brushback {

/// An arrow or page key, from its press to its release. It moves the selection by grid steps, as seen in the pane;
/// with Ctrl it moves a duplicate, and with Alt it turns.
class Nudge : public EditGesture {
public:
    static bool isNudgeKey(int key);

    Nudge(Workspace& workspace, const Camera& camera, QKeyCombination keys);
    void repeat();

private:
    bool m_isTurn;
    /// Of the move, or the axis of the turn.
    Vec3 m_direction;
    int m_count = 0;
};

} // namespace brushback
