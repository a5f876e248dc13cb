#include "scene/ChangeSet.h"

#include "scene/Selection.h"

#include <algorithm>

namespace brushback {

ChangeSet changesBetween(const Scene& before, const Scene& after)
{
    ChangeSet changes{before, after};
    NodeIds placed;
    forEachDifference(before, after, [&](NodeId id, Part part, std::string_view old, std::string_view now) {
        if (part == Part::Placement) {
            (old.empty() ? changes.added : now.empty() ? changes.removed : placed).push_back(id);
        } else if (part == Part::Body && id != NodeId::None && !old.empty() && !now.empty()) {
            changes.reshaped.push_back(id);
        }
        return true;
    });
    std::ranges::set_union(placed, changes.reshaped, std::back_inserter(changes.changed));
    return changes;
}

NodeIds nodesToRedraw(const ChangeSet& changes)
{
    NodeIds owners;
    const auto noteOwner = [&](NodeId parent) {
        if ((owners.empty() || owners.back() != parent) && changes.after.contains(parent) &&
            changes.after.kind(parent) == NodeKind::Entity) {
            owners.push_back(parent);
        }
    };
    std::ranges::for_each(changes.added, [&](NodeId id) { noteOwner(changes.after.parent(id)); });
    std::ranges::for_each(changes.removed, [&](NodeId id) { noteOwner(changes.before.parent(id)); });
    for (const auto id : changes.changed) {
        if (const auto old = changes.before.parent(id), now = changes.after.parent(id); old != now) {
            noteOwner(old);
            noteOwner(now);
        }
    }
    return Selection{changes.added}.with(changes.reshaped).with(owners).nodes();
}

bool hasSameValue(const Scene& first, const Scene& second, NodeId id)
{
    const auto one = first.placement(id);
    const auto other = second.placement(id);
    if (one.kind != other.kind || one.parent != other.parent || one.order != other.order) {
        return false;
    }
    if (first.record(id, Part::Body) == second.record(id, Part::Body)) {
        return one.offset == other.offset;
    }
    return isShape(one.kind) && first.shape(id) == second.shape(id);
}

bool hasSameContent(const Scene& first, const Scene& second)
{
    return forEachDifference(first, second, [&](NodeId id, Part part, std::string_view old, std::string_view now) {
        return (part == Part::Placement || part == Part::Body) && id != NodeId::None && !old.empty() && !now.empty() &&
               hasSameValue(first, second, id);
    });
}

} // namespace brushback
