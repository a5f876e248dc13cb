#include "editing/prefabs/LinkedGroups.h"

#include "editing/prefabs/CopySet.h"
#include "editing/prefabs/Correspondence.h"

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

bool hasLink(const Scene& scene, NodeId id)
{
    return scene.contains(id) && scene.kind(id) == NodeKind::Group && scene.value(id, keys::linkId);
}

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

NodeIds copiesOf(const Document& document, std::string_view link)
{
    NodeIds copies;
    std::ranges::copy_if(document.links().find(LinkEnd::GroupLink, link), std::back_inserter(copies),
                         [&](NodeId id) { return isCopyOf(document.scene(), id, link); });
    return copies;
}

/// The copies of each link that has been looked at, as they were when they last agreed.
using Agreements = std::map<std::string, std::vector<GroupContents>, std::less<>>;

/// Outer groups come first.
std::vector<std::string> linksAround(UndoBlock& block, const ChangeSet& changes, Agreements& agreements)
{
    std::optional<FormerContents> former;
    std::map<std::string, int> depths;
    for (const auto group : groupsAround(changes, hasLink)) {
        if (!isLinkedCopy(block.document(), group)) {
            continue;
        }
        const std::string link{*changes.after.value(group, keys::linkId)};
        int depth = 0;
        for (auto above = group; above != NodeId::None; above = changes.after.parent(above)) {
            ++depth;
        }
        depths[link] = std::max(depths[link], depth);
        if (const auto [entry, isNew] = agreements.try_emplace(link); isNew) {
            for (const auto copy : copiesOf(block.document(), link)) {
                if (isCopyOf(changes.before, copy, link)) {
                    entry->second.push_back((former ? *former : former.emplace(changes)).of(block.tree(), copy));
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

void updateLinkedGroups(UndoBlock& block, ChangeSet changes)
{
    // What one link shares may be an edit inside the copies of another, around it or within it.
    constexpr std::size_t mostRounds = 32;
    const Game game{block.tree()};
    Agreements agreements;
    EditOrigins origins;
    for (std::size_t round = 0; !changes.isEmpty(); ++round) {
        if (round == mostRounds) {
            throw Failure{
                "these nested linked groups disagree on where their copies stand: duplicate one to unlink it"};
        }
        // The user's edit goes from the outside in, since what to an inner group is an object deleted or added may be
        // one that has moved within the outer. What follows from it goes back out.
        auto links = linksAround(block, changes, agreements);
        if (round > 0) {
            std::ranges::reverse(links);
        }
        for (const auto& link : links) {
            auto& copies = agreements.at(link);
            std::erase_if(copies,
                          [&](const GroupContents& copy) { return !isCopyOf(block.scene(), copy.group(), link); });
            if (copies.size() < 2 || copies.front().scene().isKnownEqual(block.scene())) {
                continue;
            }
            shareEdits(block, copies, origins, game);
            copies.clear();
            for (const auto copy : copiesOf(block.document(), link)) {
                copies.emplace_back(block.tree(), copy);
            }
        }
        changes = changesBetween(changes.after, block.scene());
    }
    if (!agreements.empty()) {
        block.setSelection(block.selection().existingIn(block.scene()));
    }
}

void unlinkOutdatedCopies(UndoBlock& block, const ChangeSet& changes)
{
    const Game game{block.tree()};
    for (const auto id : changes.added) {
        if (!hasLink(changes.after, id)) {
            continue;
        }
        auto others = copiesOf(block.document(), *changes.after.value(id, keys::linkId));
        std::erase_if(others, [&](NodeId other) { return !changes.before.contains(other); });
        const GroupContents returned{block.tree(), id};
        const auto isAlike = [&](NodeId other) { return isSameContent(returned, {block.tree(), other}, game); };
        if (!others.empty() && std::ranges::none_of(others, isAlike)) {
            block.scene().setEntity(id, unlinked(block.scene().entity(id)));
        }
    }
}

bool isLinkedCopy(const Document& document, NodeId id)
{
    const auto& scene = document.scene();
    return hasLink(scene, id) && document.links().find(LinkEnd::GroupLink, *scene.value(id, keys::linkId)).size() > 1;
}

} // namespace brushback
