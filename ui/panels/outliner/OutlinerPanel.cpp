#include "panels/outliner/OutlinerPanel.h"

#include "edit/Edits.h"
#include "edit/Selecting.h"
#include "edit/Visibility.h"
#include "panels/CellTyping.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeView>

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

class OutlineView : public QTreeView {
public:
    explicit OutlineView(std::function<void()> selectAll) : m_selectAll{std::move(selectAll)} {}

    /// Qt's would take only the rows in open branches.
    void selectAll() override { m_selectAll(); }

protected:
    /// A click on an eye or a lock leaves the selection alone.
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override
    {
        return index.column() > OutlinerModel::Name ? QItemSelectionModel::NoUpdate
                                                    : QTreeView::selectionCommand(index, event);
    }

private:
    std::function<void()> m_selectAll;
};

/// Those in open branches.
NodeIds shownNodes(const QTreeView& view, const OutlinerModel& model)
{
    NodeIds nodes;
    for (QModelIndexList open{QModelIndex{}}; !open.isEmpty();) {
        const auto parent = open.takeLast();
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const auto index = model.index(row, OutlinerModel::Name, parent);
            nodes.push_back(model.nodeAt(index));
            if (view.isExpanded(index)) {
                open.append(index);
            }
        }
    }
    return nodes;
}

} // namespace

OutlinerPanel::OutlinerPanel(Workspace& workspace)
    : m_workspace{workspace}, m_model{workspace}, m_view{new OutlineView{[this] { selectListed(); }}}
{
    auto* search = new QLineEdit;
    search->setObjectName("outlinerSearch");
    search->setPlaceholderText(tr("Search by class, name or texture"));
    search->setClearButtonEnabled(true);

    // The view drops a removed row's selection before the model's other listeners hear of it, so this comes first.
    connect(&m_model, &OutlinerModel::rowsAboutToBeRemoved, this, [this] { m_isFollowing = true; });
    m_view->setObjectName("outliner");
    m_view->setModel(&m_model);
    connect(&m_model, &OutlinerModel::rowsRemoved, this, [this] { m_isFollowing = false; });
    m_view->setHeaderHidden(true);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(12);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_view->setDragDropMode(QAbstractItemView::DragDrop);
    m_view->setDefaultDropAction(Qt::MoveAction);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* columns = m_view->header();
    columns->setStretchLastSection(false);
    columns->setMinimumSectionSize(16);
    columns->setDefaultSectionSize(22);
    columns->setSectionResizeMode(OutlinerModel::Name, QHeaderView::Stretch);
    setFocusProxy(m_view);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(search);
    layout->addWidget(m_view);

    auto* typing = new CellTyping{workspace, *m_view};
    m_model.holdWhile([typing] { return typing->editedCell().isValid(); });
    // By a timer, since timers wait for long work to end.
    auto* afterTyping = new QTimer{this};
    afterTyping->setSingleShot(true);
    connect(typing, &CellTyping::ended, afterTyping, qOverload<>(&QTimer::start));
    connect(afterTyping, &QTimer::timeout, &m_model, &OutlinerModel::catchUp);

    m_selectionTimer.setSingleShot(true);
    const auto followSelection = [this] { m_selectionTimer.start(0); };
    connect(&m_selectionTimer, &QTimer::timeout, this, [this] { showSelection(true); });
    connect(&workspace, &Workspace::selectionUpdated, this, followSelection);
    connect(&m_model, &OutlinerModel::rowsInserted, this, followSelection);
    connect(&m_model, &OutlinerModel::modelReset, this, [this, followSelection] {
        m_view->expand(m_model.rowCount() == 1 ? m_model.index(0, 0) : QModelIndex{});
        followSelection();
    });
    connect(&m_model, &OutlinerModel::looksChanged, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(search, &QLineEdit::textChanged, &m_model, &OutlinerModel::setSearch);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinerPanel::takeSelection);
    connect(m_view, &QTreeView::expanded, this, [this] { showSelection(false); });
    connect(m_view, &QTreeView::clicked, &m_model, &OutlinerModel::toggle);
    // Qt tells of no change when the click is on the one selected row, though more may be selected out of sight.
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (QApplication::keyboardModifiers() == Qt::NoModifier && m_view->selectionModel()->isSelected(index)) {
            takeSelection({index, index}, {});
        }
    });
    connect(m_view, &QTreeView::pressed, this, [this](const QModelIndex& index) {
        if (m_model.isSearching() && index.column() == OutlinerModel::Name) {
            dropUnlisted();
        }
    });
    connect(m_view, &QTreeView::doubleClicked, this, &OutlinerPanel::activate);
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& point) { emit menuWanted(m_view->viewport()->mapToGlobal(point)); });
}

