#include "edit/Copying.h"

#include "edit/Creating.h"
#include "edit/Naming.h"
#include "edit/Selecting.h"
#include "edit/Structure.h"
#include "formats/MapReader.h"
#include "game/Directions.h"
#include "scene/GroupPlacement.h"
#include "scene/Ordering.h"
#include "support/Numbers.h"

#include <QUuid>

#include <tsl/robin_map.h>

#include <algorithm>

namespace brushback {

NodeIds copySelection(Draft& draft)
{
    auto& scene = draft.scene();
    auto originals = affectedNodes(draft);
    std::erase_if(originals, [&](NodeId id) { return isLayerOrWorld(scene.kind(id)); });
    const auto orderOf = [&](NodeId id) { return scene.placement(id).order; };
    if (!std::ranges::is_sorted(originals, {}, orderOf)) {
        std::ranges::stable_sort(originals, {}, orderOf);
    }
    const auto isGroup = [&](NodeId id) { return scene.kind(id) == NodeKind::Group; };
    auto fileId = std::ranges::any_of(originals, isGroup) ? freeContainerId(draft.tree()) : 0;
    tsl::robin_map<NodeId, NodeId> copyOf;
    std::ranges::for_each(originals, [&](NodeId id) { copyOf.emplace(id, draft.newId()); });

    NodeIds copies;
    NodeIds selected;
    for (const auto id : originals) {
        const auto copy = copies.emplace_back(copyOf.at(id));
        auto where = scene.placement(id);
        const auto copiedParent = copyOf.find(where.parent);
        if (draft.selection().contains(id) || (copiedParent == copyOf.end() && isWithinSelection(draft, id))) {
            selected.push_back(copy);
        }
        where.parent = copiedParent == copyOf.end() ? where.parent : copiedParent->second;
        where.order = number(copy);
        scene.setPlacement(copy, where);
        scene.setRecord(copy, Part::Body, scene.record(id, Part::Body));
        if (where.kind == NodeKind::Group) {
            auto group = scene.entity(copy);
            group.set(keys::id, formatNumber(fileId++));
            scene.setEntity(copy, group);
        }
    }
    if (fileId > 0) {
        for (const auto copy : copies) {
            setParent(scene, copy, scene.parent(copy));
        }
    }
    draft.selectNodes(std::move(selected));
    return copies;
}

Body Body::of(const Scene& scene, NodeId id)
{
    const auto kind = scene.kind(id);
    return isShape(kind) ? Body{kind, scene.shape(id)} : Body{kind, scene.entity(id)};
}

Box Body::bounds() const
{
    if (shape() != nullptr) {
        return boundsOf(*shape());
    }
    return isPointEntity ? Box{entity()->origin(), entity()->origin()} : Box{};
}

Body Body::transformed(const Transform& change, const Game& game) const
{
    auto result = *this;
    if (change.isTranslation() && change.translation == Vec3{0}) {
        return result;
    }
    if (auto* shape = std::get_if<Shape>(&result.value)) {
        transform(*shape, change);
    } else if (kind == NodeKind::Group) {
        transformGroup(*result.entity(), change);
    } else {
        transformEntity(*result.entity(), change, isPointEntity, game);
    }
    return result;
}

BodyWriter::BodyWriter(Scene& scene, std::function<NodeId()> newId, std::function<double()> firstFreeContainerId)
    : m_scene{scene}, m_newId{std::move(newId)}, m_firstFreeContainerId{std::move(firstFreeContainerId)}
{
}

BodyWriter::BodyWriter(Draft& draft)
    : BodyWriter{draft.scene(), [&] { return draft.newId(); }, [&] { return freeContainerId(draft.tree()); }}
{
}

NodeId BodyWriter::add(Body body, NodeId parent)
{
    if (isContainer(body.kind)) {
        m_nextContainerId = m_nextContainerId ? *m_nextContainerId + 1 : m_firstFreeContainerId();
        body.entity()->set(keys::id, formatNumber(*m_nextContainerId));
    }
    const auto id = m_newId();
    if (body.shape() != nullptr) {
        m_scene.addShape(id, parent, *body.shape());
    } else {
        m_scene.addEntity(id, body.kind, parent, *body.entity());
    }
    setParent(m_scene, id, parent);
    return id;
}

void BodyWriter::replace(NodeId id, Body body, NodeId parent)
{
    if (isContainer(body.kind)) {
        body.entity()->set(keys::id, *m_scene.value(id, keys::id));
    }
    if (!isShape(body.kind)) {
        m_scene.setEntity(id, *body.entity());
    } else if (std::get<Shape>(body.value) != m_scene.shape(id)) {
        m_scene.setShape(id, std::get<Shape>(body.value));
    }
    setParent(m_scene, id, parent);
}

Entity unlinked(Entity group)
{
    group.unset(keys::linkId);
    group.unset(keys::transformation);
    return group;
}

Entity linked(Entity group)
{
    if (!group.find(keys::linkId)) {
        group.set(keys::linkId, QUuid::createUuid().toString().toStdString());
    }
    return group;
}

void duplicateSelection(Draft& draft)
{
    auto& scene = draft.scene();
    const auto copies = copySelection(draft);
    for (const auto id : copies) {
        if (scene.kind(id) == NodeKind::Group) {
            scene.setEntity(id, unlinked(scene.entity(id)));
        }
    }
    giveFreshNames(draft, copies);
}

Scene extractLevel(const Hierarchy& tree, const NodeIds& nodes, const std::function<void(Body&, NodeId)>& adapt)
{
    const auto& source = tree.scene();
    auto info = source.info();
    const auto world = newWorld(info.syntax);
    Scene level;
    auto lastId = info.world = NodeId{1};
    info.isDepthFirst = true;
    level.setInfo(info);
    level.setRecord(NodeId::None, Part::Text, source.record(NodeId::None, Part::Text));
    level.addEntity(info.world, NodeKind::World, NodeId::None, world);

    // First into a scratch scene under their own ids, where those without a parent hang from NodeId::None.
    NodeIds taken;
    for (const auto id : nodes) {
        const auto where = source.placement(id);
        if (!isLayerOrWorld(where.kind)) {
            taken.push_back(id);
            taken.push_back(isShape(where.kind) && source.kind(where.parent) == NodeKind::Entity ? where.parent : id);
        }
    }
    const Selection members{std::move(taken)};
    Scene scratch;
    for (const auto id : members.nodes()) {
        auto where = source.placement(id);
        where.parent = members.contains(where.parent) ? where.parent : NodeId::None;
        scratch.setPlacement(id, where);
    }
    BodyWriter writer{level, [&] { return lastId = NodeId{number(lastId) + 1}; }, [] { return 1; }};
    tsl::robin_map<NodeId, NodeId> copyOf{{NodeId::None, info.world}};
    for (const auto id : subtreeOf(scratch, NodeId::None, members.nodes())) {
        auto body = Body::of(source, id);
        if (adapt) {
            adapt(body, id);
        }
        copyOf.emplace(id, writer.add(std::move(body), copyOf.at(scratch.parent(id))));
    }
    return level;
}

} // namespace brushback
