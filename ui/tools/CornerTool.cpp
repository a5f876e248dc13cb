#include "tools/CornerTool.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "app/Workspace.h"
#include "edit/Selecting.h"
#include "edit/Visibility.h"
#include "geometry/Csg.h"
#include "render/WorldPainter.h"
#include "support/Numbers.h"
#include "tools/DragTracker.h"
#include "tools/EditGesture.h"
#include "tools/Picking.h"
#include "tools/SelectDrags.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace brushback {
namespace {

/// Past this many in view, handles would be a blur.
constexpr std::size_t mostBrushes = 2000;

bool holdsAll(std::span<const Vec3> points, std::span<const Vec3> wanted)
{
    return std::ranges::all_of(wanted, [&](const Vec3& point) { return holdsPoint(points, point); });
}

/// Costs what passes `test` or what is selected, whichever is known to be little.
std::vector<Polyhedron> selectedSolidsWhere(const Level& level, const std::function<bool(const Box&)>& test)
{
    const auto& index = level.spatialIndex();
    const auto& selected = level.selection().nodes();
    std::vector<Polyhedron> solids;
    for (const auto id : selected.size() <= mostBrushes ? level.tree().withDescendants(selected) : index.query(test)) {
        if (solids.size() < mostBrushes && test(index.boundsOf(id)) && level.scene().kind(id) == NodeKind::Brush &&
            isWithinSelection(level, id) && isEditable(level, id)) {
            solids.push_back(buildPolyhedron(level.scene().brush(id)));
        }
    }
    return solids;
}

/// Moves by whole grid steps; with Ctrl, the part that is held lands on the grid.
class CornerDrag : public EditGesture {
public:
    CornerDrag(Workspace& workspace, const Camera& camera, const Pointer& start, const Vec3& grabbed,
               std::vector<Vec3> corners, std::string_view name)
        : EditGesture{workspace, name, {}}, m_grabbed{grabbed}, m_corners{std::move(corners)},
          m_tracker{camera, grabbed, start}
    {
    }

    void follow(const Pointer& pointer) override
    {
        auto offset = m_tracker.follow(pointer);
        offset *= pointer.has(Qt::ShiftModifier) ? unitVector(majorAxis(offset)) : Vec3{1};
        offset = pointer.has(Qt::ControlModifier) ? grid().land(m_grabbed, offset) - m_grabbed : grid().snap(offset);
        if (offset != m_offset && show(edits::corners(offset, m_corners))) {
            m_offset = offset;
        }
    }
    void paint(WorldPainter& world) const override
    {
        const auto place = glm::round((m_grabbed + m_offset) * 1000.0) / 1000.0 + 0.0;
        world.note(place, fromUtf8(formatNumbers({place.x, place.y, place.z})), colours::handle);
    }

private:
    Vec3 m_grabbed;
    std::vector<Vec3> m_corners;
    DragTracker m_tracker;
    Vec3 m_offset{0};
};

} // namespace

class CornerTool::Marquee : public MarqueeDrag {
public:
    Marquee(CornerTool& tool, const Camera& camera, const Pointer& start)
        : MarqueeDrag{tool.document(), camera, start}, m_tool{tool},
          m_kept{start.has(Qt::ControlModifier) ? tool.held() : Points{}}
    {
    }

private:
    void take(const QRectF& pixels) override
    {
        auto corners = m_kept;
        for (const auto& part : m_tool.partsIn(camera(), pixels)) {
            std::ranges::copy(part.corners, std::back_inserter(corners));
        }
        m_tool.hold(corners);
    }

    CornerTool& m_tool;
    Points m_kept;
};

std::unique_ptr<Gesture> CornerTool::drag(const Camera& camera, const Pointer& start)
{
    if (level().selection().isEmpty()) {
        return nullptr;
    }
    const auto part = partUnder(camera, start);
    if (!part) {
        return std::make_unique<Marquee>(*this, camera, start);
    }
    if (!holdsAll(held(), part->corners)) {
        hold(part->corners);
    }
    const auto* name = std::array{"Move Vertices", "Move Edges", "Move Faces"}[number(m_part)];
    return std::make_unique<CornerDrag>(workspace(), camera, start, part->centre, held(), name);
}

