#include "render/LevelBuffers.h"

#include "edit/Visibility.h"
#include "render/Ghosts.h"
#include "support/Parallel.h"

#include <glm/gtc/bitfield.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace brushback {
namespace {

/// Small batches are culled more finely, and large ones take fewer draw calls.
constexpr std::size_t smallestBatch = 512;
constexpr std::size_t largestBatch = 4096;
constexpr std::size_t nodesPerWave = 8 * largestBatch;

/// Along a Z-order curve, so that each batch is compact and can be culled.
void sortByPlace(NodeIds& nodes, const SpatialIndex& index)
{
    std::vector<std::pair<std::uint64_t, NodeId>> keyed;
    keyed.reserve(nodes.size());
    for (const auto id : nodes) {
        if (const auto bounds = index.boundsOf(id); !bounds.isEmpty()) {
            const glm::uvec3 cell{glm::clamp(bounds.centre() / 64.0 + 32768.0, 0.0, 65535.0)};
            keyed.emplace_back(glm::bitfieldInterleave(cell.x, cell.y, cell.z), id);
        }
    }
    std::ranges::sort(keyed);
    nodes.resize(keyed.size());
    std::ranges::transform(keyed, nodes.begin(), [](const auto& each) { return each.second; });
}

bool changesLayerFlags(const ChangeSet& changes, NodeId id)
{
    return !isShape(changes.after.kind(id)) &&
           std::ranges::any_of(std::array{keys::layerHidden, keys::layerLocked}, [&](auto flag) {
               return changes.before.value(id, flag) != changes.after.value(id, flag);
           });
}

std::uint32_t structureFlags(const Level& level, NodeId id)
{
    const auto& scene = level.scene();
    const auto where = scene.placement(id);
    const bool isInEntity = isShape(where.kind) && scene.kind(where.parent) == NodeKind::Entity;
    return (isVisible(level, id) ? Shown : 0U) | (isLocked(level, id) ? Locked : 0U) | (isInEntity ? InEntity : 0U) |
           (where.kind == NodeKind::Entity ? IsEntity : 0U);
}

} // namespace

void LevelBuffers::update(const Level& level, const NodeIds& highlighted,
                          const std::shared_ptr<const ChangeSet>& comparison)
{
    if (std::exchange(m_definitions, level.tree().definitions()) != level.tree().definitions()) {
        clear();
    }
    const auto changes = changesBetween(std::exchange(m_scene, level.scene()), level.scene());
    if (!changes.isEmpty()) {
        applyChanges(level, changes);
    }
    if (!changes.isEmpty() || m_selection != level.selection()) {
        m_selection = level.selection();
        mark(Selected, m_selected, level.tree().withDescendants(m_selection.nodes()));
        m_faceMarks = buildFaceMarks(m_scene, m_selection.faces());
    }
    followViewState(level, !changes.isEmpty());
    mark(Highlighted, m_highlighted, highlighted);
    if (std::exchange(m_comparison, comparison) != comparison) {
        showComparison(level);
    }

    const auto& index = level.spatialIndex();
    for (auto* batch : std::exchange(m_touchedBatches, {})) {
        batch->flushRemovals();
        batch->hasMarkedMember = std::ranges::any_of(batch->members(), [&](const Mesh::Member& member) {
            return (m_states.get(member.node).flags & (Selected | Highlighted | Added | Changed)) != 0;
        });
        if (std::exchange(batch->staleness, Batch::Staleness::None) == Batch::Staleness::MarkingAndBounds) {
            batch->bounds = {};
            for (const auto& member : batch->members()) {
                batch->bounds.add(index.boundsOf(member.node));
            }
        }
    }
}

void LevelBuffers::clear()
{
    m_scene = {};
    m_selection = {};
    for (auto* marked : {&m_selected, &m_highlighted, &m_inOpenGroup, &m_added, &m_changed}) {
        marked->clear();
    }
    m_comparison.reset();
    m_ghosts.clear();
    m_faceMarks.clear();
    m_materials.clear();
    m_states.clear();
    m_batches.clear();
    m_touchedBatches.clear();
    m_batchOf.clear();
    m_roomyBatch = nullptr;
}

void LevelBuffers::showComparison(const Level& level)
{
    const ChangeSet none;
    const auto& comparison = m_comparison ? *m_comparison : none;
    // A brush entity has nothing to colour but its brushes.
    auto changed = comparison.changed;
    std::erase_if(changed, [&](NodeId id) {
        return !isShape(comparison.after.kind(id)) && comparison.after.kind(id) != NodeKind::Entity;
    });
    mark(Added, m_added, comparison.added);
    mark(Changed, m_changed, level.tree().withDescendants(std::move(changed)));
    m_ghosts = buildGhosts(comparison, level.tree());
}

void LevelBuffers::applyChanges(const Level& level, const ChangeSet& changes)
{
    auto stale = nodesToRedraw(changes);
    updateStates(level, changes, stale);
    remove(changes.removed);
    remove(stale);
    dissolveWastefulBatches(stale);
    addMeshes(level, std::move(stale));
}

void LevelBuffers::updateStates(const Level& level, const ChangeSet& changes, const NodeIds& stale)
{
    NodeIds rehomed;
    for (const auto id : changes.changed) {
        const auto where = changes.after.placement(id);
        m_states.setOffset(id, where.offset);
        touch(id);
        if (where.parent != changes.before.parent(id) || (!isShape(where.kind) && changesLayerFlags(changes, id))) {
            rehomed.push_back(id);
        }
    }
    std::ranges::for_each(changes.added,
                          [&](NodeId id) { m_states.setOffset(id, changes.after.placement(id).offset); });

    updateFlags(level, Selection{stale}.with(level.tree().withDescendants(std::move(rehomed))).nodes());
}

