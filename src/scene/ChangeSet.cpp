#include "scene/ChangeSet.h"

#include "scene/Encoding.h"
#include "scene/Selection.h"

#include <algorithm>

namespace brushback {

namespace {

void noteNewPlace(ChangeSet& changes, NodeId id, const Placement& before, const Placement& after)
{
    if (before.parent != after.parent) {
        changes.rehomed.push_back(id);
    }
    if (before.parent != after.parent || before.order != after.order) {
        changes.resorted.push_back(id);
    }
}

bool areAlike(const Scene& first, const Scene& second, bool comparesText)
{
    return forEachDifference(first, second, [&](NodeId id, Part part, std::string_view old, std::string_view now) {
        // The LevelInfo only says what was found in the text.
        if (part == Part::Text || part == Part::Comment || id == NodeId::None) {
            return !comparesText || (id != NodeId::None && !first.contains(id) && !second.contains(id));
        }
        return !old.empty() && !now.empty() && hasSameValue(first, second, id);
    });
}

} // namespace

ChangeSet changesBetween(const Scene& before, const Scene& after)
{
    ChangeSet changes{before, after};
    NodeIds placed;
    forEachDifference(before, after, [&](NodeId id, Part part, std::string_view old, std::string_view now) {
        if (part == Part::Placement) {
            (old.empty() ? changes.added : now.empty() ? changes.removed : placed).push_back(id);
            if (!old.empty() && !now.empty()) {
                noteNewPlace(changes, id, decodePlacement(id, old), decodePlacement(id, now));
            }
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
    for (const auto id : changes.rehomed) {
        noteOwner(changes.before.parent(id));
        noteOwner(changes.after.parent(id));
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

bool hasSameValues(const Scene& first, const Scene& second)
{
    return areAlike(first, second, false);
}

bool hasSameContent(const Scene& first, const Scene& second)
{
    return areAlike(first, second, true);
}

} // namespace brushback
