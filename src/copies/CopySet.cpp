#include "copies/CopySet.h"

#include "copies/CopyEdits.h"
#include "copies/Correspondence.h"
#include "copies/InstanceKeys.h"
#include "edit/Creating.h"
#include "edit/Naming.h"
#include "edit/Structure.h"
#include "edit/Transforming.h"
#include "scene/GroupPlacement.h"
#include "scene/Ordering.h"
#include "support/Text.h"

#include <algorithm>
#include <ranges>

namespace brushback {
namespace {

/// A copy, and how it lies to the leader: the first copy that has been edited. An object that all copies have is
/// known by its id in the leader, and a new one by its id where it was added.
struct Copy : CopyEdits {
    /// From the leader to here, as both are now.
    Transform fromLeader;
    std::map<NodeId, NodeId> byCommonId;
    std::map<NodeId, NodeId> commonIds;

    void pair(NodeId commonId, NodeId id)
    {
        byCommonId[commonId] = id;
        commonIds[id] = commonId;
    }
};

NodeId lookUp(const std::map<NodeId, NodeId>& ids, NodeId id)
{
    const auto found = ids.find(id);
    return found == ids.end() ? NodeId::None : found->second;
}

Transform between(const Copy& from, const Copy& to)
{
    return to.fromLeader.after(from.fromLeader.inverse());
}

class EditSharer {
public:
    EditSharer(Draft& draft, std::vector<Copy> copies, EditOrigins& origins, const Game& game)
        : m_draft{draft}, m_scene{draft.scene()}, m_origins{origins}, m_game{game}, m_writer{draft},
          m_copies{std::move(copies)}
    {
    }

    void share()
    {
        pairCopies();
        shareGroupMoves();
        shareAdditions();
        for (const auto commonId : commonIdsOf([](const Copy& copy) { return copy.editedNodes(); })) {
            shareEditsOf(commonId);
            shareParentOf(commonId);
        }
        shareDeletions();
        shareOrder();
        sharePrefabRecord();
    }

private:
    template <typename NodesOf>
    std::set<NodeId> commonIdsOf(NodesOf nodesOf) const
    {
        std::set<NodeId> found;
        for (const auto& copy : m_copies) {
            for (const auto id : nodesOf(copy)) {
                found.insert(lookUp(copy.commonIds, id));
            }
        }
        found.erase(NodeId::None);
        return found;
    }

    /// NodeId::None if the copy has no such object, or has lost it.
    NodeId nodeIn(const Copy& copy, NodeId commonId) const
    {
        const auto id = lookUp(copy.byCommonId, commonId);
        return m_scene.contains(id) && isWithin(m_scene, id, copy.before.group()) ? id : NodeId::None;
    }

    bool offer(NodeId id, EditOrigins::Origin origin)
    {
        return m_origins.offer(id, origin, m_leader->after.nodes().size());
    }

    void pairCopies()
    {
        const auto& leader = *std::ranges::find_if(m_copies, &Copy::isEdited);
        const auto watched = Selection{leader.editedNodes()}.with(leader.deleted).nodes();
        for (auto& copy : m_copies) {
            const auto [across, partners] = correspondenceOf(leader.before, copy.before, watched, m_game);
            copy.fromLeader = copy.wholeMove().after(across).after(leader.wholeMove().inverse());
            for (const auto& [commonId, id] : partners) {
                copy.pair(commonId, id);
            }
        }
        m_leader = &leader;
    }

    /// A linked group inside has a placement of its own, and so moves as one. Outer ones go first.
    void shareGroupMoves()
    {
        const auto moved = commonIdsOf([](const Copy& copy) { return copy.movedGroups; });
        for (const auto commonId : m_leader->before.nodes()) {
            if (!moved.contains(commonId)) {
                continue;
            }
            const auto& mover = *std::ranges::find_if(m_copies, [&](const Copy& copy) {
                return std::ranges::count(copy.movedGroups, lookUp(copy.byCommonId, commonId)) > 0;
            });
            const auto move = mover.ownMoveOf(mover.byCommonId.at(commonId));
            const auto origin = m_origins.of(mover.byCommonId.at(commonId));
            for (auto& copy : m_copies) {
                const auto group = nodeIn(copy, commonId);
                if (group == NodeId::None || !offer(group, origin)) {
                    continue;
                }
                const auto across = between(mover, copy);
                const auto missing = across.after(move).after(across.inverse()).after(copy.ownMoveOf(group).inverse());
                if (!isSameTransform(missing, {})) {
                    const auto nodes = m_draft.tree().withDescendants({group});
                    transformNodes(m_draft, nodes, missing);
                    copy.noteCarried(nodes, missing);
                }
            }
        }
    }

