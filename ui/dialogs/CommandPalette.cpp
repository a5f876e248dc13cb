#include "dialogs/CommandPalette.h"

#include "app/Actions.h"
#include "app/Strings.h"
#include "app/Workspace.h"
#include "commands/Command.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace brushback {

CommandPalette::CommandPalette(const Actions& actions, Workspace& workspace, QWidget* parent)
    : QDialog{parent}, m_actions{actions}, m_workspace{workspace}, m_input{new QLineEdit}, m_list{new QTreeWidget}
{
    setWindowTitle(tr("Commands"));
    resize(640, 380);
    m_input->setPlaceholderText(tr("Search menus and commands"));
    m_list->setColumnCount(2);
    m_list->setColumnWidth(0, 300);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(m_input);
    layout->addWidget(m_list);
    connect(m_input, &QLineEdit::textChanged, this, &CommandPalette::refresh);
    connect(m_input, &QLineEdit::returnPressed, this, &CommandPalette::choose);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::choose, Qt::QueuedConnection);
    refresh();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int row = m_list->indexOfTopLevelItem(m_list->currentItem()) + (event->key() == Qt::Key_Up ? -1 : 1);
        m_list->setCurrentItem(m_list->topLevelItem(std::max(0, std::min(row, m_list->topLevelItemCount() - 1))));
    } else {
        QDialog::keyPressEvent(event);
    }
}

void CommandPalette::refresh()
{
    m_list->clear();
    m_rows.clear();
    const auto typed = m_input->text();
    const auto words = typed.split(' ', Qt::SkipEmptyParts);
    const auto matches = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const auto finish = [this](const std::function<void()>& choice) {
        return [this, choice] {
            m_choice = choice;
            accept();
        };
    };
    auto entries = m_actions.entries();
    std::erase_if(entries, [&](const auto& entry) {
        return entry.menu.isEmpty() || !entry.action->isEnabled() || !matches(entry.menu + ' ' + entry.label);
    });
    std::ranges::stable_partition(
        entries, [&](const auto& entry) { return entry.label.startsWith(typed, Qt::CaseInsensitive); });
    for (const auto& entry : entries) {
        addRow(QString{entry.menu + '/' + entry.label}.replace('/', " › "),
               entry.action->shortcut().toString(QKeySequence::NativeText), entry.hint,
               finish([action = entry.action] { action->trigger(); }));
    }
    for (const auto& row : commandTable()) {
        const auto name = fromUtf8(row.name);
        const auto summary = fromUtf8(row.summary);
        const bool isTypedOut = typed.startsWith(name + ' ');
        if (isTypedOut || (row.parameters.empty() && !row.menuItem && matches(name + ' ' + summary))) {
            addRow(fromUtf8(row.usage()), summary, summary,
                   finish([&workspace = m_workspace, line = isTypedOut ? typed : name] { workspace.run(line); }));
        } else if (!row.parameters.empty() && matches(name + ' ' + summary)) {
            addRow(fromUtf8(row.usage()), summary, summary, [this, name] { m_input->setText(name + ' '); });
        }
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::addRow(const QString& name, const QString& detail, const QString& hint,
                            std::function<void()> choose)
{
    auto* item = new QTreeWidgetItem{m_list, {name, detail}};
    item->setForeground(1, palette().placeholderText());
    item->setToolTip(0, hint);
    m_rows.push_back(std::move(choose));
}

void CommandPalette::choose()
{
    if (const int row = m_list->indexOfTopLevelItem(m_list->currentItem()); row >= 0) {
        const auto chosen = m_rows[row]; // it may make the rows anew
        chosen();
    }
}

} // namespace brushback
