#include "tools/SelectDrags.h"

#include "app/Colours.h"
#include "edit/Selecting.h"
#include "edit/Visibility.h"
#include "render/WorldPainter.h"
#include "tools/Picking.h"

#include <algorithm>

namespace brushback {

SelectDrag::SelectDrag(Document& document, const Camera& camera)
    : m_document{document}, m_camera{camera}, m_atStart{document.selection()}
{
}

SelectDrag::~SelectDrag()
{
    if (!m_isFinished) {
        m_document.previewSelection(m_atStart);
    }
}

void SelectDrag::finish()
{
    m_isFinished = true;
    m_document.select(m_document.selection());
}

void SelectDrag::show(const NodeIds& nodes)
{
    m_document.previewSelection(m_atStart.with(nodes));
}

PaintDrag::PaintDrag(Document& document, const Camera& camera, const Pointer& start) : SelectDrag{document, camera}
{
    paintAt(start);
}

void PaintDrag::follow(const Pointer& pointer)
{
    paintAt(pointer);
}

void PaintDrag::paintAt(const Pointer& pointer)
{
    if (const auto picks = picksUnder(document(), camera(), pointer.ray);
        !picks.empty() && !isWithinSelection(document(), picks.front().node)) {
        m_painted.push_back(clickTarget(document(), picks.front().node));
        show(m_painted);
    }
}

MarqueeDrag::MarqueeDrag(Document& document, const Camera& camera, const Pointer& start)
    : SelectDrag{document, camera}, m_rect{start.pixel, start.pixel}
{
}

void MarqueeDrag::follow(const Pointer& pointer)
{
    m_rect.setBottomRight(pointer.pixel);
    take(m_rect.normalized());
}

void MarqueeDrag::take(const QRectF& pixels)
{
    if (pixels.isEmpty()) {
        show({});
        return;
    }
    const auto frustum = camera().frustum(pixels);
    const auto& index = document().spatialIndex();
    auto inside = index.query([&](const Box& box) { return frustum.sees(box); });
    std::erase_if(inside, [&](NodeId id) { return !frustum.holds(index.boundsOf(id)); });
    const auto showsOutside = [&](NodeId id) {
        const auto bounds = index.boundsOf(id);
        return !bounds.isEmpty() && !frustum.holds(bounds) && isVisible(document(), id);
    };
    auto targets = Selection{clickTargets(document(), inside)}.nodes();
    std::erase_if(targets, [&](NodeId id) {
        return document().scene().kind(id) == NodeKind::Group &&
               std::ranges::any_of(document().tree().withDescendants({id}), showsOutside);
    });
    show(targets);
}

void MarqueeDrag::paint(WorldPainter& world) const
{
    auto fill = colours::handle;
    fill.setAlpha(28);
    world.painter().fillRect(m_rect.normalized(), fill);
    world.setPen(colours::handle);
    world.painter().drawRect(m_rect.normalized());
}

} // namespace brushback