    Body bodyNow(const Copy& copy, NodeId id) const
    {
        auto body = Body::of(m_scene, id);
        body.isPointEntity = copy.after.body(id).isPointEntity;
        return body;
    }

    /// Where names must be unique, each copy has its own, and its targets follow them.
    Body inTermsOf(const Copy& from, const Copy& to, const Body& body, const Transform& across) const
    {
        auto result = body.transformed(across, m_game);
        if (result.kind == NodeKind::Entity && m_game.naming().areUnique) {
            Renames renames;
            for (const auto& link : linksOf(*result.entity(), m_game)) {
                for (const auto named : m_draft.links().find(LinkEnd::Name, link.text)) {
                    if (const auto partner = nodeIn(to, lookUp(from.commonIds, named)); partner != NodeId::None) {
                        renames.emplace(link.text, m_scene.value(partner, m_game.naming().nameKey).value_or(""));
                    }
                }
            }
            renameLinks(*result.entity(), m_game, renames);
        }
        return result;
    }

    void shareAdditions()
    {
        auto& adder = *std::ranges::max_element(m_copies, {}, [](const Copy& copy) { return copy.added.size(); });
        for (const auto id : adder.added) {
            adder.pair(id, id);
            if (m_scene.kind(id) != NodeKind::Group) {
                continue;
            }
            // Without one link id in all copies, TrenchBroom would not know where the group stands in each.
            const auto group = linked(m_scene.entity(id));
            if (group.find(keys::linkId) == m_scene.value(adder.before.group(), keys::linkId)) {
                throw Failure{"a linked group cannot hold a copy of itself"};
            }
            m_scene.setEntity(id, group);
        }
        for (auto& copy : m_copies) {
            if (&copy != &adder) {
                pairAdditions(adder, copy);
                addMissing(adder, copy);
            }
        }
    }

    /// Reverting a step, or a linked group inside, has added the same to several copies already.
    void pairAdditions(const Copy& adder, Copy& copy) const
    {
        const auto across = between(adder, copy).inverse();
        auto single = adder.added;
        for (const auto id : copy.added) {
            const auto body = bodyNow(copy, id).transformed(across, m_game);
            const auto parent = lookUp(copy.commonIds, copy.after.scene().parent(id));
            const bool holdsOthers = body.entity() != nullptr && !body.isPointEntity;
            const auto isTwin = [&](NodeId other) {
                if (lookUp(adder.commonIds, adder.after.scene().parent(other)) != parent) {
                    return false;
                }
                const auto gap = [&] {
                    return glm::distance(across(copy.after.centreOf(id, m_game)), adder.after.centreOf(other, m_game));
                };
                return isCongruent(body, bodyNow(adder, other)) && (!holdsOthers || gap() < 1);
            };
            auto twin = std::ranges::find_if(single, isTwin);
            if (twin == single.end()) {
                twin = std::ranges::find(single, m_origins.of(id), [&](NodeId other) { return m_origins.of(other); });
            }
            if (twin == single.end()) {
                throw Failure{"that adds to several copies of a linked group at once: edit one, and the others follow"};
            }
            copy.pair(*twin, id);
            single.erase(twin);
        }
    }

    /// For objects that have been restored into one copy: what stood in their places in another at the time.
    std::map<NodeId, NodeId> formerPartners(const Copy& adder, const Copy& copy) const
    {
        const auto* past = m_draft.restoredFrom();
        if (past == nullptr || !past->scene().contains(adder.before.group()) ||
            !past->scene().contains(copy.before.group())) {
            return {};
        }
        return correspondenceOf({*past, adder.before.group()}, {*past, copy.before.group()}, {}, m_game).partners;
    }

