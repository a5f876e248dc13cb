#include "editing/prefabs/LinkedGroups.h"

#include "editing/operations/Creating.h"
#include "editing/operations/Transforming.h"
#include "editing/prefabs/Sameness.h"
#include "scene/Ordering.h"
#include "support/Text.h"

#include <algorithm>

namespace brushback {
namespace {

bool hasLink(const Scene& scene, NodeId id)
{
    return scene.kind(id) == NodeKind::Group && scene.value(id, keys::linkId);
}

/// Whether it looks after its own contents throughout the step. One that gains or loses its link does not.
bool staysLinked(const ChangeSet& changes, NodeId id)
{
    return (!changes.before.contains(id) || hasLink(changes.before, id)) &&
           (!changes.after.contains(id) || hasLink(changes.after, id));
}

GroupContents contentsOfCopy(const ChangeSet& changes, const Hierarchy& tree, NodeId group)
{
    return {changes, tree, group, [&](NodeId id) { return staysLinked(changes, id); }};
}

/// What has been done inside one copy. A linked group within it is one object here, and looks after its own contents.
struct CopyEdit {
    NodeId group;
    GroupContents contents;
    std::set<NodeId> edited;

    bool isEmpty() const { return edited.empty() && contents.before == contents.after; }
};

CopyEdit editOf(const ChangeSet& changes, const Hierarchy& tree, NodeId group)
{
    CopyEdit edit{group, contentsOfCopy(changes, tree, group)};
    const auto carried = carryBetween(changes.before, changes.after, group, keys::transformation);
    const Selection old{edit.contents.before};
    for (const auto id : edit.contents.after) {
        if (!old.contains(id) || !editsOf(changes.before, tree, id, carried).empty()) {
            edit.edited.insert(id);
        }
    }
    return edit;
}

bool isPlainLight(const Scene& scene, NodeId id)
{
    return scene.kind(id) == NodeKind::Entity && scene.value(id, "classname").value_or("").starts_with("light") &&
           !scene.value(id, "angle");
}

/// The keys that each copy has for itself. A light that shines all round has no direction to pass on.
Aspects ownKeys(const Body& first, const Body& second, bool areUndirected)
{
    Aspects aspects;
    const auto add = [&](std::string_view key) { aspects.insert(std::string{keyAspectPrefix}.append(key)); };
    for (const auto* entity : {first.entity(), second.entity()}) {
        if (entity != nullptr) {
            std::ranges::for_each(splitAt(entity->value(keys::protectedKeys), ";"), add);
        }
    }
    add(keys::protectedKeys);
    add(keys::name);
    if (areUndirected) {
        add("angle");
    }
    return aspects;
}

/// Repeats one copy's edit in another.
class Follower {
public:
    Follower(UndoBlock& block, const ChangeSet& changes, const Hierarchy& edited, const CopyEdit& source, NodeId target,
             BodyWriter& writer)
        : m_block{block}, m_changes{changes}, m_edited{edited}, m_source{source}, m_target{target}, m_writer{writer},
          m_across{placementOf(changes.after, target, keys::transformation)
                       .after(placementOf(changes.after, source.group, keys::transformation).inverse())}
    {
    }

