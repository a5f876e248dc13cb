#include "dialogs/KeysDialog.h"

#include "app/Actions.h"
#include "dialogs/MouseControls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace brushback {

KeysDialog::KeysDialog(Actions& actions, QWidget* parent)
    : QDialog{parent}, m_actions{actions}, m_search{new QLineEdit}, m_list{new QTreeWidget},
      m_newKey{new QKeySequenceEdit}, m_note{new QLabel}
{
    setWindowTitle(tr("Controls"));
    resize(720, 560);
    m_search->setObjectName("keySearch");
    m_search->setPlaceholderText(tr("Search actions and keys"));
    m_list->setHeaderLabels({tr("Action"), tr("Keys"), tr("Menu")});
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidth(0, 290);
    m_list->setColumnWidth(1, 230);
    for (const auto& [what, how] : mouseControls) {
        new QTreeWidgetItem{m_list, {tr(what), tr(how), tr("in the views")}};
    }
    for (const auto& entry : actions.entries()) {
        auto* item = new QTreeWidgetItem{m_list, {entry.label, {}, entry.menu}};
        item->setToolTip(0, entry.hint);
    }
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Close};
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel{tr("New key:")});
    row->addWidget(m_newKey, 1);
    connect(buttons->addButton(tr("No Key"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { bind(QList<QKeySequence>{}); });
    connect(buttons->addButton(tr("Standard"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { bind(std::nullopt); });
    row->addWidget(buttons);
    auto* layout = new QVBoxLayout{this};
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    layout->addLayout(row);
    layout->addWidget(m_note);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_search, &QLineEdit::textChanged, this, &KeysDialog::refresh);
    connect(m_list, &QTreeWidget::itemActivated, m_newKey, qOverload<>(&QWidget::setFocus));
    connect(m_newKey, &QKeySequenceEdit::editingFinished, this, [this] {
        if (!m_newKey->keySequence().isEmpty()) {
            bind(QList<QKeySequence>{m_newKey->keySequence()[0]});
            m_newKey->clear();
        }
    });
    refresh();
}

void KeysDialog::refresh()
{
    for (int row = m_list->topLevelItemCount() - 1; row >= 0; --row) {
        auto* item = m_list->topLevelItem(row);
        if (const auto entry = row - std::ssize(mouseControls); entry >= 0) {
            item->setText(1, QKeySequence::listToString(m_actions.entries()[entry].action->shortcuts(),
                                                        QKeySequence::NativeText));
        }
        item->setHidden(!(item->text(0) + ' ' + item->text(1) + ' ' + item->text(2))
                             .contains(m_search->text(), Qt::CaseInsensitive));
    }
    if (m_list->currentItem() == nullptr || m_list->currentItem()->isHidden()) {
        m_list->setCurrentItem(*QTreeWidgetItemIterator{m_list, QTreeWidgetItemIterator::NotHidden});
    }
}

void KeysDialog::bind(const std::optional<QList<QKeySequence>>& keys)
{
    m_note->setText(tr("That one cannot be changed."));
    if (const auto row = m_list->indexOfTopLevelItem(m_list->currentItem()) - std::ssize(mouseControls); row >= 0) {
        const auto& entry = m_actions.entries()[row];
        const auto losers = m_actions.rebind(entry, keys.value_or(entry.standardKeys));
        m_note->setText(losers.isEmpty() ? QString{} : tr("That key was taken from: %1").arg(losers.join(", ")));
        refresh();
    }
}

} // namespace brushback
