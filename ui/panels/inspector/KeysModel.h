#pragma once

#include "app/Workspace.h"

#include <QAbstractTableModel>

namespace brushback {

/// The keys of the selected entities, then those that their class knows and they lack, then a row for a new one.
class KeysModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Key, Value, ColumnCount };

    struct Row {
        std::string key;
        std::string value;
        /// How many of the entities have it.
        std::size_t holders = 0;
        /// Some have another value, or none.
        bool differs = false;
        bool isOverridden = false;

        bool operator==(const Row&) const = default;
    };

    explicit KeysModel(Workspace& workspace) : m_workspace{workspace} {}

    /// Follows the document, and each index follows its key. While a cell is being edited, its row stays, and so do the
    /// entities that it is for.
    void refresh(const QModelIndex& editedCell = {});

    const NodeIds& entities() const { return m_entities; }
    /// Null unless all the entities are of one known class.
    const EntityClass* entityClass() const { return m_class; }
    /// Null for the last row.
    const Row* rowAt(int row) const
    {
        return row >= 0 && row < std::ssize(m_rows) ? &m_rows[static_cast<std::size_t>(row)] : nullptr;
    }
    const KeyDefinition* definitionAt(int row) const;
    int rowOf(std::string_view key) const;
    /// The bits of a key that all the entities have, and those that any has.
    std::pair<std::uint32_t, std::uint32_t> bitsAt(int row) const;
    /// Whether it says which way the first entity faces or goes. A spotlight's `angle` is the width of its cone.
    bool isYaw(const std::string& key) const;

    /// Runs a command on the entities.
    bool apply(const Edit& edit);

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size()) + 1;
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void keyAdded(const std::string& key);
    void keyRenamed(const std::string& key);

private:
    std::vector<Row> readRows();
    void removeRowsNotIn(const std::vector<Row>& rows);
    /// Inserts and moves rows until they have the same keys as these.
    void arrangeLike(const std::vector<Row>& rows);
    bool addKey(const std::string& key);
    void markOverrides(std::vector<Row>& rows) const;

    Workspace& m_workspace;
    NodeIds m_entities;
    std::shared_ptr<const Definitions> m_definitions;
    const EntityClass* m_class = nullptr;
    std::vector<Row> m_rows;
};

} // namespace brushback
