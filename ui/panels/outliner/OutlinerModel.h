#pragma once

#include "app/Workspace.h"
#include "copies/Sameness.h"
#include "panels/outliner/OutlineTree.h"

#include <QAbstractItemModel>

namespace brushback {

/// The level as a tree, with its layers at the top. It follows each ChangeSet row by row.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Visibility, Lock, ColumnCount };

    explicit OutlinerModel(Workspace& workspace);

    /// With any text, the matching nodes are listed flat.
    void setSearch(const QString& text);
    bool isSearching() const { return !m_search.isEmpty(); }
    /// Whether the search, if any, lists it.
    bool matches(NodeId id) const;
    /// The rows stand still while this gives true, until catchUp().
    void holdWhile(std::function<bool()> condition) { m_isHeld = std::move(condition); }
    void catchUp();

    /// NodeId::None for a folder.
    NodeId nodeAt(const QModelIndex& index) const { return itemAt(index).node; }
    /// Invalid if no row has been made for it yet.
    QModelIndex existingIndexOf(NodeId id) const;
    /// Makes the rows that lead to it.
    QModelIndex indexOf(NodeId id) const;
    /// A layer's flag is a step; any other node's is view state.
    void toggle(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    /// What is dragged is always the selection.
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    /// Any row may look different, though none has moved.
    void looksChanged();

private:
    const Level& level() const { return m_workspace.level(); }
    OutlineItem& itemAt(const QModelIndex& index) const;
    QModelIndex indexOf(const OutlineItem& item) const;
    void ensurePopulated(OutlineItem& item) const;
    /// The node under whose row it stands; NodeId::None for the root.
    NodeId shownParent(const Scene& scene, NodeId id) const;
    /// The item whose children, or members, have a place for the node. Null if that is not populated yet.
    OutlineItem* holderOf(const Scene& scene, NodeId id, bool mayPopulate) const;

    void reset();
    NodeIds nodesToPlaceAnew(const ChangeSet& changes) const;
    void follow(const ChangeSet& changes);
    void remove(const Scene& scene, NodeId id);
    void insert(NodeId id);
    void forget(const OutlineItem& item);

    std::string_view nameKeyOf(NodeId id) const;
    QString labelOf(NodeId id) const;
    const Aspects* overridesAt(NodeId id) const;
    QVariant nameData(NodeId id, int role) const;

    Workspace& m_workspace;
    /// The scene that the rows show, which is the document's once a change has been followed.
    Hierarchy m_tree;
    std::string m_entityNameKey;
    QString m_search;
    std::function<bool()> m_isHeld = [] { return false; };
    std::unique_ptr<OutlineItem> m_root;
    mutable std::unordered_map<NodeId, OutlineItem*> m_items;
    mutable std::map<NodeId, std::map<NodeId, Aspects>> m_overridesByInstance;
};

} // namespace brushback
