#include "panels/outliner/OutlinerModel.h"

#include "game/Game.h"

#include <algorithm>
#include <utility>

namespace brushback {

OutlinerModel::OutlinerModel(Workspace& workspace) : m_workspace{workspace}
{
    connect(&workspace, &Workspace::documentReplaced, this, &OutlinerModel::reset);
    connect(&workspace, &Workspace::sceneUpdated, this, [this](const ChangeSet& changes) {
        if (!m_isHeld() && changes.before.isKnownEqual(m_tree.scene())) {
            follow(changes);
        } else {
            catchUp();
        }
    });
    connect(&workspace, &Workspace::visibilityUpdated, this, &OutlinerModel::looksChanged);
    reset();
}

void OutlinerModel::setSearch(const QString& text)
{
    m_search = text;
    reset();
}

void OutlinerModel::catchUp()
{
    if (!m_isHeld()) {
        follow(changesBetween(m_tree.scene(), level().scene()));
    }
}

QModelIndex OutlinerModel::existingIndexOf(NodeId id) const
{
    const auto found = m_items.find(id);
    return found == m_items.end() ? QModelIndex{} : indexOf(*found->second);
}

QModelIndex OutlinerModel::indexOf(NodeId id) const
{
    if (!m_items.contains(id) && m_tree.scene().contains(id)) {
        if (const auto above = shownParent(m_tree.scene(), id); above != NodeId::None) {
            indexOf(above);
        }
        holderOf(m_tree.scene(), id, true);
    }
    return existingIndexOf(id);
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, itemAt(parent).children[static_cast<std::size_t>(row)].get())
               : QModelIndex{};
}

QModelIndex OutlinerModel::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOf(*itemAt(index).parent) : QModelIndex{};
}

bool OutlinerModel::hasChildren(const QModelIndex& parent) const
{
    const auto& item = itemAt(parent);
    if (parent.column() > 0 || item.isPopulated || item.node == NodeId::None) {
        return parent.column() <= 0 && (item.isPopulated ? !item.children.empty() : !item.members.empty());
    }
    const auto layers = item.node == m_tree.scene().info().world ? m_tree.layers().size() : 0;
    return m_search.isEmpty() && m_tree.childCount(item.node) > layers;
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    if (parent.column() > 0) {
        return 0;
    }
    ensurePopulated(itemAt(parent));
    return static_cast<int>(itemAt(parent).children.size());
}

OutlineItem& OutlinerModel::itemAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<OutlineItem*>(index.internalPointer()) : *m_root;
}

QModelIndex OutlinerModel::indexOf(const OutlineItem& item) const
{
    return item.parent == nullptr ? QModelIndex{} : createIndex(item.row(), 0, &item);
}

void OutlinerModel::ensurePopulated(OutlineItem& item) const
{
    if (item.isPopulated) {
        return;
    }
    auto nodes = std::exchange(item.members, {});
    if (item.node != NodeId::None && m_search.isEmpty()) {
        nodes = m_tree.children(item.node);
        std::erase_if(nodes, [&](NodeId id) { return m_tree.layers().contains(id); });
    }
    populate(item, m_tree.scene(), nodes, m_items);
}

NodeId OutlinerModel::shownParent(const Scene& scene, NodeId id) const
{
    const auto where = scene.placement(id);
    return where.kind == NodeKind::Layer || !m_search.isEmpty() ? NodeId::None : where.parent;
}

bool OutlinerModel::matches(NodeId id) const
{
    return m_search.isEmpty() || (m_tree.scene().contains(id) && labelOf(id).contains(m_search, Qt::CaseInsensitive));
}

OutlineItem* OutlinerModel::holderOf(const Scene& scene, NodeId id, bool mayPopulate) const
{
    const auto above = shownParent(scene, id);
    auto* item = above == NodeId::None ? m_root.get() : m_items.contains(above) ? m_items.at(above) : nullptr;
    const auto place = outlinePlaceOf(scene, id);
    while (item != nullptr) {
        if (mayPopulate) {
            ensurePopulated(*item);
        }
        const auto row = static_cast<std::size_t>(item->lowerBound(item->placeOfChildFor(place)));
        if (item->folderWidth == 0 || row == item->children.size() ||
            item->children[row]->place != item->placeOfChildFor(place)) {
            break;
        }
        item = item->children[row].get();
    }
    return item != nullptr && (item->isPopulated || item->isFolder()) ? item : nullptr;
}