void OutlinerPanel::showEvent(QShowEvent* /*event*/)
{
    showSelection(true);
}

void OutlinerPanel::showSelection(bool reveals)
{
    if (!isVisible() || m_isFollowing) {
        return;
    }
    const QScopedValueRollback following{m_isFollowing, true};
    const auto& selection = m_workspace.level().selection();
    const auto first = reveals && !selection.isEmpty() ? m_model.indexOf(selection.nodes().front()) : QModelIndex{};
    if (first.isValid() && !m_view->selectionModel()->isSelected(first)) {
        QList<QPersistentModelIndex> needed;
        for (auto above = first.parent(); above.isValid(); above = above.parent()) {
            if (!m_view->isExpanded(above) || m_revealed.contains(above)) {
                needed.append(above);
            }
        }
        for (const auto& old : std::exchange(m_revealed, needed)) {
            if (!needed.contains(old)) {
                m_view->collapse(old);
            }
        }
        m_view->scrollTo(first);
    }
    constexpr std::size_t mostLookedUp = 500;
    QItemSelection rows;
    std::vector<QModelIndex> indexes;
    for (const auto id : selection.nodes().size() <= mostLookedUp ? selection.nodes() : shownNodes(*m_view, m_model)) {
        if (const auto index = m_model.existingIndexOf(id); index.isValid() && selection.contains(id)) {
            indexes.push_back(index);
        }
    }
    std::ranges::sort(indexes, {},
                      [](const QModelIndex& index) { return std::pair{index.parent().internalId(), index.row()}; });
    for (const auto& index : indexes) {
        const bool continues = !rows.isEmpty() && rows.last().bottomRight() == index.siblingAtRow(index.row() - 1);
        if (continues) {
            rows.last() = {rows.last().topLeft(), index};
        } else {
            rows.select(index, index);
        }
    }
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void OutlinerPanel::takeSelection(const QItemSelection& selected, const QItemSelection& deselected)
{
    // Qt also reports, with nothing in either, that new rows have pushed the selected ones down.
    if (m_isFollowing || (selected.isEmpty() && deselected.isEmpty())) {
        return;
    }
    const auto nodesOf = [this](const QItemSelection& rows) {
        NodeIds nodes;
        std::ranges::transform(rows.indexes(), std::back_inserter(nodes),
                               [&](const QModelIndex& index) { return m_model.nodeAt(index); });
        return nodes;
    };
    auto& document = m_workspace.document();
    // With Ctrl, what is selected in closed branches stays so.
    const auto wanted = QApplication::keyboardModifiers().testFlag(Qt::ControlModifier)
                            ? document.selection().without(nodesOf(deselected)).with(nodesOf(selected))
                            : Selection{nodesOf(m_view->selectionModel()->selection())};
    m_workspace.attempt([&] { document.select(wanted.existingIn(document.scene())); });
}

void OutlinerPanel::selectListed()
{
    if (!m_model.isSearching()) {
        m_workspace.perform(selectAll);
        return;
    }
    auto& document = m_workspace.document();
    auto nodes = document.tree().allNodes();
    std::erase_if(nodes, [&](NodeId id) {
        return isLayerOrWorld(document.scene().kind(id)) || !m_model.matches(id) || !isEditable(document, id);
    });
    m_workspace.attempt([&] { document.select(Selection{std::move(nodes)}); });
}

/// So that a drag, the context menu or a key acts on no more than the search shows.
void OutlinerPanel::dropUnlisted()
{
    auto& document = m_workspace.document();
    auto nodes = document.selection().nodes();
    if (std::erase_if(nodes, [&](NodeId id) { return !m_model.matches(id); }) > 0) {
        m_workspace.attempt([&] { document.select(Selection{std::move(nodes)}); });
    }
}

void OutlinerPanel::activate(const QModelIndex& index)
{
    auto& document = m_workspace.document();
    const auto id = m_model.nodeAt(index);
    if (index.column() != OutlinerModel::Name) {
        m_model.toggle(index);
    } else if (id == NodeId::None) {
        m_view->setExpanded(index, !m_view->isExpanded(index));
    } else if (const auto kind = document.scene().kind(id); kind == NodeKind::Layer || kind == NodeKind::World) {
        m_workspace.apply(edits::activate(id));
    } else if (kind == NodeKind::Group) {
        m_workspace.attempt([&] { openGroup(document, id); });
        m_view->expand(index);
    } else {
        emit m_workspace.framingWanted(m_workspace.selectionBounds());
    }
}

} // namespace brushback
