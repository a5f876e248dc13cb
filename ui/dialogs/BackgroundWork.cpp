#include "dialogs/BackgroundWork.h"

#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace brushback {
namespace {

/// Not a Failure, so that nothing on its way takes it for one.
struct Cancelled : std::exception {};

} // namespace

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work)
{
    using namespace std::chrono_literals;
    std::atomic<int> percent = 0;
    std::atomic<bool> isCancelled = false;
    auto result = std::async(std::launch::async, work, [&](double fraction) {
        if (isCancelled) {
            throw Cancelled{};
        }
        percent = static_cast<int>(fraction * 100);
    });

    if (result.wait_for(250ms) != std::future_status::ready) {
        QProgressDialog dialog{parent};
        auto* text = new QLabel{label};
        text->setTextFormat(Qt::PlainText);
        dialog.setLabel(text);
        dialog.setAutoReset(false);
        dialog.setMinimumDuration(0);
        dialog.setMinimumWidth(360);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (result.wait_for(0ms) == std::future_status::ready) {
                dialog.accept();
            } else {
                dialog.setValue(percent);
            }
        });
        poll.start(30ms);
        isCancelled = dialog.exec() != QDialog::Accepted;
    }
    try {
        result.get();
    } catch (const Cancelled&) {
        return false;
    }
    return !isCancelled;
}

} // namespace brushback
