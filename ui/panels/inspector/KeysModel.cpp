#include "panels/inspector/KeysModel.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "copies/Instance.h"
#include "edit/Edits.h"
#include "edit/Keys.h"
#include "game/Directions.h"
#include "scene/Encoding.h"
#include "support/Numbers.h"

#include <QFont>

#include <algorithm>
#include <functional>
#include <ranges>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace brushback {
namespace {

auto hasKeyOfAny(const std::vector<KeysModel::Row>& rows)
{
    std::unordered_set<std::string> own;
    for (const auto& row : rows) {
        own.insert(row.key);
    }
    return [known = std::move(own)](const KeysModel::Row& row) { return known.contains(row.key); };
}

} // namespace

void KeysModel::refresh(const QModelIndex& editedCell)
{
    auto entities = selectedEntities(m_workspace.level());
    if (editedCell.isValid() && entities != m_entities) {
        return;
    }
    m_entities = std::move(entities);
    auto rows = readRows();
    if (const auto* edited = rowAt(editedCell.row());
        edited != nullptr && std::ranges::count(rows, edited->key, &Row::key) == 0) {
        rows.push_back({edited->key});
    }
    if (rows != m_rows) {
        removeRowsNotIn(rows);
        arrangeLike(rows);
        m_rows = std::move(rows);
        emit dataChanged(index(0, Key), index(rowCount() - 1, Value));
    }
}

void KeysModel::removeRowsNotIn(const std::vector<Row>& rows)
{
    const auto isKept = hasKeyOfAny(rows);
    for (auto end = static_cast<int>(m_rows.size()); end > 0;) {
        auto begin = end;
        while (begin > 0 && !isKept(*rowAt(begin - 1))) {
            --begin;
        }
        if (begin < end) {
            beginRemoveRows({}, begin, end - 1);
            m_rows.erase(m_rows.begin() + begin, m_rows.begin() + end);
            endRemoveRows();
        }
        end = begin - 1;
    }
}

void KeysModel::arrangeLike(const std::vector<Row>& rows)
{
    const auto isOld = hasKeyOfAny(m_rows);
    for (auto wanted = rows.begin(); wanted != rows.end();) {
        const auto row = static_cast<int>(wanted - rows.begin());
        const auto place = m_rows.begin() + row;
        if (const auto nextOld = std::find_if(wanted, rows.end(), std::cref(isOld)); nextOld != wanted) {
            beginInsertRows({}, row, row + static_cast<int>(nextOld - wanted) - 1);
            m_rows.insert(place, wanted, nextOld);
            endInsertRows();
            wanted = nextOld;
            continue;
        }
        if (const auto found = std::ranges::find(place, m_rows.end(), wanted->key, &Row::key); found != place) {
            const auto from = static_cast<int>(found - m_rows.begin());
            beginMoveRows({}, from, from, {}, row);
            std::rotate(place, found, found + 1);
            endMoveRows();
        }
        ++wanted;
    }
}

std::vector<KeysModel::Row> KeysModel::readRows()
{
    const auto& level = m_workspace.level();
    std::vector<Row> rows;
    std::vector<NodeId> lastHolders;
    std::unordered_map<std::string_view, std::size_t> rowByKey;
    for (const auto id : m_entities) {
        forEachKey(level.scene().record(id, Part::Body), [&](std::string_view key, std::string_view value) {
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
    for (auto& row : rows) {
        row.differs = row.differs || row.holders < m_entities.size();
    }

    const auto classname = rowByKey.find("classname");
    m_definitions = level.tree().definitions();
    m_class = classname != rowByKey.end() && !rows[classname->second].differs
                  ? m_definitions->find(rows[classname->second].value)
                  : nullptr;
    if (m_class != nullptr) {
        for (const auto& known : m_class->keys) {
            if (rowByKey.try_emplace(known.key, rows.size()).second) {
                rows.push_back({known.key, known.defaultValue});
            }
        }
    }
    markOverrides(rows);
    return rows;
}

void KeysModel::markOverrides(std::vector<Row>& rows) const
{
    constexpr std::size_t mostLookedAt = 50;
    const auto& tree = m_workspace.level().tree();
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
    const auto& scene = m_workspace.level().scene();
    std::pair<std::uint32_t, std::uint32_t> bits{~0U, 0};
    for (const auto id : m_entities) {
        const auto own = bitsOf(scene.contains(id) ? scene.value(id, rowAt(row)->key).value_or("") : "");
        bits = {bits.first & own, bits.second | own};
    }
    return bits;
}

bool KeysModel::isYaw(const std::string& key) const
{
    const auto& tree = m_workspace.level().tree();
    if (m_entities.empty() || !tree.scene().contains(m_entities.front())) {
        return false;
    }
    const Game game{tree};
    const auto directionWith = [&](const char* degrees) {
        auto entity = tree.scene().entity(m_entities.front());
        entity.set(key, degrees);
        return directionOf(entity, tree.isPointEntity(m_entities.front()), game);
    };
    return directionWith("90") != directionWith("180");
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
    if (role != Qt::EditRole || !index.isValid()) {
        return false;
    }
    const auto text = toBytes(value.toString());
    const auto* row = rowAt(index.row());
    if (row == nullptr) {
        return index.column() == Key && addKey(text);
    }
    if (index.column() == Value) {
        return apply(edits::set(row->key, text));
    }
    if (!apply(edits::rename(row->key, text))) {
        return false;
    }
    emit keyRenamed(text);
    return true;
}

bool KeysModel::addKey(const std::string& key)
{
    // A key that is there already keeps its value.
    if (rowAt(rowOf(key)) == nullptr && !apply(edits::set(key, ""))) {
        return false;
    }
    emit keyAdded(key);
    return true;
}

bool KeysModel::apply(const Edit& edit)
{
    auto& document = m_workspace.document();
    if (selectedEntities(document) == m_entities) {
        return m_workspace.apply(edit);
    }
    // The selection has changed under a value being typed, which is still meant for the entities that are shown.
    auto shown = Selection{m_entities}.existingIn(document.scene());
    if (shown.isEmpty()) {
        emit m_workspace.failed(tr("that entity is no longer in the level"));
        return false;
    }
    const auto selection = document.selection();
    document.previewSelection(std::move(shown));
    const bool hasWorked = m_workspace.apply(edit);
    document.previewSelection(selection.existingIn(document.scene()));
    return hasWorked;
}

} // namespace brushback
