#pragma once

#include <QWidget>

class QLineEdit;

namespace brushback {

class LogView;
class Workspace;

/// Shows what the editor has done, and takes the same commands as brushback-cli.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace& workspace);

    QSize sizeHint() const override { return {600, 110}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void runInput();

    Workspace& m_workspace;
    LogView* m_log;
    QLineEdit* m_input;
    QStringList m_earlierInput;
    qsizetype m_recalled = 0;
    /// What was typed before an earlier line was recalled.
    QString m_draft;
};

} // namespace brushback