void OutlinerModel::reset()
{
    beginResetModel();
    m_tree = level().tree();
    m_entityNameKey = Game{m_tree}.naming().nameKey;
    m_items.clear();
    m_overridesByInstance.clear();
    m_root = std::make_unique<OutlineItem>();
    m_root->members = m_tree.children(NodeId::None);
    if (m_search.isEmpty()) {
        std::ranges::copy(m_tree.layers(), std::back_inserter(m_root->members));
    } else {
        m_root->members = m_tree.withDescendants(m_root->members);
        std::erase_if(m_root->members, [&](NodeId id) { return !matches(id); });
    }
    ensurePopulated(*m_root);
    endResetModel();
}

NodeIds OutlinerModel::nodesToPlaceAnew(const ChangeSet& changes) const
{
    if (isSearching()) {
        return changes.changed;
    }
    auto nodes = changes.resorted;
    for (const auto id : m_tree.layers()) {
        if (std::ranges::binary_search(changes.reshaped, id) && !std::ranges::binary_search(changes.resorted, id) &&
            outlinePlaceOf(changes.before, id) != outlinePlaceOf(changes.after, id)) {
            nodes.push_back(id);
        }
    }
    return nodes;
}

void OutlinerModel::follow(const ChangeSet& changes)
{
    // Beyond this, starting again is quicker than telling the view of each row.
    constexpr std::size_t mostRowChanges = 1000;
    auto leaving = changes.removed;
    auto arriving = changes.added;
    for (const auto id : nodesToPlaceAnew(changes)) {
        leaving.push_back(id);
        arriving.push_back(id);
    }
    if (leaving.size() + arriving.size() > mostRowChanges) {
        reset();
        return;
    }
    m_overridesByInstance.clear();
    for (const auto id : leaving) {
        remove(changes.before, id);
    }
    m_tree.update(changes.after);
    for (const auto id : arriving) {
        insert(id);
    }
    emit looksChanged();
}

void OutlinerModel::remove(const Scene& scene, NodeId id)
{
    auto* holder = holderOf(scene, id, false);
    if (holder == nullptr) {
        return;
    }
    std::erase(holder->members, id);
    auto* doomed = m_items.contains(id)                               ? m_items.at(id)
                   : holder->isFolder() && holder->memberCount() == 0 ? holder
                                                                      : nullptr;
    while (doomed != nullptr && doomed->parent->isFolder() && doomed->parent->children.size() == 1) {
        doomed = doomed->parent;
    }
    if (doomed != nullptr) {
        auto& siblings = doomed->parent->children;
        const int row = doomed->row();
        beginRemoveRows(indexOf(*doomed->parent), row, row);
        forget(*doomed);
        siblings.erase(siblings.begin() + row);
        endRemoveRows();
    }
}

void OutlinerModel::insert(NodeId id)
{
    const auto& scene = m_tree.scene();
    // A view that has looked into a new parent has made its children's rows already.
    auto* holder = matches(id) && !m_items.contains(id) ? holderOf(scene, id, false) : nullptr;
    if (holder == nullptr || std::ranges::count(holder->members, id) > 0) {
        return;
    }
    if (!holder->isPopulated) {
        holder->members.push_back(id);
        return;
    }
    const auto place = holder->placeOfChildFor(outlinePlaceOf(scene, id));
    auto item = std::make_unique<OutlineItem>(OutlineItem{holder->folderWidth == 0 ? id : NodeId::None, place, holder});
    const int row = holder->lowerBound(place);
    beginInsertRows(indexOf(*holder), row, row);
    if (item->isFolder()) {
        item->members = {id};
    } else {
        m_items[id] = item.get();
    }
    holder->children.insert(holder->children.begin() + row, std::move(item));
    endInsertRows();
}

void OutlinerModel::forget(const OutlineItem& item)
{
    m_items.erase(item.node);
    std::ranges::for_each(item.children, [&](const auto& child) { forget(*child); });
}

} // namespace brushback
