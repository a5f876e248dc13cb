#include "panels/inspector/KeysModel.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "editing/operations/Keys.h"
#include "editing/prefabs/Instance.h"
#include "scene/Encoding.h"
#include "support/Numbers.h"

#include <QFont>

#include <algorithm>
#include <ranges>
#include <span>
#include <unordered_map>
#include <utility>

namespace brushback {

void KeysModel::refresh()
{
    auto rows = readRows();
    const auto oldCount = static_cast<int>(m_rows.size());
    const auto newCount = static_cast<int>(rows.size());
    const bool isSame = rows == m_rows;
    if (newCount != oldCount) {
        // At the first row that differs, so that an open editor below it stays with its key.
        const auto first =
            static_cast<int>(std::ranges::mismatch(rows, m_rows, {}, &Row::key, &Row::key).in1 - rows.begin());
        const int last = first + std::abs(newCount - oldCount) - 1;
        newCount > oldCount ? beginInsertRows({}, first, last) : beginRemoveRows({}, first, last);
    }
    m_rows = std::move(rows);
    if (newCount != oldCount) {
        newCount > oldCount ? endInsertRows() : endRemoveRows();
    }
    if (!isSame) {
        emit dataChanged(index(0, Key), index(newCount, Value));
    }
}

std::vector<KeysModel::Row> KeysModel::readRows()
{
    const auto& document = m_workspace.document();
    m_entities = selectedEntities(document);
    std::vector<Row> rows;
    std::vector<NodeId> lastHolders;
    std::unordered_map<std::string_view, std::size_t> rowByKey;
    for (const auto id : m_entities) {
        forEachKey(document.scene().record(id, Part::Body), [&](std::string_view key, std::string_view value) {
            if (isInstanceKey(key)) {
                return;
            }
            const auto [entry, isNew] = rowByKey.try_emplace(key, rows.size());
            if (isNew) {
                rows.push_back({std::string{key}, std::string{value}});
                lastHolders.push_back(NodeId::None);
            }
            auto& row = rows[entry->second];
            row.differs = row.differs || row.value != value;
            row.holders += std::exchange(lastHolders[entry->second], id) == id ? 0 : 1;
        });
    }
    std::ranges::for_each(rows, [&](Row& row) { row.differs = row.differs || row.holders < m_entities.size(); });

    const auto classname = rowByKey.find("classname");
    m_definitions = document.tree().definitions();
    m_class = classname != rowByKey.end() && !rows[classname->second].differs
                  ? m_definitions->find(rows[classname->second].value)
                  : nullptr;
    for (const auto& known : m_class != nullptr ? std::span{m_class->keys} : std::span<const KeyDefinition>{}) {
        if (!rowByKey.contains(known.key)) {
            rows.push_back({known.key, known.defaultValue});
        }
    }
    markOverrides(rows);
    return rows;
}

void KeysModel::markOverrides(std::vector<Row>& rows) const
{
    constexpr std::size_t mostLookedAt = 50;
    const auto& tree = m_workspace.document().tree();
    for (const auto id : m_entities | std::views::take(mostLookedAt)) {
        if (const auto instance = instanceAround(tree.scene(), id); instance != NodeId::None) {
            const auto aspects = overridesOf(tree, instance)[id];
            std::ranges::for_each(rows, [&](Row& row) {
                row.isOverridden = row.isOverridden || aspects.contains(std::string{keyAspectPrefix} + row.key);
            });
        }
    }
}

const KeyDefinition* KeysModel::definitionAt(int row) const
{
    return m_class != nullptr && rowAt(row) != nullptr ? m_class->find(rowAt(row)->key) : nullptr;
}

int KeysModel::rowOf(std::string_view key) const
{
    return static_cast<int>(std::ranges::find(m_rows, key, &Row::key) - m_rows.begin());
}

std::pair<std::uint32_t, std::uint32_t> KeysModel::bitsAt(int row) const
{
    const auto& scene = m_workspace.document().scene();
    std::pair<std::uint32_t, std::uint32_t> bits{~0U, 0};
    for (const auto id : m_entities) {
        const auto own = bitsOf(scene.contains(id) ? scene.value(id, rowAt(row)->key).value_or("") : "");
        bits = {bits.first & own, bits.second | own};
    }
    return bits;
}

QVariant KeysModel::data(const QModelIndex& index, int role) const
{
    const auto* row = rowAt(index.row());
    const bool isKey = index.column() == Key;
    if (role == Qt::ForegroundRole) {
        return row != nullptr && row->isOverridden   ? onPanel(colours::highlight)
               : row == nullptr || row->holders == 0 ? onPanel(colours::quietText)
               : row->differs && !isKey              ? onPanel(colours::handle)
                                                     : QVariant{};
    }
    if (row == nullptr) {
        return role == Qt::DisplayRole && isKey ? tr("Add a key…") : QVariant{};
    }
    const auto* definition = definitionAt(index.row());
    const auto text = isKey ? fromBytes(row->key) : row->differs ? QString{} : fromBytes(row->value);
    if (role == Qt::EditRole) {
        return text;
    }
    if (role == Qt::ToolTipRole) {
        return asToolTip(row->isOverridden ? tr("%1\nThis overrides the prefab.").arg(text) : text);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (isKey) {
        return row->isOverridden ? "● " + text : text;
    }
    if (row->differs) {
        return row->holders < m_entities.size() ? tr("(set on %1 of %2)").arg(row->holders).arg(m_entities.size())
                                                : tr("(differs)");
    }
    if (definition != nullptr && definition->type == KeyDefinition::Type::Choices) {
        const auto choice = std::ranges::find(definition->options, row->value, &KeyDefinition::Option::value);
        return choice != definition->options.end() ? QString{"%1  (%2)"}.arg(text, fromBytes(choice->label)) : text;
    }
    return text;
}

Qt::ItemFlags KeysModel::flags(const QModelIndex& index) const
{
    const auto* row = rowAt(index.row());
    const bool isEditable = index.column() == Key ? row == nullptr || row->holders > 0 : row != nullptr;
    return index.isValid() ? (Qt::ItemIsEnabled | Qt::ItemIsSelectable).setFlag(Qt::ItemIsEditable, isEditable)
                           : Qt::NoItemFlags;
}

bool KeysModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    // An editor that is closed without typing must not hand a default, or a blank, to every entity.
    std::string text;
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        value.toString() == data(index, Qt::EditRole).toString() ||
        !m_workspace.attempt([&] { text = toBytes(value.toString()); })) {
        return false;
    }
    if (const auto* row = rowAt(index.row())) {
        return run({index.column() == Key ? "rename" : "set", row->key, text});
    }
    // A key that is there already keeps its value.
    const auto* existing = rowAt(rowOf(text));
    if (existing == nullptr && !run({"set", text, ""})) {
        return false;
    }
    refresh();
    emit keyAdded(this->index(rowOf(text), Value));
    return true;
}

} // namespace brushback
