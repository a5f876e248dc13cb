#include "tools/MouseTool.h"

#include "app/Colours.h"
#include "edit/Selecting.h"
#include "render/WorldPainter.h"
#include "tools/EditDrags.h"
#include "tools/FaceSelecting.h"
#include "tools/Toolbox.h"

#include <algorithm>
#include <utility>

namespace brushback {

void MouseTool::press(const Pointer& pointer)
{
    m_workspace.finishGesture();
    reset();
    m_press = pointer;
}

bool MouseTool::move(const Pointer& pointer)
{
    constexpr double dragThreshold = 4;
    if (!m_press) {
        m_hover = pointer;
        const bool hadFace = m_hoveredFace.has_value();
        m_hoveredFace =
            pointer.has(Qt::ShiftModifier) ? faceHandleUnder(m_workspace.level(), m_camera, pointer) : std::nullopt;
        return hadFace || m_hoveredFace || m_workspace.toolbox().kind() != ToolKind::None;
    }
    if (!m_hasDragged && QLineF{m_press->pixel, pointer.pixel}.length() >= dragThreshold) {
        m_hasDragged = true;
        m_workspace.attempt([&] { m_workspace.beginGesture(chooseDrag(*m_press)); });
    }
    auto* gesture = m_workspace.gesture();
    if (gesture != nullptr) {
        gesture->follow(pointer);
    }
    return gesture != nullptr;
}

void MouseTool::release(const Pointer& pointer)
{
    if (!m_press) {
        return;
    }
    move(pointer);
    if (m_hasDragged) {
        m_workspace.finishGesture();
    } else {
        m_workspace.attempt([&] { click(pointer); });
    }
    reset();
}

void MouseTool::drill(const Pointer& pointer, double notches)
{
    m_drillNotches += notches;
    if (std::abs(m_drillNotches) < 1 || m_workspace.gesture() != nullptr) {
        return;
    }
    const bool goesDeeper = std::exchange(m_drillNotches, 0) > 0;
    auto& document = m_workspace.document();
    NodeIds targets;
    for (const auto& pick : picksUnder(document, m_camera, pointer.ray)) {
        if (const auto target = clickTarget(document, pick.node); std::ranges::count(targets, target) == 0) {
            targets.push_back(target);
        }
    }
    if (!goesDeeper) {
        std::ranges::reverse(targets);
    }
    const auto selected = std::ranges::find_if(targets, [&](NodeId id) { return document.selection().contains(id); });
    if (selected == targets.end() && !targets.empty()) {
        document.select(Selection{{goesDeeper ? targets.front() : targets.back()}});
    } else if (selected != targets.end() && selected + 1 != targets.end()) {
        document.select(document.selection().without({*selected}).with({*(selected + 1)}));
    }
}

void MouseTool::reset()
{
    m_press.reset();
    m_hover.reset();
    m_hoveredFace.reset();
    m_hasDragged = false;
    m_isDoubleClick = false;
}

void MouseTool::paint(WorldPainter& world) const
{
    m_workspace.toolbox().current().paint(world, m_press ? std::nullopt : m_hover);
    if (m_press && m_workspace.gesture() != nullptr) {
        m_workspace.gesture()->paint(world);
    } else if (m_hoveredFace) {
        world.setPen(colours::handle, 2.5);
        world.outline(m_hoveredFace->corners);
    }
}

std::unique_ptr<Gesture> MouseTool::chooseDrag(const Pointer& start) const
{
    auto& document = m_workspace.document();
    if (auto gesture = m_workspace.toolbox().current().drag(m_camera, start)) {
        return gesture;
    }
    if (start.has(Qt::ShiftModifier) && document.selection().isEmpty()) {
        return std::make_unique<FacePaintDrag>(document, m_camera, start);
    }
    if (const auto face = start.has(Qt::ShiftModifier) ? faceHandleUnder(document, m_camera, start) : std::nullopt) {
        return std::make_unique<ResizeDrag>(m_workspace, start, *face);
    }
    // The selection shows through what is in front of it, so it can be taken there too; but Ctrl paints from the front.
    const auto picks = picksUnder(document, m_camera, start.ray);
    const auto held =
        std::ranges::find_if(picks, [&](const Pick& pick) { return isWithinSelection(document, pick.node); });
    if (held != picks.end() && (held == picks.begin() || m_camera.isFlat() || !start.has(Qt::ControlModifier))) {
        return std::make_unique<MoveDrag>(m_workspace, m_camera, start, start.ray.at(held->hit.distance));
    }
    if (start.has(Qt::ControlModifier)) {
        if (picks.empty()) {
            return std::make_unique<MarqueeDrag>(document, m_camera, start);
        }
        return std::make_unique<PaintDrag>(document, m_camera, start);
    }
    return document.selection().isEmpty() ? std::make_unique<DrawShapeDrag>(m_workspace, m_camera, start) : nullptr;
}

void MouseTool::click(const Pointer& pointer)
{
    auto& document = m_workspace.document();
    if (m_workspace.toolbox().current().click(m_camera, pointer) ||
        (pointer.has(Qt::AltModifier) && copyOntoFace(m_workspace, m_camera, pointer, m_isDoubleClick))) {
        return;
    }
    if (pointer.has(Qt::ShiftModifier)) {
        clickFace(document, m_camera, pointer, m_isDoubleClick);
        return;
    }
    const auto picks = picksUnder(document, m_camera, pointer.ray);
    const auto kept = pointer.has(Qt::ControlModifier) ? document.selection() : Selection{};
    if (picks.empty()) {
        m_isDoubleClick&& openGroupOf(document) != NodeId::None ? closeGroup(document) : document.select(kept);
        return;
    }
    const auto target = clickTarget(document, picks.front().node);
    const auto owner = document.scene().parent(target);
    if (m_isDoubleClick && document.scene().kind(target) == NodeKind::Group) {
        openGroup(document, target);
    } else if (m_isDoubleClick && isShape(document.scene().kind(target)) &&
               document.scene().kind(owner) == NodeKind::Entity) {
        document.select(kept.without(document.tree().children(owner)).with({owner}));
    } else if (kept.contains(owner)) {
        document.select(kept.with(document.tree().children(owner)).without({owner, target}));
    } else {
        document.select(kept.contains(target) ? kept.without({target}) : kept.with({target}));
    }
}

} // namespace brushback