bool CornerTool::click(const Camera& camera, const Pointer& pointer)
{
    const auto part = partUnder(camera, pointer);
    if (!part && (!holdsHandles() || pointer.has(Qt::ControlModifier))) {
        return false;
    }
    auto corners = pointer.has(Qt::ControlModifier) ? held() : Points{};
    if (part && holdsAll(corners, part->corners)) {
        std::erase_if(corners, [&](const Vec3& corner) { return holdsPoint(part->corners, corner); });
    } else if (part) {
        std::ranges::copy(part->corners, std::back_inserter(corners));
    }
    hold(corners);
    return true;
}

void CornerTool::removeHandles()
{
    workspace().apply(edits::uncorner(held()));
}

void CornerTool::paint(WorldPainter& world, const std::optional<Pointer>& pointer) const
{
    const auto selected = held();
    const auto hot = pointer ? partUnder(world.camera(), *pointer) : std::nullopt;
    auto parts = partsIn(world.camera(), {{}, world.camera().size});
    // The selected ones go on top.
    const auto chosen =
        std::ranges::partition(parts, [&](const Part& part) { return !holdsAll(selected, part.corners); });
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const bool isHot = hot && isSamePoint(hot->centre, part->centre);
        const auto colour = part >= chosen.begin() ? colours::highlight : colours::handle;
        if (part->corners.size() > 1 && (isHot || part >= chosen.begin())) {
            world.setPen(colour, 2.5);
            world.outline(part->corners);
        }
        world.handle(part->centre, colour, isHot);
    }
}

std::vector<CornerTool::Part> CornerTool::partsIn(const Camera& camera, const QRectF& pixels) const
{
    std::vector<Part> parts;
    if (pixels.isEmpty()) {
        return parts;
    }
    const auto add = [&](Points corners) {
        const auto centre = std::reduce(corners.begin(), corners.end(), Vec3{0}) / static_cast<double>(corners.size());
        if (const auto pixel = camera.project(centre); pixel && pixels.contains(*pixel)) {
            parts.push_back({centre, std::move(corners)});
        }
    };
    for (const auto& solid : selectedSolidsWhere(
             level(), [frustum = camera.frustum(pixels)](const Box& box) { return frustum.sees(box); })) {
        if (m_part == BrushPart::Vertex) {
            std::ranges::for_each(cornersOf(solid), [&](const Vec3& corner) { add({corner}); });
            continue;
        }
        for (const auto& side : solid.sides) {
            const auto corners = solid.cornersOf(side);
            if (m_part == BrushPart::Face) {
                add({corners.begin(), corners.end()});
            }
            for (std::size_t index = 0; m_part == BrushPart::Edge && index < corners.size(); ++index) {
                add({corners[index], corners[(index + 1) % corners.size()]});
            }
        }
    }
    return parts;
}

std::optional<CornerTool::Part> CornerTool::partUnder(const Camera& camera, const Pointer& pointer) const
{
    const QPointF reach{handleReach, handleReach};
    const auto parts = partsIn(camera, {pointer.pixel - reach, pointer.pixel + reach});
    if (parts.empty()) {
        return std::nullopt;
    }
    const auto nearest = std::ranges::min(parts, {}, [&](const Part& part) {
        return std::pair{std::round(pixelsBetween(camera, pointer, part.centre) / 2),
                         glm::dot(part.centre, camera.forward())};
    });
    const auto seen = camera.isFlat() ? 1.0 - glm::abs(camera.forward()) : Vec3{1};
    Part whole{nearest.centre};
    for (const auto& part : parts) {
        if (isSamePoint(part.centre * seen, nearest.centre * seen)) {
            std::ranges::copy(part.corners, std::back_inserter(whole.corners));
        }
    }
    return whole;
}

CornerTool::Points CornerTool::held() const
{
    const auto& handles = level().selection().handles();
    if (handles.kind != Handles::Kind::Corners || handles.points.empty()) {
        return {};
    }
    Box bounds;
    std::ranges::for_each(handles.points, [&](const Vec3& point) { bounds.add(point); });
    const auto solids = selectedSolidsWhere(level(), [&](const Box& box) { return box.touches(bounds.grown(1)); });
    auto points = handles.points;
    std::erase_if(points, [&](const Vec3& point) {
        return std::ranges::none_of(solids, [&](const Polyhedron& solid) {
            return solid.bounds.grown(1).contains({point, point}) && holdsPoint(solid.corners, point);
        });
    });
    return points;
}

void CornerTool::hold(const Points& corners)
{
    document().previewSelection(
        document().selection().withHandles({Handles::Kind::Corners, cornersOf({.corners = corners})}));
}

} // namespace brushback
