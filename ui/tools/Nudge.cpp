#include "tools/Nudge.h"

#include "edit/Aligning.h"
#include "render/Camera.h"
#include "support/Numbers.h"
#include "tools/Toolbox.h"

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

Nudge::Plan planForTexture(const Workspace& workspace, const Camera& camera, QKeyCombination keys)
{
    const auto key = keys.key();
    const bool isFine = keys.keyboardModifiers().testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        return {"Turn Texture", alignmentAspect, false,
                [step = (key == Qt::Key_PageUp ? 1 : -1) * (isFine ? 1 : 15)](double count) {
                    return edits::faceTurn(step * count, TexturePivot::FaceCentre);
                }};
    }
    // Along whichever of the image's axes runs most nearly that way across the pane.
    const auto first = workspace.level().selection().faces().front();
    const auto face = workspace.level().scene().brush(first.brush).faces[first.index];
    const auto axes = texelMappingOf(face, Vec2{1}).axes;
    const auto across = [&](const Vec3& direction) {
        return Vec2{glm::dot(glm::normalize(axes[0]), direction), glm::dot(glm::normalize(axes[1]), direction)};
    };
    const auto right = across(camera.right());
    const int level = std::abs(right.x) >= std::abs(right.y) ? 0 : 1;
    const bool isSideways = key == Qt::Key_Left || key == Qt::Key_Right;
    const int axis = isSideways ? level : 1 - level;
    const auto normal = face.plane().value_or(Plane{}).normal;
    const bool runsThatWay = ((isSideways ? right : across(glm::cross(normal, camera.right())))[axis] > 0) ==
                             (key == Qt::Key_Right || key == Qt::Key_Up);
    const auto step = Vec2{unitVector(axis)} * (runsThatWay ? -1.0 : 1.0) * (isFine ? 1 : workspace.grid().size);
    return {"Shift Texture", alignmentAspect, false, [step](double count) { return edits::faceShift(step * count); }};
}

Nudge::Plan planFor(Workspace& workspace, const Camera& camera, QKeyCombination keys)
{
    if (workspace.level().selection().isEmpty()) {
        return planForTexture(workspace, camera, keys);
    }
    const auto direction = directionOf(camera, keys);
    if (isTurn(keys)) {
        return {isDuplicate(keys) ? "Duplicate" : "Rotate", placementAspect, isDuplicate(keys),
                [direction, axis = majorAxis(direction)](double count) {
                    return edits::rotate(axis, 90 * count * direction[axis]);
                }};
    }
    const auto corners = workspace.toolbox().current().movableCorners();
    const bool duplicates = isDuplicate(keys) && corners.empty();
    return {duplicates        ? "Duplicate"
            : corners.empty() ? "Move"
                              : "Move Vertices",
            placementAspect, duplicates, [corners, step = direction * workspace.grid().size](double count) {
                const auto offset = step * count + 0.0;
                return corners.empty() ? edits::move(offset) : edits::corners(offset, corners);
            }};
}

} // namespace

bool Nudge::isNudgeKey(int key)
{
    return key >= Qt::Key_Left && key <= Qt::Key_PageDown;
}

std::unique_ptr<Nudge> Nudge::begin(Workspace& workspace, const Camera& camera, QKeyCombination keys)
{
    return std::make_unique<Nudge>(workspace, planFor(workspace, camera, keys));
}

Nudge::Nudge(Workspace& workspace, const Plan& plan)
    : EditGesture{workspace, plan.name, plan.aspect,
                  plan.duplicates ? std::optional{edits::duplicate()} : std::nullopt},
      m_edit{plan.edit}
{
}

void Nudge::repeat()
{
    m_count += show(m_edit(m_count + 1)) ? 1 : 0;
}

} // namespace brushback
