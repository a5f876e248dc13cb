#include "viewport/EntityOverlay.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "editing/operations/Keys.h"
#include "editing/operations/Selecting.h"
#include "game/Directions.h"
#include "render/Palette.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace brushback {
namespace {

constexpr std::size_t mostEntities = 64;

/// Nearest first.
NodeIds entitiesToLabel(const Camera& camera, const Document& document)
{
    constexpr double furthest = 640;
    constexpr double smallestZoom = 0.45;
    if (camera.isFlat() && camera.zoom < smallestZoom) {
        return {};
    }
    const auto frustum = camera.frustum();
    const auto near = Box{camera.position, camera.position}.grown(camera.isFlat() ? 4 * worldLimit : furthest);
    const auto& index = document.spatialIndex();
    auto found = index.query([&](const Box& box) { return box.touches(near) && frustum.sees(box); });
    std::erase_if(found, [&](NodeId id) { return isShape(document.scene().kind(id)) || !isVisible(document, id); });
    std::ranges::sort(found, {},
                      [&](NodeId id) { return glm::distance(index.boundsOf(id).centre(), camera.position); });
    return found;
}

bool isInSight(const Camera& camera, const Document& document, NodeId id, const Vec3& centre)
{
    if (camera.isFlat()) {
        return true;
    }
    for (const auto& pick : document.spatialIndex().pick({camera.position, glm::normalize(centre - camera.position)})) {
        if (pick.node == id) {
            return true;
        }
        if (const auto owner = document.scene().parent(pick.node);
            isShape(document.scene().kind(pick.node)) && isVisible(document, pick.node) &&
            !document.scene().value(owner, "classname").value_or("").starts_with("trigger")) {
            break;
        }
    }
    return false;
}

Box wholeBounds(const Document& document, NodeId id)
{
    return document.spatialIndex().boundsOf(document.tree().withDescendants({id}));
}

void paintLinks(WorldPainter& world, const Document& document, NodeId id, bool isSelected)
{
    constexpr std::size_t mostPerName = 32;
    const auto entity = document.scene().entity(id);
    const auto here = wholeBounds(document, id).centre();
    auto colour = isSelected ? colours::link.lighter(120) : colours::link;
    colour.setAlpha(isSelected ? 255 : 110);
    world.setPen(colour, isSelected ? 1.5 : 1);
    for (const auto& [end, text, index] : linksOf(entity, Game{document.tree()})) {
        const bool isOutgoing = end == LinkEnd::Target;
        if (!isOutgoing && (end != LinkEnd::Name || !isSelected)) {
            continue;
        }
        for (std::size_t count = 0;
             const auto other : document.links().find(isOutgoing ? LinkEnd::Name : LinkEnd::Target, text)) {
            if (++count > mostPerName) {
                break;
            }
            if (const auto there = wholeBounds(document, other); !there.isEmpty() && isVisible(document, other)) {
                world.arrow(isOutgoing ? here : there.centre(), isOutgoing ? there.centre() : here);
            }
        }
    }
}

void paintDirection(WorldPainter& world, const Document& document, NodeId id)
{
    const auto& tree = document.tree();
    if (const auto direction = directionOf(tree.scene().entity(id), tree.isPointEntity(id), Game{tree})) {
        const auto bounds = wholeBounds(document, id);
        world.setPen(colours::text, 1.5);
        world.arrow(bounds.centre(),
                    bounds.centre() + *direction * (glm::dot(glm::abs(*direction), bounds.size()) / 2 + 20));
    }
}

/// Returns whether there was room, and it is in sight.
bool paintLabel(WorldPainter& world, const Document& document, NodeId id, std::vector<QRectF>& taken)
{
    constexpr std::size_t longestName = 48;
    const auto& camera = world.camera();
    const auto bounds = document.spatialIndex().boundsOf(id);
    const auto top = camera.isFlat() ? camera.up() : unitVector(2);
    const auto foot = camera.project(bounds.centre() + top * bounds.size() / 2.0);
    const auto classname = document.scene().value(id, "classname").value_or("?");
    const auto text = fromBytes(classname.substr(0, longestName));
    const auto rect = world.labelRect(foot.value_or(QPointF{}), text);
    if (!foot || std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(rect); }) ||
        !isInSight(camera, document, id, bounds.centre())) {
        return false;
    }
    world.label(rect, text,
                isWithinSelection(document, id) ? colours::selection
                                                : classColour(*document.tree().definitions(), classname).lighter(130));
    taken.push_back(rect);
    return true;
}

} // namespace

void paintEntities(WorldPainter& world, const Document& document)
{
    auto nearby = entitiesToLabel(world.camera(), document);
    nearby.resize(std::min(nearby.size(), mostEntities));
    std::vector<QRectF> taken;
    for (const auto id : nearby) {
        if (paintLabel(world, document, id, taken)) {
            paintLinks(world, document, id, false);
            paintDirection(world, document, id);
        }
    }
    if (document.selection().nodes().size() > mostEntities) {
        return;
    }
    auto selected = Selection{selectedEntities(document)}
                        .with(document.tree().withDescendants(document.selection().nodes()))
                        .nodes();
    std::erase_if(selected,
                  [&](NodeId id) { return document.scene().kind(id) != NodeKind::Entity || !isVisible(document, id); });
    for (const auto id : selected | std::views::take(mostEntities)) {
        paintLinks(world, document, id, true);
        paintDirection(world, document, id);
    }
}

} // namespace brushback
