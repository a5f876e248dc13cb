#include "dialogs/PreferencesDialog.h"

#include "app/Preferences.h"
#include "app/Workspace.h"
#include "dialogs/Messages.h"
#include "ui_PreferencesDialog.h"

namespace brushback {

PreferencesDialog::PreferencesDialog(Workspace& workspace, QWidget* parent)
    : QDialog{parent}, m_workspace{workspace}, m_form{std::make_unique<Ui::PreferencesDialog>()}
{
    m_form->setupUi(this);
    const auto& limits = workspace.document().history().limits();
    m_form->memoryCap->setValue(static_cast<int>(limits.memoryCap.value >> 20));
    m_form->diskCap->setValue(static_cast<int>(limits.diskCap.value >> 20));
    m_form->keepsJournal->setChecked(!preferences::journalFolder().empty());
    auto* journals = m_form->journals;
    journals->fill();
    connect(journals, &QTreeWidget::itemSelectionChanged, this,
            [this, journals] { m_form->forget->setEnabled(!journals->selectedItems().isEmpty()); });
    connect(m_form->forget, &QPushButton::clicked, this, [this, journals] { journals->forgetSelected(m_workspace); });
    connect(m_form->forgetAll, &QPushButton::clicked, this, [this, journals] { journals->forgetAll(m_workspace); });
    m_form->limitsSteps->setChecked(limits.mostSteps.has_value());
    if (limits.mostSteps) {
        m_form->mostSteps->setValue(static_cast<int>(*limits.mostSteps));
    }
}

PreferencesDialog::~PreferencesDialog() = default;

void PreferencesDialog::accept()
{
    HistoryLimits limits{ByteCount::mebibytes(m_form->memoryCap->value())};
    if (m_form->limitsSteps->isChecked()) {
        limits.mostSteps = m_form->mostSteps->value();
    }
    limits.diskCap = ByteCount::mebibytes(m_form->diskCap->value());
    const bool keepsJournal = m_form->keepsJournal->isChecked();
    auto& document = m_workspace.document();
    if (document.history().wouldLoseSteps(limits) &&
        !confirm(this, tr("The history is larger than these limits."), tr("Its oldest steps would be lost for good."),
                 tr("Drop Oldest Steps"))) {
        return;
    }
    preferences::setHistoryLimits(limits);
    preferences::setKeepsJournal(keepsJournal);
    m_workspace.attempt([&] {
        document.setLimits(limits);
        document.setJournalFolder(preferences::journalFolder());
    });
    QDialog::accept();
}

} // namespace brushback
