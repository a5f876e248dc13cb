#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class PreferencesDialog;
}

namespace brushback {

class Workspace;

class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Workspace& workspace, QWidget* parent);
    ~PreferencesDialog() override;

    /// Applies and remembers the limits, after asking if they would cost steps.
    void accept() override;

private:
    Workspace& m_workspace;
    std::unique_ptr<Ui::PreferencesDialog> m_form;
};

} // namespace brushback
