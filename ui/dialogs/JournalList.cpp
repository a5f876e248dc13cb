#include "dialogs/JournalList.h"

#include "app/Comparison.h"
#include "app/Strings.h"
#include "app/Workspace.h"
#include "dialogs/Messages.h"

#include <QHeaderView>

namespace brushback {

void JournalList::fill()
{
    clear();
    setHeaderLabels({tr("Map"), tr("Last step"), tr("Size")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_entries = JournalFolder{JournalFolder::defaultPath()}.entries();
    for (const auto& entry : m_entries) {
        const auto name = entry.isSetAside    ? tr("Set aside: %1").arg(fromPath(entry.file.filename()))
                          : entry.map.empty() ? tr("Untitled")
                                              : fromPath(entry.map);
        auto* item = new QTreeWidgetItem{
            this, {name, entry.isSetAside ? QString{} : timeText(entry.time), dataSize(entry.size.value)}};
        item->setToolTip(0, asToolTip(name + '\n' + fromPath(entry.file)));
    }
}

void JournalList::forgetSelected(Workspace& workspace)
{
    const auto items = selectedItems();
    if (items.isEmpty() || !confirm(this,
                                    items.size() == 1 ? tr("Forget the history of %1?").arg(items.first()->text(0))
                                                      : tr("Forget %1 histories?").arg(items.size()),
                                    tr("Their steps, checkpoints and any work that was never saved are lost for good. "
                                       "The maps stay as they are."),
                                    tr("Forget"))) {
        return;
    }
    for (auto* item : items) {
        const auto& entry = m_entries[static_cast<std::size_t>(indexOfTopLevelItem(item))];
        workspace.attempt([&] {
            if (entry.file == workspace.document().journal().file()) {
                workspace.comparison().end();
                workspace.document().forgetHistory();
            } else if (const auto claim = JournalClaim::tryFor(entry.file)) {
                claim->deleteJournal();
            } else {
                throw Failure{"the journal of {} is in use by another window", item->text(0).toStdString()};
            }
        });
    }
    fill();
}

void JournalList::forgetAll(Workspace& workspace)
{
    selectAll();
    forgetSelected(workspace);
}

} // namespace brushback
