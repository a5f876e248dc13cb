#include "copies/LinkedGroups.h"

#include "copies/CopySet.h"
#include "copies/Correspondence.h"
#include "copies/Reconciling.h"
#include "edit/Naming.h"
#include "edit/Selecting.h"

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

/// Like TrenchBroom, it takes a copy that a file has put inside another of its own for no copy.
bool isCopyOf(const Scene& scene, NodeId id, std::string_view link)
{
    if (!hasLink(scene, id) || scene.value(id, keys::linkId) != link) {
        return false;
    }
    for (auto above = scene.parent(id); above != NodeId::None; above = scene.parent(above)) {
        if (hasLink(scene, above) && scene.value(above, keys::linkId) == link) {
            return false;
        }
    }
    return true;
}

NodeIds copiesOf(const Level& level, std::string_view link)
{
    NodeIds copies;
    std::ranges::copy_if(level.links().find(LinkEnd::GroupLink, link), std::back_inserter(copies),
                         [&](NodeId id) { return isCopyOf(level.scene(), id, link); });
    return copies;
}

/// The copies of each link that has been looked at, as they were when they last agreed.
using Agreements = std::map<std::string, std::vector<GroupContents>, std::less<>>;

/// Outer groups come first.
std::vector<std::string> linksAround(Draft& draft, const ChangeSet& changes, Agreements& agreements)
{
    std::optional<FormerContents> former;
    std::map<std::string, int> depths;
    for (const auto group : groupsAround(changes, hasLink)) {
        if (!isLinkedCopy(draft, group)) {
            continue;
        }
        const std::string link{*changes.after.value(group, keys::linkId)};
        int depth = 0;
        for (auto above = group; above != NodeId::None; above = changes.after.parent(above)) {
            ++depth;
        }
        depths[link] = std::max(depths[link], depth);
        if (const auto [entry, isNew] = agreements.try_emplace(link); isNew) {
            for (const auto copy : copiesOf(draft, link)) {
                if (isCopyOf(changes.before, copy, link)) {
                    entry->second.push_back((former ? *former : former.emplace(changes)).of(draft.tree(), copy));
                }
            }
        }
    }
    const auto unsorted = std::views::keys(depths);
    std::vector<std::string> links(unsorted.begin(), unsorted.end());
    std::ranges::stable_sort(links, {}, [&](const std::string& link) { return depths.at(link); });
    return links;
}

bool isSameContent(const GroupContents& first, const GroupContents& second, const Game& game)
{
    const auto found = correspondenceOf(first, second, {}, game);
    if (first.nodes().size() != second.nodes().size() || found.partners.size() <= first.nodes().size()) {
        return false;
    }
    return std::ranges::all_of(first.nodes(), [&](NodeId id) {
        const auto expected = first.body(id).transformed(found.across, game);
        const auto actual = second.body(found.partners.at(id));
        auto own = ownKeysOf(actual, game);
        own.merge(ownKeysOf(expected, game));
        // A turn can lose what a projection or a group's notes say.
        own.emplace(textureLayoutAspect);
        return actual.kind == NodeKind::Group || std::ranges::includes(own, differencesOf(expected, actual, game));
    });
}

} // namespace

void duplicateLinked(Draft& draft)
{
    auto& scene = draft.scene();
    const auto isGroup = [&](NodeId id) { return scene.kind(id) == NodeKind::Group; };
    if (!std::ranges::all_of(selectedRoots(draft), isGroup)) {
        throw Failure{"only groups can be linked: group the selection first"};
    }
    for (const auto id : affectedNodes(draft)) {
        if (isGroup(id)) {
            scene.setEntity(id, linked(scene.entity(id)));
        }
    }
    // Copies that are linked already must agree on the ids just given to groups inside them, before they are copied.
    reconcile(draft);
    const auto copies = copySelection(draft);
    if (Game{draft.tree()}.naming().areUnique) {
        giveFreshNames(draft, copies);
    }
}

void updateLinkedGroups(Draft& draft, ChangeSet changes)
{
    // What one link shares may be an edit inside the copies of another, around it or within it.
    constexpr std::size_t mostRounds = 32;
    const Game game{draft.tree()};
    Agreements agreements;
    EditOrigins origins;
    for (std::size_t round = 0; !changes.isEmpty(); ++round) {
        if (round == mostRounds) {
            throw Failure{
                "these nested linked groups disagree on where their copies stand: duplicate one to unlink it"};
        }
        // The user's edit goes from the outside in, since what to an inner group is an object deleted or added may be
        // one that has moved within the outer. What follows from it goes back out.
        auto links = linksAround(draft, changes, agreements);
        if (round > 0) {
            std::ranges::reverse(links);
        }
        for (const auto& link : links) {
            auto& copies = agreements.at(link);
            std::erase_if(copies,
                          [&](const GroupContents& copy) { return !isCopyOf(draft.scene(), copy.group(), link); });
            if (copies.size() < 2 || copies.front().scene().isKnownEqual(draft.scene())) {
                continue;
            }
            shareEdits(draft, copies, origins, game);
            copies.clear();
            for (const auto copy : copiesOf(draft, link)) {
                copies.emplace_back(draft.tree(), copy);
            }
        }
        changes = changesBetween(changes.after, draft.scene());
    }
    if (!agreements.empty()) {
        draft.select(draft.selection().existingIn(draft.scene()));
    }
}

void unlinkOutdatedCopies(Draft& draft, const ChangeSet& changes)
{
    const Game game{draft.tree()};
    for (const auto id : changes.added) {
        if (!hasLink(changes.after, id)) {
            continue;
        }
        auto others = copiesOf(draft, *changes.after.value(id, keys::linkId));
        std::erase_if(others, [&](NodeId other) { return !changes.before.contains(other); });
        const GroupContents returned{draft.tree(), id};
        const auto isAlike = [&](NodeId other) { return isSameContent(returned, {draft.tree(), other}, game); };
        if (!others.empty() && std::ranges::none_of(others, isAlike)) {
            draft.scene().setEntity(id, unlinked(draft.scene().entity(id)));
        }
    }
}

} // namespace brushback
