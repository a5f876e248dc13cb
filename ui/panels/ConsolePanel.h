#pragma once

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace brushback {

class Workspace;

/// Shows what the editor has done, and takes the same commands as brushback-cli.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace& workspace);

    void print(const QString& text);
    QSize sizeHint() const override { return {600, 110}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void append(const QString& text, const QColor& colour);
    void runInput();

    Workspace& m_workspace;
    QPlainTextEdit* m_log;
    QLineEdit* m_input;
    QStringList m_earlierInput;
    qsizetype m_recalled = 0;
};

} // namespace brushback