    /// `own` are the target's nodes as they were before the step.
    void follow(const NodeIds& own)
    {
        auto& scene = m_block.scene();
        const auto& old = m_source.contents.before;
        const auto kindBefore = [&](NodeId id) { return m_changes.before.kind(id); };
        // Copies that another editor has let drift apart have no partners, and are replaced whole.
        const bool isAlike = std::ranges::equal(old, own, {}, kindBefore, kindBefore);
        m_partners[m_source.group] = m_target;
        for (std::size_t index = 0; isAlike && index < old.size(); ++index) {
            m_partners[old[index]] = own[index];
        }
        const Selection staying{m_source.contents.after};
        NodeIds doomed;
        for (std::size_t index = 0; index < own.size(); ++index) {
            if ((!isAlike || !staying.contains(old[index])) && scene.contains(own[index]) &&
                isWithin(scene, own[index], m_target)) {
                doomed.push_back(own[index]);
            }
        }
        for (const auto id : m_source.contents.after) {
            if (!isAlike || m_source.edited.contains(id)) {
                repeat(id);
            }
        }
        std::ranges::for_each(m_block.tree().withDescendants(doomed), [&](NodeId id) { scene.erase(id); });
        if (old != m_source.contents.after) {
            followOrder();
        }
    }

private:
    void repeat(NodeId id)
    {
        auto& scene = m_block.scene();
        const auto& source = m_edited.scene();
        const auto parent = m_partners[source.parent(id)];
        const auto partner = m_partners.find(id);
        const auto isHere = [&](NodeId node) { return scene.contains(node) && isWithin(scene, node, m_target); };
        if (!isHere(parent) || (partner != m_partners.end() && !isHere(partner->second))) {
            return; // the same step has deleted it in this copy
        }
        if (partner == m_partners.end()) {
            const auto below =
                staysLinked(m_changes, id) ? subtreeOf(source, id, m_edited.withDescendants({id})) : NodeIds{};
            m_partners[id] = m_writer.add(carried(id), parent);
            std::ranges::for_each(below, [&](NodeId each) {
                m_partners[each] = m_writer.add(carried(each), m_partners[source.parent(each)]);
            });
            return;
        }
        const auto theirs = carried(id);
        if (staysLinked(m_changes, id)) {
            const auto here = placementOf(scene, partner->second, keys::transformation);
            const auto wanted = m_across.after(placementOf(source, id, keys::transformation));
            transformNodes(m_block, m_block.tree().withDescendants({partner->second}), wanted.after(here.inverse()));
        }
        const auto ours = Body::of(scene, partner->second);
        const bool isUndirected = isPlainLight(source, id) && isPlainLight(m_changes.before, id);
        const auto merged = keeping(ownKeys(ours, theirs, isUndirected), ours, theirs);
        m_writer.replace(partner->second, differencesOf(ours, merged).empty() ? ours : merged, parent);
    }

    Body carried(NodeId id) const
    {
        return Body::of(m_edited.scene(), id).transformed(m_across, m_edited.isPointEntity(id));
    }

    void followOrder()
    {
        std::map<NodeId, NodeIds> byParent;
        for (const auto id : m_source.contents.after) {
            if (const auto partner = m_partners[id]; m_block.scene().contains(partner)) {
                byParent[m_block.scene().parent(partner)].push_back(partner);
            }
        }
        for (auto& [parent, children] : byParent) {
            putChildrenInOrder(m_block.scene(), std::move(children), [&] { return m_block.newId(); });
        }
    }

    UndoBlock& m_block;
    const ChangeSet& m_changes;
    const Hierarchy& m_edited;
    const CopyEdit& m_source;
    NodeId m_target;
    BodyWriter& m_writer;
    Transform m_across;
    std::map<NodeId, NodeId> m_partners;
};

bool isSameContent(const Hierarchy& tree, const CopyEdit& first, const CopyEdit& second)
{
    const auto& scene = tree.scene();
    const auto across = placementOf(scene, second.group, keys::transformation)
                            .after(placementOf(scene, first.group, keys::transformation).inverse());
    return std::ranges::equal(first.contents.after, second.contents.after, [&](NodeId one, NodeId other) {
        if (scene.kind(one) != scene.kind(other)) {
            return false;
        }
        const auto expected = Body::of(scene, one).transformed(across, tree.isPointEntity(one));
        const auto actual = Body::of(scene, other);
        const auto spared = ownKeys(actual, expected, isPlainLight(scene, one) || isPlainLight(scene, other));
        return differencesOf(actual, keeping(spared, actual, expected)).empty();
    });
}

bool onlyLosesNodes(const GroupContents& contents)
{
    auto rest = contents.before.begin();
    return std::ranges::all_of(contents.after, [&](NodeId id) {
        return (rest = std::find(rest, contents.before.end(), id)) != contents.before.end();
    });
}

} // namespace

void updateLinkedGroups(UndoBlock& block, const ChangeSet& changes)
{
    std::map<std::string, std::vector<CopyEdit>> editsByLink;
    for (const auto group : groupsAround(changes, hasLink)) {
        if (changes.before.contains(group) && changes.after.contains(group) && hasLink(changes.before, group) &&
            hasLink(changes.after, group)) {
            if (auto edit = editOf(changes, block.tree(), group); !edit.isEmpty()) {
                editsByLink[std::string{*changes.after.value(group, keys::linkId)}].push_back(std::move(edit));
            }
        }
    }
    // Everything is looked up first, in the scene as the user has left it.
    std::map<std::string, std::vector<std::pair<NodeId, NodeIds>>> copiesByLink;
    for (const auto& [link, edits] : editsByLink) {
        for (const auto copy : block.document().links().find(LinkEnd::GroupLink, link)) {
            if (changes.before.contains(copy) && changes.after.kind(copy) == NodeKind::Group) {
                copiesByLink[link].emplace_back(copy, contentsOfCopy(changes, block.tree(), copy).before);
            }
        }
    }
    std::erase_if(editsByLink, [&](const auto& each) { return copiesByLink[each.first].size() < 2; });
    if (editsByLink.empty()) {
        return;
    }
    const auto edited = block.tree();
    BodyWriter writer{block};
    for (const auto& [link, edits] : editsByLink) {
        const auto& copies = copiesByLink[link];
        if (edits.size() > 1 && !std::ranges::all_of(edits, onlyLosesNodes, &CopyEdit::contents)) {
            // Reverting a step, for one, has done the same to every copy already.
            if (edits.size() == copies.size() &&
                std::ranges::all_of(edits, [&, &first = edits.front()](const CopyEdit& edit) {
                    return isSameContent(edited, first, edit);
                })) {
                continue;
            }
            throw Failure{"that adds to several copies of a linked group at once: edit one, and the others follow"};
        }
        for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
            for (const auto& [copy, own] : copies) {
                if (!block.scene().contains(copy)) {
                    continue;
                }
                if (copy != edit->group &&
                    (isWithin(changes.after, copy, edit->group) || isWithin(changes.after, edit->group, copy))) {
                    throw Failure{"a linked group cannot hold a copy of itself"};
                }
                // With several edits, each copy also gets its own again, over those of the later ones.
                if (copy != edit->group || edits.size() > 1) {
                    Follower{block, changes, edited, *edit, copy, writer}.follow(own);
                }
            }
        }
    }
    block.setSelection(block.selection().existingIn(block.scene()));
}

