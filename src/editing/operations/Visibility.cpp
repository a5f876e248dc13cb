#include "editing/operations/Visibility.h"

#include "editing/operations/Selecting.h"

#include <algorithm>

namespace brushback {
namespace {

bool isLayer(NodeKind kind)
{
    return kind == NodeKind::Layer || kind == NodeKind::World;
}

bool isCovered(const Scene& scene, NodeId id, const Selection& marked, std::string_view flag)
{
    for (; id != NodeId::None && !marked.contains(id);) {
        const auto where = scene.placement(id);
        if (isLayer(where.kind)) {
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
        std::ranges::copy_if(isLayer(document.scene().kind(id)) ? document.tree().children(id) : NodeIds{id},
                             std::back_inserter(roots),
                             [&](NodeId each) { return !isLayer(document.scene().kind(each)); });
    }
    return roots;
}

} // namespace

NodeId layerOf(const Scene& scene, NodeId id)
{
    for (auto where = scene.placement(id); where.kind != NodeKind::Layer && where.parent != NodeId::None;
         where = scene.placement(id)) {
        id = where.parent;
    }
    return id;
}

bool isVisible(const Document& document, NodeId id)
{
    return !isCovered(document.scene(), id, document.viewState().hidden, keys::layerHidden);
}

bool isLocked(const Document& document, NodeId id)
{
    return isCovered(document.scene(), id, document.viewState().locked, keys::layerLocked);
}

bool isShielded(const Document& document, NodeId id)
{
    return document.viewState().hidden.contains(id) || document.viewState().locked.contains(id) ||
           (isLayer(document.scene().kind(id)) && !isEditable(document, id));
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
            return !isLayer(scene.kind(id)) && isCovered(scene, id, document.viewState().hidden, keys::layerHidden);
        };
    };
    return std::ranges::any_of(changes.removed, isHiddenIn(changes.before)) ||
           std::ranges::any_of(changes.added, isHiddenIn(changes.after)) ||
           std::ranges::any_of(changes.changed, isHiddenIn(changes.after));
}

} // namespace brushback
