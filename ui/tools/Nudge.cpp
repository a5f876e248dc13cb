#include "tools/Nudge.h"

#include "editing/operations/Copying.h"
#include "editing/operations/Transforming.h"

namespace brushback {
namespace {

bool isTurn(QKeyCombination keys)
{
    return keys.keyboardModifiers().testFlag(Qt::AltModifier);
}

bool isDuplicate(QKeyCombination keys)
{
    return keys.keyboardModifiers().testFlag(Qt::ControlModifier);
}

Vec3 directionOf(const Camera& camera, QKeyCombination keys)
{
    const auto right = nearestAxis(camera.right());
    // Out of a 2D pane, or up from the ground.
    const auto out = camera.isFlat() ? -camera.forward() : unitVector(2);
    const auto ahead = glm::cross(out, right);
    const auto key = keys.key();
    const double sign = key == Qt::Key_Right || key == Qt::Key_Up || key == Qt::Key_PageUp ? 1 : -1;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        return sign * (isTurn(keys) ? -out : right);
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        return sign * (isTurn(keys) ? -right : ahead);
    }
    return sign * (isTurn(keys) ? ahead : out);
}

} // namespace

bool Nudge::isNudgeKey(int key)
{
    return key >= Qt::Key_Left && key <= Qt::Key_PageDown;
}

Nudge::Nudge(Workspace& workspace, const Camera& camera, QKeyCombination keys)
    : EditGesture{workspace,
                  isDuplicate(keys) ? "Duplicate"
                  : isTurn(keys)    ? "Rotate"
                                    : "Move",
                  placementAspect, isDuplicate(keys) ? duplicateSelection : Operation{}},
      m_isTurn{isTurn(keys)}, m_direction{directionOf(camera, keys)}
{
}

void Nudge::repeat()
{
    const double count = m_count + 1;
    const int axis = majorAxis(m_direction);
    const bool hasWorked = show([&](UndoBlock& block) {
        if (m_isTurn) {
            rotateSelection(block, axis, 90 * count * m_direction[axis]);
        } else {
            moveSelection(block, m_direction * grid().size * count);
        }
    });
    m_count += hasWorked ? 1 : 0;
}

} // namespace brushback
