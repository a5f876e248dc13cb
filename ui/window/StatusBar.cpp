#include "window/StatusBar.h"

#include "app/Strings.h"
#include "app/Workspace.h"
#include "edit/Visibility.h"
#include "panels/SteadyLabel.h"

#include <QProgressBar>

namespace brushback {

StatusBar::StatusBar(const Workspace& workspace)
    : m_workspace{workspace}, m_selection{new SteadyLabel{"selectionStatus"}},
      m_grid{new SteadyLabel{"gridStatus", tr("Grid 0.125")}},
      m_history{new SteadyLabel{"historyStatus", tr("10,000 steps, 100.0 MiB of 256 MiB")}}, m_memory{new QProgressBar}
{
    setContentsMargins(6, 0, 0, 0);
    m_memory->setTextVisible(false);
    m_memory->setFixedSize(70, 8);
    m_memory->setToolTip(tr("Memory that the undo history uses, against its cap in Preferences"));
    addWidget(m_selection, 1);
    addPermanentWidget(m_grid);
    addPermanentWidget(m_history);
    addPermanentWidget(m_memory);

    connect(&workspace, &Workspace::selectionUpdated, this, &StatusBar::showSelection);
    connect(&workspace, &Workspace::visibilityUpdated, this, &StatusBar::showSelection);
    connect(&workspace, &Workspace::overlaysUpdated, this, &StatusBar::showGrid);
    connect(&workspace, &Workspace::overlaysUpdated, this, &StatusBar::showOpenBlock);
    connect(&workspace, &Workspace::historyUpdated, this, &StatusBar::showHistory);
    showGrid();
    showHistory();
}

void StatusBar::showSelection()
{
    const auto& scene = m_workspace.level().scene();
    const auto& nodes = m_workspace.level().selection().nodes();
    if (const auto open = openGroupOf(m_workspace.level()); nodes.empty() && open != NodeId::None) {
        m_selection->setText(
            tr("Editing the group “%1”: Esc closes it").arg(fromBytes(scene.value(open, keys::name).value_or(""))));
        return;
    }
    if (const auto faces = m_workspace.level().selection().faces().size(); faces > 0) {
        m_selection->setText(
            tr("%1: arrows shift the texture, Page Up and Page Down turn it, Alt+click copies it to another")
                .arg(faces == 1 ? tr("1 face") : tr("%L1 faces").arg(faces)));
        return;
    }
    if (nodes.empty()) {
        m_selection->setText(tr("Click to select, drag to draw a box, right-drag to look around"));
        return;
    }
    auto subject = tr("%L1 objects").arg(nodes.size());
    if (const auto id = nodes.front(); nodes.size() == 1) {
        const auto kind = scene.kind(id);
        const auto name =
            isShape(kind) ? nameOf(kind) : scene.value(id, isContainer(kind) ? keys::name : "classname").value_or("");
        subject = tr("%1 (id %2)").arg(fromBytes(name), QString::number(number(id)));
    }
    m_selection->setText(tr("%1: drag to move, Shift+drag a face to resize, Esc to deselect").arg(subject));
}

void StatusBar::showGrid()
{
    m_grid->setText(tr("Grid %1").arg(m_workspace.grid().size));
}

void StatusBar::showOpenBlock()
{
    if (m_workspace.document().isInBlock()) {
        m_history->setText(tr("In a block: type end to keep it"));
    }
}

void StatusBar::showHistory()
{
    const auto& history = m_workspace.document().history();
    const auto used = history.memoryUsed().value;
    const auto cap = history.limits().memoryCap.value;
    const auto steps = history.tree().size();
    m_history->setText(
        tr("%1, %2 of %3").arg(steps == 1 ? tr("1 step") : tr("%L1 steps").arg(steps), dataSize(used), dataSize(cap)));
    m_memory->setValue(static_cast<int>(std::min(used, cap) * 100 / cap));
    showSelection();
}

} // namespace brushback
