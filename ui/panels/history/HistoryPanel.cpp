#include "panels/history/HistoryPanel.h"

#include "app/Comparison.h"
#include "app/Strings.h"
#include "document/Checkpoints.h"
#include "document/Marks.h"
#include "document/PastEdits.h"
#include "edit/Selecting.h"
#include "panels/history/CheckpointStrip.h"
#include "panels/history/Scrubber.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

#include <utility>

namespace brushback {
namespace {

class GraphDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        static_cast<const HistoryModel*>(index.model())->paintGraph(*painter, option.rect, index.row());
    }
};

} // namespace

HistoryPanel::HistoryPanel(Workspace& workspace, const std::function<QImage()>& takePicture)
    : m_workspace{workspace}, m_model{workspace}, m_filterText{new QLineEdit},
      m_onlySelection{new QCheckBox{tr("Selection")}}, m_table{new QTableView}, m_scrubber{new Scrubber{workspace}},
      m_checkpoints{new CheckpointStrip{workspace, takePicture}}
{
    m_filterText->setObjectName("historyFilter");
    m_filterText->setPlaceholderText(tr("Filter steps"));
    m_filterText->setClearButtonEnabled(true);
    m_onlySelection->setToolTip(tr("Show only the steps that touched what is selected now"));
    auto* checkpoint = new QPushButton{tr("Checkpoint…")};
    checkpoint->setToolTip(tr("Name the present state, and keep it for good"));
    auto* compare = new QPushButton{tr("Compare")};
    compare->setToolTip(
        tr("Compare two steps chosen with Ctrl+click, one step with the present, or else the saved state with it"));
    setUpTable();

    auto* filters = new QHBoxLayout;
    filters->addWidget(m_filterText);
    filters->addWidget(m_onlySelection);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(checkpoint);
    buttons->addWidget(compare);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(filters);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_scrubber);
    layout->addWidget(m_checkpoints);
    layout->addLayout(buttons);

    // The list follows a moment later, so that a step never waits for it.
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &HistoryPanel::refresh);
    connect(&workspace, &Workspace::historyUpdated, this, [this] {
        if (m_shownCurrent != m_workspace.document().history().current() && !m_refreshTimer.isActive()) {
            m_table->clearSelection();
        }
        if (isVisible() && !m_refreshTimer.isActive()) {
            m_refreshTimer.start(20);
        }
    });
    connect(&workspace, &Workspace::documentReplaced, this, [this] { m_onlySelection->setChecked(false); });
    connect(m_filterText, &QLineEdit::textChanged, this, &HistoryPanel::applyFilter);
    connect(m_onlySelection, &QCheckBox::toggled, this, [this](bool isOn) {
        const auto& level = m_workspace.level();
        m_watchedNodes = isOn ? std::optional{Selection{level.selection().isEmpty() ? NodeIds{} : affectedNodes(level)}}
                              : std::nullopt;
        applyFilter();
    });
    connect(checkpoint, &QPushButton::clicked, this, &HistoryPanel::askForCheckpoint);
    connect(compare, &QPushButton::clicked, this, &HistoryPanel::compareSelected);
    m_checkpoints->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_checkpoints, &QListWidget::itemClicked, this,
            [this](auto* item) { goTo(CheckpointStrip::stepOf(*item)); });
    connect(m_checkpoints, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        if (const auto* item = m_checkpoints->itemAt(point)) {
            showMenu(CheckpointStrip::stepOf(*item), m_checkpoints->viewport()->mapToGlobal(point));
        }
    });
}