void unlinkOutdatedCopies(UndoBlock& block, const ChangeSet& changes)
{
    const auto tree = block.tree();
    for (const auto id : changes.added) {
        if (!hasLink(changes.after, id)) {
            continue;
        }
        NodeIds others;
        std::ranges::copy_if(
            block.document().links().find(LinkEnd::GroupLink, std::string{*changes.after.value(id, keys::linkId)}),
            std::back_inserter(others),
            [&](NodeId other) { return changes.before.contains(other) && hasLink(changes.after, other); });
        const CopyEdit returned{id, contentsOfCopy(changes, tree, id)};
        if (!others.empty() && std::ranges::none_of(others, [&](NodeId other) {
                return isSameContent(tree, returned, {other, contentsOfCopy(changes, tree, other)});
            })) {
            block.scene().setEntity(id, unlinked(block.scene().entity(id)));
        }
    }
}

NodeIds groupsAround(const ChangeSet& changes, const std::function<bool(const Scene&, NodeId)>& isWanted)
{
    std::set<NodeId> groups;
    const auto look = [&](const Scene& scene, std::initializer_list<const NodeIds*> lists) {
        std::set<NodeId> seen{NodeId::None};
        for (const auto* nodes : lists) {
            for (const auto id : *nodes) {
                for (auto above = scene.parent(id); seen.insert(above).second; above = scene.parent(above)) {
                    if (isWanted(scene, above)) {
                        groups.insert(above);
                    }
                }
            }
        }
    };
    look(changes.before, {&changes.removed, &changes.changed});
    look(changes.after, {&changes.added, &changes.changed});
    return {groups.begin(), groups.end()};
}

GroupContents::GroupContents(const ChangeSet& changes, const Hierarchy& tree, NodeId group,
                             const std::function<bool(NodeId)>& isClosed)
{
    auto candidates = tree.withDescendants({group});
    after = subtreeOf(changes.after, group, candidates, isClosed);
    // What has left the group has taken along all that it holds.
    NodeIds leavers;
    for (const auto* nodes : {&changes.removed, &changes.rehomed}) {
        std::ranges::copy_if(*nodes, std::back_inserter(leavers),
                             [&](NodeId id) { return isWithin(changes.before, id, group); });
    }
    std::ranges::copy(tree.withDescendants(std::move(leavers)), std::back_inserter(candidates));
    before = subtreeOf(changes.before, group, candidates, isClosed);
}

} // namespace brushback
