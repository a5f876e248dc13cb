#include "copies/CopyEdits.h"

#include "scene/GroupPlacement.h"

#include <algorithm>

namespace brushback {

CopyEdits::CopyEdits(const GroupContents& earlier, const Hierarchy& tree, const Game& game)
    : before{earlier}, after{tree, earlier.group()}
{
    const auto& old = before.scene();
    const auto& now = after.scene();
    carried[before.group()] = carryBetween(old, now, before.group(), keys::transformation);
    for (const auto id : before.nodes()) {
        const auto where = old.placement(id);
        auto& carry = carried[id] = carried.at(where.parent);
        if (!after.contains(id)) {
            deleted.push_back(id);
            continue;
        }
        if (where.kind == NodeKind::Group && old.value(id, keys::linkId) &&
            old.value(id, keys::linkId) == now.value(id, keys::linkId)) {
            if (const auto own = carryBetween(old, now, id, keys::transformation); !isSameTransform(own, carry)) {
                carry = own;
                movedGroups.push_back(id);
            }
        }
        if (auto aspects = after.editsSince(before, id, carry, game); !aspects.empty()) {
            edits.emplace(id, std::move(aspects));
        }
    }
    std::ranges::copy_if(after.nodes(), std::back_inserter(added), [&](NodeId id) { return !before.contains(id); });
}

NodeIds CopyEdits::editedNodes() const
{
    NodeIds nodes;
    for (const auto& [id, aspects] : edits) {
        nodes.push_back(id);
    }
    return nodes;
}

Transform CopyEdits::ownMoveOf(NodeId group) const
{
    return carried.at(group).after(carried.at(before.scene().parent(group)).inverse());
}

void CopyEdits::noteCarried(const NodeIds& nodes, const Transform& change)
{
    for (const auto id : nodes) {
        if (const auto found = carried.find(id); found != carried.end()) {
            found->second = change.after(found->second);
        }
    }
}

} // namespace brushback
