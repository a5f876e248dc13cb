#pragma once

#include "support/Heartbeat.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>

#include <memory>

class QProgressDialog;

namespace brushback {

/// Stands around work on the document. If that lasts, it shows a progress window and keeps the program answering the
/// desktop; input, timers and the other windows' painting wait, since the document is half changed.
class LongWork : public QObject {
    Q_OBJECT

public:
    static constexpr int patienceInMilliseconds = 400;

    LongWork();
    ~LongWork() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void beat();

    QElapsedTimer m_clock;
    qint64 m_nextBeat = patienceInMilliseconds;
    std::unique_ptr<QProgressDialog> m_progress;
    QList<QPointer<QWidget>> m_frozen;
    Heartbeat m_heartbeat{[this] { beat(); }};
};

} // namespace brushback