    void addMissing(const Copy& adder, Copy& copy)
    {
        const auto across = between(adder, copy);
        const auto former = adder.added.empty() ? std::map<NodeId, NodeId>{} : formerPartners(adder, copy);
        NodeIds made;
        for (const auto id : adder.added) {
            const auto parent = nodeIn(copy, lookUp(adder.commonIds, adder.after.scene().parent(id)));
            if (!copy.byCommonId.contains(id) && parent != NodeId::None) {
                auto body = inTermsOf(adder, copy, bodyNow(adder, id), across);
                if (former.contains(id)) {
                    const auto old = Body::of(m_draft.restoredFrom()->scene(), former.at(id));
                    auto own = ownKeysOf(old, m_game);
                    own.merge(ownKeysOf(body, m_game));
                    body = keeping(own, old, std::move(body));
                }
                requireInsideWorld(body.bounds());
                copy.pair(id, made.emplace_back(m_writer.add(body, parent)));
                offer(made.back(), m_origins.of(id));
            }
        }
        if (m_game.naming().areUnique) {
            giveFreshNames(m_draft, made);
        }
    }

    Body expectedIn(const Copy& copy, NodeId id) const
    {
        return copy.before.body(id).transformed(copy.carried.at(id), m_game);
    }

    /// Another editor may have let this one object drift apart. It stays where it is, and takes the edit there.
    Transform betweenPartners(const Copy& from, const Copy& to, NodeId commonId) const
    {
        const auto centre = [&](const Copy& copy) {
            const auto id = copy.byCommonId.at(commonId);
            return copy.carried.at(id)(copy.before.centreOf(id, m_game));
        };
        auto across = between(from, to);
        if (const auto drift = centre(to) - across(centre(from)); glm::length(drift) > 1) {
            across.translation = tidy(across.translation + drift);
        }
        return across;
    }

    struct BodyEdit {
        Body before;
        Body after;
    };

    BodyEdit sharedEditIn(const Copy& copy, NodeId id) const
    {
        const auto before = expectedIn(copy, id);
        const auto now = bodyNow(copy, id);
        auto own = ownKeysOf(now, m_game);
        own.merge(ownKeysOf(before, m_game));
        return {before, keeping(own, before, now)};
    }

    Body withEditFrom(const Copy& from, const Copy& to, NodeId commonId, const BodyEdit& edit, Body target) const
    {
        const auto across = betweenPartners(from, to, commonId);
        return withEdit(std::move(target), inTermsOf(from, to, edit.before, across),
                        inTermsOf(from, to, edit.after, across), m_game);
    }

    /// Where several copies have edited the same key or face, the first one's edit holds.
    void shareEditsOf(NodeId commonId)
    {
        std::vector<const Copy*> editors;
        std::set<EditOrigins::Origin> origins;
        for (const auto& copy : m_copies) {
            if (const auto id = nodeIn(copy, commonId);
                copy.edits.contains(id) && origins.insert(m_origins.of(id)).second) {
                editors.push_back(&copy);
            }
        }
        if (editors.empty()) {
            return;
        }
        const auto& first = *editors.front();
        auto merged = sharedEditIn(first, first.byCommonId.at(commonId));
        if (editors.size() > 1) {
            merged.after = merged.before;
            for (const auto* copy : editors | std::views::reverse) {
                const auto edit = sharedEditIn(*copy, copy->byCommonId.at(commonId));
                merged.after = withEditFrom(*copy, first, commonId, edit, std::move(merged.after));
            }
        }
        const auto origin = editors.size() > 1 ? m_origins.makeNew() : *origins.begin();
        for (const auto& copy : m_copies) {
            const auto id = nodeIn(copy, commonId);
            if (id == NodeId::None || !offer(id, origin)) {
                continue;
            }
            const auto now = bodyNow(copy, id);
            const auto start = now.shape() != nullptr && copy.edits.contains(id) ? expectedIn(copy, id) : now;
            const auto wanted =
                keeping(ownKeysOf(now, m_game), now, withEditFrom(first, copy, commonId, merged, start));
            if (const auto aspects = differencesOf(now, wanted, m_game); !aspects.empty()) {
                if (!isCongruent(now, wanted)) {
                    requireInsideWorld(wanted.bounds());
                }
                m_writer.replace(id, wanted, m_scene.parent(id));
            }
        }
    }

