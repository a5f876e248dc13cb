#include "edit/Visibility.h"

#include "edit/Selecting.h"
#include "support/Numbers.h"
#include "support/Text.h"

#include <algorithm>
#include <span>

namespace brushback {
namespace {

bool isCovered(const Scene& scene, NodeId id, const Selection& marked, std::string_view flag)
{
    for (; id != NodeId::None && !marked.contains(id);) {
        const auto where = scene.placement(id);
        if (isLayerOrWorld(where.kind)) {
            return scene.value(id, flag) == "1";
        }
        id = where.parent;
    }
    return id != NodeId::None;
}

void mark(Level& level, Selection ViewState::* marks, const NodeIds& nodes, bool isOn)
{
    auto state = level.viewState();
    state.*marks = isOn ? (state.*marks).with(nodes) : (state.*marks).without(nodes);
    level.setViewState(std::move(state));
    auto selected = level.selection().nodes();
    if (isOn && std::erase_if(selected, [&](NodeId id) { return !isEditable(level, id); }) > 0) {
        level.select(Selection{std::move(selected)});
    }
}

/// A selected layer stands for what is in it, since its own flags are in the file.
NodeIds selectedObjectRoots(const Level& level)
{
    NodeIds roots;
    for (const auto id : selectedRoots(level)) {
        std::ranges::copy_if(isLayerOrWorld(level.scene().kind(id)) ? level.tree().children(id) : NodeIds{id},
                             std::back_inserter(roots),
                             [&](NodeId each) { return !isLayerOrWorld(level.scene().kind(each)); });
    }
    return roots;
}

} // namespace

bool isVisible(const Level& level, NodeId id)
{
    return !isCovered(level.scene(), id, level.viewState().hidden, keys::layerHidden) && !isFiltered(level, id);
}

bool isFiltered(const Level& level, NodeId id)
{
    constexpr std::uint32_t detailContents = 1U << 27;
    const auto& filters = level.viewState().filters;
    const auto& scene = level.scene();
    if (filters.empty() || !isShape(scene.kind(id))) {
        // Not tree(), which updates itself: this runs on several threads at once.
        return filters.contains(Filter::Entities) && scene.kind(id) == NodeKind::Entity &&
               level.lastTree().childCount(id) == 0;
    }
    const auto shape = scene.unplacedShape(id);
    const auto* brush = std::get_if<Brush>(&shape);
    const auto faces = brush != nullptr ? std::span{brush->faces} : std::span<const Face>{};
    const auto nameOfFace = [](const Face& face) {
        return lowerCase(face.texture.substr(face.texture.rfind('/') + 1));
    };
    const auto owner = scene.value(scene.parent(id), "classname").value_or("");
    const std::array matches{
        !faces.empty() &&
            std::ranges::all_of(faces, [&](const Face& face) { return nameOfFace(face).ends_with("clip"); }),
        owner.starts_with("trigger"),
        std::ranges::any_of(faces,
                            [&](const Face& face) {
                                return nameOfFace(face).starts_with("sky") || face.texture.starts_with("skies/");
                            }),
        false,
        owner.starts_with("func_detail") || (!faces.empty() && faces[0].flags.count >= 3 &&
                                             (bitsOf(formatNumber(faces[0].flags.values[0])) & detailContents) != 0)};
    return std::ranges::any_of(filters, [&](Filter filter) { return matches[number(filter)]; });
}

void setFilter(Level& level, Filter filter, bool isOn)
{
    auto state = level.viewState();
    isOn ? void(state.filters.insert(filter)) : void(state.filters.erase(filter));
    level.setViewState(std::move(state));
}

bool isLocked(const Level& level, NodeId id)
{
    return isCovered(level.scene(), id, level.viewState().locked, keys::layerLocked);
}

bool isShielded(const Level& level, NodeId id)
{
    return level.viewState().hidden.contains(id) || level.viewState().locked.contains(id) || isFiltered(level, id) ||
           (isLayerOrWorld(level.tree().kind(id)) && !isEditable(level, id));
}

NodeId openGroupOf(const Level& level)
{
    const auto group = level.viewState().openGroup;
    return level.scene().contains(group) ? group : NodeId::None;
}

void openGroup(Level& level, NodeId group)
{
    if (!level.scene().contains(group) || level.scene().kind(group) != NodeKind::Group) {
        throw Failure{"select one group to open"};
    }
    auto state = level.viewState();
    state.openGroup = group;
    level.setViewState(std::move(state));
    level.select({});
}

void closeGroup(Level& level)
{
    const auto group = openGroupOf(level);
    if (group == NodeId::None) {
        throw Failure{"no group is open"};
    }
    const auto parent = level.scene().parent(group);
    auto state = level.viewState();
    state.openGroup = parent != NodeId::None && level.scene().kind(parent) == NodeKind::Group ? parent : NodeId::None;
    level.setViewState(std::move(state));
    level.select(Selection{{group}});
}

void setHidden(Level& level, const NodeIds& nodes, bool isHidden)
{
    mark(level, &ViewState::hidden, nodes, isHidden);
}

void setLocked(Level& level, const NodeIds& nodes, bool isLocked)
{
    mark(level, &ViewState::locked, nodes, isLocked);
}

void hideSelection(Level& level)
{
    setHidden(level, selectedObjectRoots(level), true);
}

void lockSelection(Level& level)
{
    setLocked(level, selectedObjectRoots(level), true);
}

void isolateSelection(Level& level)
{
    selectedRoots(level); // fails if there is nothing to isolate
    setHidden(level, unselectedObjects(level, NodeId::None), true);
}

bool touchesHidden(const Level& level, const ChangeSet& changes)
{
    const auto isHiddenIn = [&](const Scene& scene) {
        return [&](NodeId id) {
            return !isLayerOrWorld(scene.kind(id)) && isCovered(scene, id, level.viewState().hidden, keys::layerHidden);
        };
    };
    return std::ranges::any_of(changes.removed, isHiddenIn(changes.before)) ||
           std::ranges::any_of(changes.added, isHiddenIn(changes.after)) ||
           std::ranges::any_of(changes.changed, isHiddenIn(changes.after));
}

} // namespace brushback
