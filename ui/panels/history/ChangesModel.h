#pragma once

#include "scene/ChangeSet.h"

#include <QAbstractItemModel>

namespace brushback {

/// A comparison as a tree: the objects that differ, and under each changed one, its keys or faces.
class ChangesModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum class Change : std::uint8_t { Removed, Added, Changed };

    void setChanges(std::shared_ptr<const ChangeSet> changes);
    /// For a detail, that of its object.
    std::pair<Change, NodeId> objectAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const std::vector<std::string>& detailsOf(NodeId id) const;

    std::shared_ptr<const ChangeSet> m_changes;
    mutable std::map<NodeId, std::vector<std::string>> m_details;
};

} // namespace brushback
