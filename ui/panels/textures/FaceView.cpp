#include "panels/textures/FaceView.h"

#include "app/Colours.h"
#include "app/TextureLibrary.h"
#include "edit/Aligning.h"
#include "geometry/Polyhedron.h"
#include "render/Palette.h"
#include "support/Numbers.h"
#include "tools/EditGesture.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace brushback {
namespace {

QImage placeholderFor(const std::string& texture)
{
    QImage checks{2, 2, QImage::Format_RGB32};
    const auto colour = textureColour(texture);
    checks.fill(colour.rgb());
    checks.setPixel(0, 1, colour.darker(115).rgb());
    checks.setPixel(1, 0, colour.darker(115).rgb());
    return checks;
}

} // namespace

class FaceView::Drag : public EditGesture {
public:
    Drag(Workspace& workspace, Layout layout, const QPointF& start, bool turns)
        : EditGesture{workspace, turns ? "Turn Texture" : "Shift Texture", {}}, m_layout{std::move(layout)},
          m_start{start}, m_turns{turns}
    {
    }

    void follow(const Pointer& pointer) override
    {
        if (m_turns) {
            const auto centre = m_layout.outline.boundingRect().center();
            const double step = pointer.has(Qt::ShiftModifier) ? 1 : 15;
            const double degrees =
                std::remainder(QLineF{centre, m_start}.angleTo({centre, pointer.pixel}), 360) * m_layout.handedness;
            show(edits::faceTurn(std::round(degrees / step) * step, TexturePivot::FaceCentre));
        } else {
            const auto texels = m_layout.texelOfPixel.map(m_start) - m_layout.texelOfPixel.map(pointer.pixel);
            show(edits::faceShift(glm::round(Vec2{texels.x(), texels.y()})));
        }
    }

private:
    Layout m_layout;
    QPointF m_start;
    bool m_turns;
};

FaceView::FaceView(Workspace& workspace) : m_workspace{workspace}
{
    setMinimumHeight(90);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setToolTip(tr("Drag to shift the texture; right-drag to turn it, with Shift by single degrees"));
}

void FaceView::setFace(std::optional<FaceId> face)
{
    m_face = face;
    update();
}

void FaceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), palette().base());
    const auto layout = layOut();
    if (!layout) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Shift+click a face, or select brushes, to align their textures."));
        return;
    }
    painter.fillRect(rect(), layout->texture);
    painter.fillRect(rect(), QColor{0, 0, 0, 130});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{colours::selection, 1.5});
    painter.setBrush(layout->texture);
    painter.drawConvexPolygon(layout->outline);
}

void FaceView::mousePressEvent(QMouseEvent* event)
{
    if (const auto layout = layOut()) {
        const bool turns = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ControlModifier);
        m_workspace.attempt(
            [&] { m_workspace.beginGesture(std::make_unique<Drag>(m_workspace, *layout, event->position(), turns)); });
    }
}

void FaceView::mouseMoveEvent(QMouseEvent* event)
{
    if (auto* drag = dynamic_cast<Drag*>(m_workspace.gesture())) {
        drag->follow({event->position(), {}, event->modifiers()});
    }
}

void FaceView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (dynamic_cast<Drag*>(m_workspace.gesture()) != nullptr) {
        m_workspace.finishGesture();
    }
}

std::optional<FaceView::Layout> FaceView::layOut() const
{
    const auto& scene = m_workspace.level().scene();
    if (!m_face || !m_face->isIn(scene)) {
        return std::nullopt;
    }
    const auto brush = scene.brush(m_face->brush);
    const auto& face = brush.faces[m_face->index];
    const auto solid = buildPolyhedron(brush);
    const auto* side = solid.sideOf(m_face->index);
    const auto* picture = m_workspace.textures().find(face.texture, TextureLibrary::Detail::Full);
    if (side == nullptr || picture == nullptr) {
        return std::nullopt;
    }
    const auto normal = side->plane.normal;
    const auto right = glm::normalize(glm::cross(unitVector(std::abs(normal.z) > 0.99 ? 1 : 2), normal));
    const auto down = glm::cross(right, normal);
    QPolygonF flat;
    std::ranges::for_each(solid.cornersOf(*side), [&](const Vec3& corner) {
        flat << QPointF{glm::dot(corner, right), glm::dot(corner, down)};
    });
    const auto extent = flat.boundingRect();
    const double zoom = 0.8 * std::min(width() / extent.width(), height() / extent.height());
    const auto pixelOfFlat = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                                 .scale(zoom, zoom)
                                 .translate(-extent.center().x(), -extent.center().y());

    const Vec2 size{picture->size.width(), picture->size.height()};
    const auto mapping = texelMappingOf(face, size);
    const auto& [u, v] = mapping.axes;
    const auto origin = mapping(normal * side->plane.distance);
    const QTransform texelOfFlat{glm::dot(right, u), glm::dot(right, v), glm::dot(down, u),
                                 glm::dot(down, v),  origin.x,           origin.y};
    const auto scale = alignmentOf(face, size).scale;
    const auto image = picture->image.isNull() ? placeholderFor(face.texture) : picture->image;
    Layout layout{pixelOfFlat.map(flat), pixelOfFlat.inverted() * texelOfFlat, image,
                  (glm::dot(glm::cross(v, u), normal) > 0) == (scale.x * scale.y >= 0) ? 1.0 : -1.0};
    layout.texture.setTransform(QTransform::fromScale(size.x / image.width(), size.y / image.height()) *
                                layout.texelOfPixel.inverted());
    return layout;
}

} // namespace brushback
