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
    auto& document = m_workspace.document();
    if (document.history().wouldLoseSteps(limits) &&
        !confirm(this, tr("The history is larger than these limits."), tr("Its oldest steps would be lost for good."),
                 tr("Drop Oldest Steps"))) {
        return;
    }
    preferences::setHistoryLimits(limits);
    m_workspace.attempt([&] { document.setLimits(limits); });
    QDialog::accept();
}

} // namespace brushback
