#include "panels/history/CheckpointStrip.h"

#include "app/Strings.h"
#include "app/Workspace.h"
#include "document/Marks.h"

#include <QBuffer>
#include <QTimer>

#include <algorithm>

namespace brushback {
namespace {

constexpr QSize thumbnailSize{96, 60};

} // namespace

CheckpointStrip::CheckpointStrip(Workspace& workspace, std::function<QImage()> takePicture)
    : m_workspace{workspace}, m_takePicture{std::move(takePicture)}
{
    setObjectName("checkpoints");
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize(thumbnailSize);
    setGridSize(thumbnailSize + QSize{10, fontMetrics().height() + 10});
    setFixedHeight(gridSize().height() + 18);
    hide();
    // Later, and by a timer, since timers wait for long work to end.
    auto* later = new QTimer{this};
    later->setSingleShot(true);
    connect(later, &QTimer::timeout, this, &CheckpointStrip::addMissingThumbnails);
    connect(&workspace, &Workspace::historyUpdated, later, qOverload<>(&QTimer::start));
}

void CheckpointStrip::refresh()
{
    auto checkpoints = marksUnder(m_workspace.document().history().marks(), marks::checkpointPrefix);
    if (checkpoints == m_shown) {
        return;
    }
    m_shown = std::move(checkpoints);
    std::multimap<StepId, const Marks::value_type*> byStep;
    std::ranges::for_each(m_shown,
                          [&](const auto& each) { byStep.emplace(each.second.step.value_or(StepId::Start), &each); });
    clear();
    for (const auto& [step, checkpoint] : byStep) {
        QPixmap picture;
        if (!picture.loadFromData(QByteArray::fromStdString(checkpoint->second.data), "PNG")) {
            picture = QIcon{":/icons/brushback.svg"}.pixmap(thumbnailSize);
        }
        auto* item = new QListWidgetItem{picture, fromUtf8(checkpoint->first), this};
        item->setData(Qt::UserRole, number(step));
        item->setToolTip(asToolTip(tr("%1 (step %2)").arg(item->text(), QString::number(number(step)))));
    }
    setVisible(count() > 0);
}

void CheckpointStrip::addMissingThumbnails()
{
    auto& document = m_workspace.document();
    const auto& all = document.history().marks();
    const auto bare = std::find_if(all.lower_bound(marks::checkpointPrefix), all.end(), [&](const auto& each) {
        return !each.first.starts_with(marks::checkpointPrefix) ||
               (each.second.data.empty() && each.second.step == document.history().current());
    });
    if (bare == all.end() || !bare->first.starts_with(marks::checkpointPrefix) || document.isInBlock() ||
        m_workspace.gesture() != nullptr) {
        return;
    }
    // Twice the size, for high-density screens.
    const auto picture =
        m_takePicture().scaled(thumbnailSize * 2, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QRect middle{{}, thumbnailSize * 2};
    middle.moveCenter(picture.rect().center());
    if (QBuffer png; !picture.isNull() && picture.copy(middle).save(&png, "PNG")) {
        document.setMark(std::string{bare->first}, Mark{bare->second.step, png.data().toStdString(), true});
    }
}

} // namespace brushback
