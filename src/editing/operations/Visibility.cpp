#include "editing/operations/Visibility.h"

#include "editing/operations/Selecting.h"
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

void mark(Document& document, Selection ViewState::* marks, const NodeIds& nodes, bool isOn)
{
    auto state = document.viewState();
    state.*marks = isOn ? (state.*marks).with(nodes) : (state.*marks).without(nodes);
    document.setViewState(std::move(state));
    auto selected = document.selection().nodes();
    if (isOn && std::erase_if(selected, [&](NodeId id) { return !isEditable(document, id); }) > 0) {
        document.select(Selection{std::move(selected)});
    }
}

/// A selected layer stands for what is in it, since its own flags are in the file.
NodeIds selectedObjectRoots(const Document& document)
{
    NodeIds roots;
    for (const auto id : selectedRoots(document)) {
        std::ranges::copy_if(isLayerOrWorld(document.scene().kind(id)) ? document.tree().children(id) : NodeIds{id},
                             std::back_inserter(roots),
                             [&](NodeId each) { return !isLayerOrWorld(document.scene().kind(each)); });
    }
    return roots;
}

} // namespace

bool isVisible(const Document& document, NodeId id)
{
    return !isCovered(document.scene(), id, document.viewState().hidden, keys::layerHidden) &&
           !isFiltered(document, id);
}

bool isFiltered(const Document& document, NodeId id)
{
    constexpr std::uint32_t detailContents = 1U << 27;
    const auto& filters = document.viewState().filters;
    const auto& scene = document.scene();
    if (filters.empty() || !isShape(scene.kind(id))) {
        // Not tree(), which updates itself: this runs on several threads at once.
        return filters.contains(Filter::Entities) && scene.kind(id) == NodeKind::Entity &&
               document.lastTree().childCount(id) == 0;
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

void setFilter(Document& document, Filter filter, bool isOn)
{
    auto state = document.viewState();
    isOn ? void(state.filters.insert(filter)) : void(state.filters.erase(filter));
    document.setViewState(std::move(state));
}

bool isLocked(const Document& document, NodeId id)
{
    return isCovered(document.scene(), id, document.viewState().locked, keys::layerLocked);
}

bool isShielded(const Document& document, NodeId id)
{
    return document.viewState().hidden.contains(id) || document.viewState().locked.contains(id) ||
           isFiltered(document, id) || (isLayerOrWorld(document.tree().kind(id)) && !isEditable(document, id));
}

NodeId openGroupOf(const Document& document)
{
    const auto group = document.viewState().openGroup;
    return document.scene().contains(group) ? group : NodeId::None;
}

void openGroup(Document& document, NodeId group)
{
    if (!document.scene().contains(group) || document.scene().kind(group) != NodeKind::Group) {
        throw Failure{"select one group to open"};
    }
    auto state = document.viewState();
    state.openGroup = group;
    document.setViewState(std::move(state));
    document.select({});
}

void closeGroup(Document& document)
{
    const auto group = openGroupOf(document);
    if (group == NodeId::None) {
        throw Failure{"no group is open"};
    }
    const auto parent = document.scene().parent(group);
    auto state = document.viewState();
    state.openGroup =
        parent != NodeId::None && document.scene().kind(parent) == NodeKind::Group ? parent : NodeId::None;
    document.setViewState(std::move(state));
    document.select(Selection{{group}});
}

void setHidden(Document& document, const NodeIds& nodes, bool isHidden)
{
    mark(document, &ViewState::hidden, nodes, isHidden);
}

void setLocked(Document& document, const NodeIds& nodes, bool isLocked)
{
    mark(document, &ViewState::locked, nodes, isLocked);
}

void hideSelection(Document& document)
{
    setHidden(document, selectedObjectRoots(document), true);
}

void lockSelection(Document& document)
{
    setLocked(document, selectedObjectRoots(document), true);
}

void isolateSelection(Document& document)
{
    selectedRoots(document); // fails if there is nothing to isolate
    setHidden(document, unselectedObjects(document, NodeId::None), true);
}

bool touchesHidden(const Document& document, const ChangeSet& changes)
{
    const auto isHiddenIn = [&](const Scene& scene) {
        return [&](NodeId id) {
            return !isLayerOrWorld(scene.kind(id)) &&
                   isCovered(scene, id, document.viewState().hidden, keys::layerHidden);
        };
    };
    return std::ranges::any_of(changes.removed, isHiddenIn(changes.before)) ||
           std::ranges::any_of(changes.added, isHiddenIn(changes.after)) ||
           std::ranges::any_of(changes.changed, isHiddenIn(changes.after));
}

} // namespace brushback
