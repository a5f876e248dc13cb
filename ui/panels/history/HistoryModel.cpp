#include "panels/history/HistoryModel.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "document/Marks.h"

#include <QDeadlineTimer>
#include <QFont>

#include <algorithm>

namespace brushback {
namespace {

std::optional<StepId> oldestOf(const StepTree& tree)
{
    return tree.runs().empty() ? std::nullopt : std::optional{tree.runs().begin()->first};
}

/// States that are no step: where the oldest step began, and what marks have kept from before it.
std::set<StepId> earlierStates(const History& history)
{
    const auto& tree = history.tree();
    std::set<StepId> states{tree.runs().empty() ? history.current() : tree.runs().begin()->second.parent};
    for (const auto& [name, mark] : history.marks()) {
        if (mark.keepsState && mark.step && *mark.step < oldestOf(tree).value_or(StepId::Start)) {
            states.insert(*mark.step);
        }
    }
    return states;
}

} // namespace

HistoryModel::HistoryModel(const Workspace& workspace) : m_workspace{workspace}
{
    connect(&m_searchTimer, &QTimer::timeout, this, &HistoryModel::appendRows);
    connect(&workspace, &Workspace::documentReplaced, this, &HistoryModel::restart);
    restart();
}

void HistoryModel::refresh()
{
    const auto& tree = history().tree();
    m_graph.layOut(tree);
    m_checkpoints.clear();
    m_saves.clear();
    for (const auto& [name, mark] : history().marks()) {
        if (mark.step && name.starts_with(marks::checkpointPrefix)) {
            m_checkpoints.insert(*mark.step, fromUtf8(name).mid(marks::checkpointPrefix.size()));
        } else if (mark.step && name.starts_with(marks::savePrefix)) {
            m_saves.insert(*mark.step);
        }
    }
    if (m_lastSeen != StepId::Start && !tree.contains(m_lastSeen)) {
        restart();
        return;
    }
    if (tree.size() > 0 && oldestOf(tree) != m_oldest) {
        renewOldestRows();
    }
    appendRows();
    if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

void HistoryModel::setFilter(Filter filter)
{
    m_filter = std::move(filter);
    restart();
}

void HistoryModel::restart()
{
    beginResetModel();
    m_lastSeen = StepId::Start;
    m_oldest = oldestOf(history().tree());
    m_lastSearched = history().table();
    const auto states = earlierStates(history());
    m_rows.assign(states.begin(), m_filter.isEmpty() ? states.end() : states.begin());
    endResetModel();
    refresh();
}

void HistoryModel::renewOldestRows()
{
    m_oldest = oldestOf(history().tree());
    const auto firstKept = std::ranges::lower_bound(m_rows, *m_oldest);
    if (firstKept != m_rows.begin()) {
        beginRemoveRows({}, 0, static_cast<int>(firstKept - m_rows.begin()) - 1);
        m_rows.erase(m_rows.begin(), firstKept);
        endRemoveRows();
    }
    if (m_filter.isEmpty()) {
        const auto states = earlierStates(history());
        beginInsertRows({}, 0, static_cast<int>(states.size()) - 1);
        m_rows.insert(m_rows.begin(), states.begin(), states.end());
        endInsertRows();
    }
}

void HistoryModel::appendRows()
{
    const QDeadlineTimer deadline{8};
    const auto& runs = history().tree().runs();
    std::vector<StepId> found;
    bool isOutOfTime = false;
    auto run = runs.upper_bound(m_lastSeen);
    for (run = run == runs.begin() ? run : std::prev(run); run != runs.end() && !isOutOfTime; ++run) {
        for (auto step = std::max(run->first, m_lastSeen + 1); step <= run->second.last && !isOutOfTime;
             step = step + 1) {
            if (passes(step)) {
                found.push_back(step);
            }
            m_lastSeen = step;
            isOutOfTime = !m_filter.isEmpty() && deadline.hasExpired();
        }
    }
    isOutOfTime ? m_searchTimer.start() : m_searchTimer.stop();
    if (!found.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(found.size()) - 1);
        m_rows.insert(m_rows.end(), found.begin(), found.end());
        endInsertRows();
    }
}

bool HistoryModel::passes(StepId step)
{
    if (m_filter.isEmpty()) {
        return true;
    }
    const auto info = history().step(step);
    if (!info || !labelOf(step, info).contains(m_filter.text, Qt::CaseInsensitive)) {
        return false;
    }
    if (!m_filter.nodes) {
        return true;
    }
    try {
        const Scene before{history().tableAt(info->parent, m_lastSearched)};
        m_lastSearched = history().tableAt(step, before.table());
        return !forEachDifference(before, Scene{m_lastSearched}, [&](NodeId id, Part part, auto, auto) {
            return part == Part::Text || part == Part::Comment || !m_filter.nodes->contains(id);
        });
    } catch (const Failure&) {
        return false;
    }
}

QModelIndex HistoryModel::indexOf(StepId step) const
{
    const auto found = std::ranges::lower_bound(m_rows, step);
    return found != m_rows.end() && *found == step ? index(static_cast<int>(found - m_rows.begin()), Name)
                                                   : QModelIndex{};
}

void HistoryModel::paintGraph(QPainter& painter, const QRect& rect, int row) const
{
    const auto step = stepAt(row);
    m_graph.paint(painter, rect, step, {step == history().current(), m_checkpoints.contains(step)}, m_filter.isEmpty());
}

QString HistoryModel::labelOf(StepId step, const std::optional<StepInfo>& info) const
{
    auto label = info ? fromUtf8(info->name) : step == StepId::Start ? tr("Start") : tr("Earlier state");
    for (const auto& name : m_checkpoints.values(step)) {
        label = QString{"⚑ %1 · %2"}.arg(name, label);
    }
    return m_saves.contains(step) ? tr("%1 · saved").arg(label) : label;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    const auto step = stepAt(index.row());
    const auto column = index.column();
    if (role == Qt::FontRole && step == history().current()) {
        QFont bold;
        bold.setBold(true);
        return column == Name ? bold : QVariant{};
    }
    if (role == Qt::ForegroundRole && (column != Name || m_checkpoints.contains(step))) {
        return column != Name ? onPanel(colours::quietText) : onPanel(colours::handle);
    }
    if (role == Qt::TextAlignmentRole && column > Name) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || column == Graph) {
        return {};
    }
    const auto info = history().step(step);
    if (role == Qt::ToolTipRole) {
        return asToolTip(tr("Step %1: %2\n%3")
                             .arg(number(step))
                             .arg(labelOf(step, info), info ? timeText(info->time) : "")
                             .trimmed());
    }
    if (column == Name) {
        return QString{"%1  %2"}.arg(number(step)).arg(labelOf(step, info));
    }
    return !info ? QString{} : column == Time ? shortTimeText(info->time) : dataSize(info->size.value);
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal
               ? QStringList{{}, tr("Step"), tr("Time"), tr("Size")}.value(section)
               : QVariant{};
}

} // namespace brushback