void HistoryPanel::setUpTable()
{
    m_table->setObjectName("historySteps");
    m_table->setModel(&m_model);
    m_table->setItemDelegateForColumn(HistoryModel::Graph, new GraphDelegate{this});
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    auto* columns = m_table->horizontalHeader();
    columns->hide();
    columns->setMinimumSectionSize(8);
    columns->setSectionResizeMode(HistoryModel::Name, QHeaderView::Stretch);
    columns->resizeSection(HistoryModel::Time, fontMetrics().horizontalAdvance("00:00:00") + 10);
    columns->resizeSection(HistoryModel::Size, fontMetrics().horizontalAdvance("000.0 KiB") + 10);
    setFocusProxy(m_table);

    const auto goToRow = [this](const QModelIndex& index) {
        if (QApplication::keyboardModifiers() == Qt::NoModifier) {
            goTo(m_model.stepAt(index.row()));
        }
    };
    connect(m_table, &QTableView::clicked, this, goToRow);
    connect(m_table, &QTableView::activated, this, goToRow);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        if (const auto index = m_table->indexAt(point); index.isValid()) {
            showMenu(m_model.stepAt(index.row()), m_table->viewport()->mapToGlobal(point));
        }
    });
}

void HistoryPanel::askForCheckpoint()
{
    const auto name = QInputDialog::getText(this, tr("Checkpoint"), tr("A name for the present state:")).simplified();
    if (!name.isEmpty()) {
        m_workspace.attempt([&] { addCheckpoint(m_workspace.document(), name.toStdString()); });
    }
}

void HistoryPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void HistoryPanel::refresh()
{
    m_model.refresh();
    m_scrubber->refresh();
    m_checkpoints->refresh();
    m_table->setColumnWidth(HistoryModel::Graph, m_model.graphWidth());
    if (const auto current = m_workspace.document().history().current();
        std::exchange(m_shownCurrent, current) != current) {
        m_table->scrollTo(m_model.indexOf(current));
    }
}

void HistoryPanel::applyFilter()
{
    m_model.setFilter({m_filterText->text().trimmed(), m_watchedNodes});
    m_table->doItemsLayout(); // or it would scroll within the range of the rows that it had before
    m_shownCurrent.reset();
    refresh();
}

void HistoryPanel::goTo(StepId step)
{
    if (step != m_workspace.document().history().current()) {
        m_workspace.perform([&](Document& document) { document.jumpTo(step); });
    }
}

void HistoryPanel::compareSelected()
{
    const auto& history = m_workspace.document().history();
    std::set<StepId> chosen;
    for (const auto& range : m_table->selectionModel()->selection()) {
        chosen.insert({m_model.stepAt(range.top()), m_model.stepAt(range.bottom())});
    }
    chosen.erase(history.current());
    if (chosen.empty()) {
        chosen.insert(history.mark(marks::file).value_or(Mark{}).step.value_or(StepId::Start));
    }
    m_workspace.attempt([&] {
        m_workspace.comparison().begin(*chosen.begin(),
                                       chosen.size() > 1 ? std::optional{*chosen.rbegin()} : std::nullopt);
    });
}

void HistoryPanel::showMenu(StepId step, const QPoint& where)
{
    const auto& document = m_workspace.document();
    QMenu menu{this};
    menu.addAction(tr("Go Here"), [&] { goTo(step); });
    menu.addAction(tr("Compare with Present"),
                   [&] { m_workspace.attempt([&] { m_workspace.comparison().begin(step); }); });
    menu.addSeparator();
    menu.addAction(tr("Restore Selection from Here"),
                   [&] { m_workspace.apply(edits::restore(document.history(), step)); })
        ->setEnabled(!document.selection().isEmpty());
    menu.addAction(tr("Revert This Step Alone"), [&] { m_workspace.apply(edits::revert(document.history(), step)); })
        ->setEnabled(document.history().tree().contains(step));
    for (const auto& name : m_model.checkpointsAt(step)) {
        menu.addAction(asMenuText(tr("Remove Checkpoint “%1”").arg(name)), [this, name] {
            m_workspace.attempt([&] { removeCheckpoint(m_workspace.document(), name.toStdString()); });
        });
    }
    menu.exec(where);
}

} // namespace brushback
