#include "panels/history/ComparePanel.h"

#include "app/Comparison.h"
#include "app/Workspace.h"
#include "scene/Bounds.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace brushback {

ComparePanel::ComparePanel(Workspace& workspace)
    : m_workspace{workspace}, m_summary{new QLabel}, m_list{new QTreeView},
      m_bringBack{new QPushButton{tr("Bring Back")}}
{
    m_summary->setWordWrap(true);
    m_list->setObjectName("comparedObjects");
    m_list->setModel(&m_model);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({10, 10});
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setExpandsOnDoubleClick(false);
    m_bringBack->setToolTip(tr("Restore the chosen objects in the present, as a new step"));
    auto* close = new QPushButton{tr("End Comparison")};

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_bringBack);
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    auto& comparison = workspace.comparison();
    connect(&comparison, &Comparison::updated, this, &ComparePanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ComparePanel::followChoice);
    connect(m_list, &QTreeView::activated, this, &ComparePanel::frame);
    connect(m_bringBack, &QPushButton::clicked, this,
            [&] { m_workspace.attempt([&] { comparison.bringBack(chosen(true)); }); });
    connect(close, &QPushButton::clicked, this, [&] { m_workspace.attempt([&] { comparison.end(); }); });
    hide();
}

void ComparePanel::refresh()
{
    constexpr int mostExpanded = 12;
    const auto& comparison = m_workspace.comparison();
    const auto& changes = comparison.changes();
    m_model.setChanges(changes);
    m_bringBack->setEnabled(false);
    setVisible(changes != nullptr);
    if (changes) {
        m_summary->setText(
            tr("From step %1 to step %2: %L3 removed, %L4 added, %L5 changed. Double-click one to frame it.")
                .arg(number(comparison.base()))
                .arg(number(m_workspace.document().history().current()))
                .arg(changes->removed.size())
                .arg(changes->added.size())
                .arg(changes->changed.size()));
    }
    if (m_model.rowCount() <= mostExpanded) {
        m_list->expandAll();
    }
}

void ComparePanel::followChoice()
{
    m_bringBack->setEnabled(!chosen(true).empty());
    auto& document = m_workspace.document();
    document.select(Selection{chosen(false)}.existingIn(document.scene()));
}

void ComparePanel::frame(const QModelIndex& index)
{
    const auto [change, id] = m_model.objectAt(index);
    auto tree = m_workspace.level().tree();
    if (change == ChangesModel::Change::Removed) {
        tree.update(m_workspace.comparison().changes()->before);
    }
    emit m_workspace.framingWanted(boundsOf(tree, {id}));
}

NodeIds ComparePanel::chosen(bool mustBeInBase) const
{
    NodeIds nodes;
    for (const auto& index : m_list->selectionModel()->selection().indexes()) {
        if (const auto [change, id] = m_model.objectAt(index); !mustBeInBase || change != ChangesModel::Change::Added) {
            nodes.push_back(id);
        }
    }
    return Selection{std::move(nodes)}.nodes();
}

} // namespace brushback
