#include "viewport/EntityOverlay.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "edit/Keys.h"
#include "edit/Selecting.h"
#include "game/Directions.h"
#include "render/Palette.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace brushback {
namespace {

constexpr std::size_t mostEntities = 64;

/// Nearest first.
NodeIds entitiesToLabel(const Camera& camera, const Level& level)
{
    constexpr double furthest = 640;
    constexpr double smallestZoom = 0.45;
    if (camera.isFlat() && camera.zoom < smallestZoom) {
        return {};
    }
    const auto frustum = camera.frustum();
    const auto near = Box{camera.position, camera.position}.grown(camera.isFlat() ? 4 * worldLimit : furthest);
    const auto& index = level.spatialIndex();
    auto found = index.query([&](const Box& box) { return box.touches(near) && frustum.sees(box); });
    std::erase_if(found, [&](NodeId id) { return isShape(level.scene().kind(id)) || !isVisible(level, id); });
    std::ranges::sort(found, {},
                      [&](NodeId id) { return glm::distance(index.boundsOf(id).centre(), camera.position); });
    return found;
}

bool isInSight(const Camera& camera, const Level& level, NodeId id, const Vec3& centre)
{
    if (camera.isFlat()) {
        return true;
    }
    for (const auto& pick : level.spatialIndex().pick({camera.position, glm::normalize(centre - camera.position)})) {
        if (pick.node == id) {
            return true;
        }
        if (const auto owner = level.scene().parent(pick.node);
            isShape(level.scene().kind(pick.node)) && isVisible(level, pick.node) &&
            !level.scene().value(owner, "classname").value_or("").starts_with("trigger")) {
            break;
        }
    }
    return false;
}

Box wholeBounds(const Level& level, NodeId id)
{
    return level.spatialIndex().boundsOf(level.tree().withDescendants({id}));
}

void paintLinks(WorldPainter& world, const Level& level, NodeId id, bool isSelected)
{
    constexpr std::size_t mostPerName = 32;
    const auto entity = level.scene().entity(id);
    const auto here = wholeBounds(level, id).centre();
    auto colour = isSelected ? colours::link.lighter(120) : colours::link;
    colour.setAlpha(isSelected ? 255 : 110);
    world.setPen(colour, isSelected ? 1.5 : 1);
    for (const auto& [end, text, index] : linksOf(entity, Game{level.tree()})) {
        const bool isOutgoing = end == LinkEnd::Target;
        if (!isOutgoing && (end != LinkEnd::Name || !isSelected)) {
            continue;
        }
        for (std::size_t count = 0;
             const auto other : level.links().find(isOutgoing ? LinkEnd::Name : LinkEnd::Target, text)) {
            if (++count > mostPerName) {
                break;
            }
            if (const auto there = wholeBounds(level, other); !there.isEmpty() && isVisible(level, other)) {
                world.arrow(isOutgoing ? here : there.centre(), isOutgoing ? there.centre() : here);
            }
        }
    }
}

void paintDirection(WorldPainter& world, const Level& level, NodeId id)
{
    const auto& tree = level.tree();
    if (const auto direction = directionOf(tree.scene().entity(id), tree.isPointEntity(id), Game{tree})) {
        const auto bounds = wholeBounds(level, id);
        world.setPen(colours::text, 1.5);
        world.arrow(bounds.centre(),
                    bounds.centre() + *direction * (glm::dot(glm::abs(*direction), bounds.size()) / 2 + 20));
    }
}

/// Returns whether there was room, and it is in sight.
bool paintLabel(WorldPainter& world, const Level& level, NodeId id, std::vector<QRectF>& taken)
{
    constexpr std::size_t longestName = 48;
    const auto& camera = world.camera();
    const auto bounds = level.spatialIndex().boundsOf(id);
    const auto top = camera.isFlat() ? camera.up() : unitVector(2);
    const auto foot = camera.project(bounds.centre() + top * bounds.size() / 2.0);
    const auto classname = level.scene().value(id, "classname").value_or("?");
    const auto text = fromBytes(classname.substr(0, longestName));
    const auto rect = world.labelRect(foot.value_or(QPointF{}), text);
    if (!foot || std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(rect); }) ||
        !isInSight(camera, level, id, bounds.centre())) {
        return false;
    }
    world.label(rect, text,
                isWithinSelection(level, id) ? colours::selection
                                             : classColour(*level.tree().definitions(), classname).lighter(130));
    taken.push_back(rect);
    return true;
}

} // namespace

void paintEntities(WorldPainter& world, const Level& level)
{
    auto nearby = entitiesToLabel(world.camera(), level);
    nearby.resize(std::min(nearby.size(), mostEntities));
    std::vector<QRectF> taken;
    for (const auto id : nearby) {
        if (paintLabel(world, level, id, taken)) {
            paintLinks(world, level, id, false);
            paintDirection(world, level, id);
        }
    }
    if (level.selection().nodes().size() > mostEntities) {
        return;
    }
    auto selected =
        Selection{selectedEntities(level)}.with(level.tree().withDescendants(level.selection().nodes())).nodes();
    std::erase_if(selected,
                  [&](NodeId id) { return level.scene().kind(id) != NodeKind::Entity || !isVisible(level, id); });
    for (const auto id : selected | std::views::take(mostEntities)) {
        paintLinks(world, level, id, true);
        paintDirection(world, level, id);
    }
}

} // namespace brushback