    void shareParentOf(NodeId commonId)
    {
        const auto mover = std::ranges::find_if(m_copies, [&](const Copy& copy) {
            const auto edits = copy.edits.find(lookUp(copy.byCommonId, commonId));
            return edits != copy.edits.end() && edits->second.contains(parentAspect);
        });
        if (mover == m_copies.end()) {
            return;
        }
        const auto commonParent = lookUp(mover->commonIds, mover->after.scene().parent(mover->byCommonId.at(commonId)));
        for (const auto& copy : m_copies) {
            const auto id = nodeIn(copy, commonId);
            const auto parent = nodeIn(copy, commonParent);
            if (id != NodeId::None && parent != NodeId::None && !isWithin(m_scene, parent, id)) {
                m_vacated.push_back(m_scene.parent(id));
                setParent(m_scene, id, parent);
            }
        }
    }

    void shareDeletions()
    {
        NodeIds doomed;
        for (const auto commonId : commonIdsOf([](const Copy& copy) { return copy.deleted; })) {
            for (const auto& copy : m_copies) {
                if (const auto id = nodeIn(copy, commonId); id != NodeId::None) {
                    doomed.push_back(id);
                    m_vacated.push_back(m_scene.parent(id));
                }
            }
        }
        for (const auto id : m_draft.tree().withDescendants(std::move(doomed))) {
            m_scene.erase(id);
        }
        deleteEmptied(m_draft, std::move(m_vacated));
    }

    /// TrenchBroom pairs the objects of copies by their order alone.
    void shareOrder()
    {
        const auto model = std::ranges::max_element(m_copies, {}, [](const Copy& copy) {
            return std::pair{copy.added.size(), copy.before.nodes() != copy.after.nodes()};
        });
        if (model->before.nodes() == model->after.nodes()) {
            return;
        }
        for (const auto& copy : m_copies) {
            std::map<NodeId, NodeIds> byParent;
            for (const auto modelId : model->after.nodes()) {
                if (const auto id = nodeIn(copy, lookUp(model->commonIds, modelId)); id != NodeId::None) {
                    byParent[m_scene.parent(id)].push_back(id);
                }
            }
            for (auto& [parent, children] : byParent) {
                putChildrenInOrder(m_scene, std::move(children), [&] { return m_draft.newId(); });
            }
        }
    }

    /// Copies that are instances of one prefab have all followed it, if one has.
    void sharePrefabRecord()
    {
        const auto source = m_leader->before.group();
        if (!m_draft.wasRefreshed(source) || !m_scene.contains(source)) {
            return;
        }
        for (const auto& copy : m_copies) {
            const auto group = copy.before.group();
            if (m_scene.contains(group) && !m_draft.wasRefreshed(group) &&
                m_scene.value(group, keys::prefab) == m_scene.value(source, keys::prefab)) {
                m_scene.setEntity(group, withRecordOf(m_scene.entity(group), m_scene.entity(source)));
                m_draft.noteRefreshed(group);
            }
        }
    }

    Draft& m_draft;
    Scene& m_scene;
    EditOrigins& m_origins;
    const Game& m_game;
    BodyWriter m_writer;
    std::vector<Copy> m_copies;
    const Copy* m_leader = nullptr;
    NodeIds m_vacated;
};

} // namespace

void shareEdits(Draft& draft, const std::vector<GroupContents>& before, EditOrigins& origins, const Game& game)
{
    std::vector<Copy> copies;
    copies.reserve(before.size());
    for (const auto& contents : before) {
        copies.push_back({CopyEdits{contents, draft.tree(), game}});
    }
    if (std::ranges::any_of(copies, &Copy::isEdited)) {
        EditSharer{draft, std::move(copies), origins, game}.share();
    }
}

Aspects ownKeysOf(const Body& body, const Game& game)
{
    if (body.entity() == nullptr) {
        return {};
    }
    Aspects aspects{aspectOfKey(keys::protectedKeys), aspectOfKey(keys::name)};
    for (const auto key : splitAt(body.entity()->value(keys::protectedKeys), ";")) {
        aspects.insert(aspectOfKey(key));
    }
    if (const auto& naming = game.naming(); naming.areUnique) {
        aspects.insert(aspectOfKey(naming.nameKey));
        if (!body.isPointEntity) {
            aspects.insert(aspectOfKey(naming.modelKey));
        }
    }
    return aspects;
}

} // namespace brushback