void LevelBuffers::followViewState(const Level& level, bool hasNewScene)
{
    const auto& now = level.viewState();
    if (now == m_viewState && (!hasNewScene || now.openGroup == NodeId::None)) {
        return;
    }
    NodeIds toggled;
    std::ranges::set_symmetric_difference(m_viewState.hidden.nodes(), now.hidden.nodes(), std::back_inserter(toggled));
    std::ranges::set_symmetric_difference(m_viewState.locked.nodes(), now.locked.nodes(), std::back_inserter(toggled));
    const auto& tree = level.tree();
    if (now.filters != m_viewState.filters) {
        toggled = tree.children(NodeId::None);
    }
    updateFlags(level, tree.withDescendants(Selection{std::move(toggled)}.existingIn(tree.scene()).nodes()));
    const auto open = openGroupOf(level);
    mark(InOpenGroup, m_inOpenGroup, open == NodeId::None ? NodeIds{} : tree.withDescendants({open}));
    m_viewState = now;
}

void LevelBuffers::updateFlags(const Level& level, const NodeIds& nodes)
{
    std::vector<std::uint32_t> flags(nodes.size());
    parallelFor(nodes.size(), 2048, [&](std::size_t index) { flags[index] = structureFlags(level, nodes[index]); });
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        m_states.setFlags(nodes[index], Shown | Locked | InEntity | IsEntity, flags[index]);
    }
}

void LevelBuffers::remove(const NodeIds& nodes)
{
    std::set<Batch*> losers;
    for (const auto id : nodes) {
        if (number(id) < m_batchOf.size() && m_batchOf[number(id)] != nullptr) {
            losers.insert(std::exchange(m_batchOf[number(id)], nullptr));
        }
    }
    for (auto* batch : losers) {
        touch(*batch, Batch::Staleness::MarkingAndBounds);
        batch->removeIf([&](NodeId id) { return m_batchOf[number(id)] == nullptr; });
    }
}

void LevelBuffers::dissolveWastefulBatches(NodeIds& stale)
{
    std::set<Batch*> dissolved;
    for (auto* batch : m_touchedBatches) {
        // The roomy batch is empty between a node's removal and its return, and is worth keeping then.
        if (batch->isMostlyWaste() || (batch->members().empty() && batch != m_roomyBatch)) {
            dissolved.insert(batch);
            for (const auto& member : batch->members()) {
                m_batchOf[number(member.node)] = nullptr;
                stale.push_back(member.node);
            }
        }
    }
    if (!dissolved.empty()) {
        m_roomyBatch = dissolved.contains(m_roomyBatch) ? nullptr : m_roomyBatch;
        std::erase_if(m_touchedBatches, [&](Batch* batch) { return dissolved.contains(batch); });
        std::erase_if(m_batches, [&](const auto& batch) { return dissolved.contains(batch.get()); });
    }
}

void LevelBuffers::addMeshes(const Level& level, NodeIds nodes)
{
    sortByPlace(nodes, level.spatialIndex());
    m_meshedNodeCount += nodes.size();
    const auto& tree = level.tree();
    const auto nodesPerBatch = std::clamp(std::bit_ceil(nodes.size() / 32), smallestBatch, largestBatch);
    // In waves, so that a large level is never in memory twice.
    for (std::span rest{nodes}; !rest.empty();) {
        const auto wave = rest.first(std::min(rest.size(), nodesPerWave));
        rest = rest.subspan(wave.size());
        std::vector<Mesh> meshes((wave.size() + nodesPerBatch - 1) / nodesPerBatch);
        parallelRanges(wave.size(), nodesPerBatch, [&](std::size_t begin, std::size_t end) {
            for (const auto id : wave.subspan(begin, end - begin)) {
                meshes[begin / nodesPerBatch].add(tree, id);
            }
        });
        for (auto& mesh : meshes) {
            m_materials.adopt(mesh);
            addMesh(mesh, nodes.size() < smallestBatch / 4);
        }
    }
}

void LevelBuffers::addMesh(const Mesh& mesh, bool isSmallEdit)
{
    if (mesh.members.empty()) {
        return;
    }
    auto* batch = m_roomyBatch;
    if (isSmallEdit && batch != nullptr && batch->hasRoomFor(mesh)) {
        batch->append(mesh);
    } else {
        batch = m_batches.emplace_back(std::make_unique<Batch>(mesh, isSmallEdit)).get();
        m_roomyBatch = isSmallEdit ? batch : m_roomyBatch;
    }
    touch(*batch, Batch::Staleness::MarkingAndBounds);
    for (const auto& member : mesh.members) {
        m_batchOf.resize(std::max<std::size_t>(m_batchOf.size(), number(member.node) + 1));
        m_batchOf[number(member.node)] = batch;
    }
}

void LevelBuffers::mark(NodeFlag flag, NodeIds& marked, const NodeIds& wanted)
{
    if (marked == wanted) {
        return;
    }
    NodeIds toggled;
    std::ranges::set_symmetric_difference(marked, wanted, std::back_inserter(toggled));
    for (const auto id : toggled) {
        m_states.setFlags(id, flag, ~m_states.get(id).flags & flag);
        touch(id, Batch::Staleness::Marking);
    }
    marked = wanted;
}

void LevelBuffers::touch(NodeId id, Batch::Staleness staleness)
{
    if (number(id) < m_batchOf.size() && m_batchOf[number(id)] != nullptr) {
        touch(*m_batchOf[number(id)], staleness);
    }
}

void LevelBuffers::touch(Batch& batch, Batch::Staleness staleness)
{
    if (batch.staleness == Batch::Staleness::None) {
        m_touchedBatches.push_back(&batch);
    }
    batch.staleness = std::max(batch.staleness, staleness);
}

} // namespace brushback
