#include "panels/ProblemsPanel.h"

#include "app/Strings.h"
#include "edit/Edits.h"
#include "edit/TextureUse.h"
#include "scene/Bounds.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>
#include <ranges>
#include <span>

namespace brushback {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : m_workspace{workspace}, m_list{new QListWidget}, m_summary{new QLabel}, m_fix{new QPushButton{tr("Fix")}},
      m_check{workspace, *this, [this](const LevelCheck::Subject& level) {
                  auto problems = findProblems(level.tree, level.map);
                  std::ranges::move(findTextureProblems(level.tree, *level.textures), std::back_inserter(problems));
                  return [this, problems] {
                      m_problems = problems;
                      showProblems();
                  };
              }}
{
    m_list->setObjectName("problems");
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(40);
    m_fix->setEnabled(false);
    m_fix->setToolTip(tr("Mend the chosen objects in one step: delete what is invalid or empty, and drop idle faces, "
                         "repeated keys and dead targets"));
    setFocusProxy(m_list);
    auto* side = new QVBoxLayout;
    side->addWidget(m_summary);
    side->addWidget(m_fix);
    side->addStretch();
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(m_list, 1);
    layout->addLayout(side);

    connect(&workspace, &Workspace::documentReplaced, m_list, &QListWidget::clear);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::selectChosen);
    connect(m_list, &QListWidget::itemActivated, this,
            [this] { emit m_workspace.framingWanted(m_workspace.selectionBounds()); });
    connect(m_fix, &QPushButton::clicked, this, [this] {
        selectChosen();
        m_workspace.apply(edits::fix());
    });
}

void ProblemsPanel::showProblems()
{
    constexpr std::size_t mostListed = 2000;
    const QSignalBlocker blocker{m_list};
    m_list->clear();
    for (const auto& problem : m_problems | std::views::take(mostListed)) {
        m_list->addItem(fromUtf8(problem.text()));
    }
    m_summary->setText(m_problems.empty()       ? tr("No problems")
                       : m_problems.size() == 1 ? tr("1 problem")
                                                : tr("%L1 problems").arg(m_problems.size()));
    if (m_problems.size() > mostListed) {
        m_summary->setText(tr("%L1 of %L2 problems").arg(mostListed).arg(m_problems.size()));
    }
    m_fix->setEnabled(false);
}

void ProblemsPanel::selectChosen()
{
    NodeIds nodes;
    bool hasFix = false;
    for (const auto& index : m_list->selectionModel()->selectedIndexes()) {
        const auto& problem = m_problems[static_cast<std::size_t>(index.row())];
        nodes.push_back(problem.node);
        hasFix = hasFix || problem.fix != Problem::Fix::None;
    }
    m_fix->setEnabled(hasFix);
    auto& document = m_workspace.document();
    m_workspace.attempt([&] { document.select(Selection{std::move(nodes)}.existingIn(document.scene())); });
}

} // namespace brushback
