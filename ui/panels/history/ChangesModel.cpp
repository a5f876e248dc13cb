#include "panels/history/ChangesModel.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "merge/Comparison.h"

namespace brushback {

// An index's internal id is 0 for an object, and for a detail its object's row plus one.

void ChangesModel::setChanges(std::shared_ptr<const ChangeSet> changes)
{
    beginResetModel();
    m_changes = std::move(changes);
    m_details.clear();
    endResetModel();
}

std::pair<ChangesModel::Change, NodeId> ChangesModel::objectAt(const QModelIndex& index) const
{
    auto row = index.internalId() == 0 ? static_cast<std::size_t>(index.row()) : index.internalId() - 1;
    if (row < m_changes->removed.size()) {
        return {Change::Removed, m_changes->removed[row]};
    }
    row -= m_changes->removed.size();
    return row < m_changes->added.size()
               ? std::pair{Change::Added, m_changes->added[row]}
               : std::pair{Change::Changed, m_changes->changed[row - m_changes->added.size()]};
}

QModelIndex ChangesModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex{};
}

QModelIndex ChangesModel::parent(const QModelIndex& index) const
{
    return index.internalId() == 0 ? QModelIndex{} : createIndex(static_cast<int>(index.internalId() - 1), 0);
}

bool ChangesModel::hasChildren(const QModelIndex& parent) const
{
    return parent.isValid() ? parent.internalId() == 0 && objectAt(parent).first == Change::Changed : rowCount() > 0;
}

int ChangesModel::rowCount(const QModelIndex& parent) const
{
    if (parent.isValid()) {
        return hasChildren(parent) ? static_cast<int>(detailsOf(objectAt(parent).second).size()) : 0;
    }
    return m_changes ? static_cast<int>(m_changes->removed.size() + m_changes->added.size() + m_changes->changed.size())
                     : 0;
}

QVariant ChangesModel::data(const QModelIndex& index, int role) const
{
    const auto [change, id] = objectAt(index);
    if (index.internalId() != 0) {
        const auto text = fromBytes(detailsOf(id)[static_cast<std::size_t>(index.row())]);
        return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? asToolTip(text) : QVariant{};
    }
    if (role == Qt::DecorationRole) {
        return std::array{onPanel(colours::removed), onPanel(colours::added),
                          onPanel(colours::changed)}[number(change)];
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const auto subject = describeNode(change == Change::Removed ? m_changes->before : m_changes->after, id);
    return std::array{tr("Removed %1"), tr("Added %1"), tr("Changed %1")}[number(change)].arg(fromBytes(subject));
}

const std::vector<std::string>& ChangesModel::detailsOf(NodeId id) const
{
    auto& details = m_details[id];
    if (details.empty()) {
        details = describeChange(m_changes->before, m_changes->after, id);
    }
    return details;
}

} // namespace brushback
