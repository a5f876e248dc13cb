#pragma once

#include "history/Step.h"

#include <QListWidget>

namespace brushback {

class Workspace;

/// The checkpoints, as thumbnails. It takes the picture for each new one, however that was made.
class CheckpointStrip : public QListWidget {
    Q_OBJECT

public:
    CheckpointStrip(Workspace& workspace, std::function<QImage()> takePicture);
    void refresh();

    /// Valid for any item of this list.
    static StepId stepOf(const QListWidgetItem& item) { return StepId{item.data(Qt::UserRole).toUInt()}; }

private:
    void addMissingThumbnails();

    Workspace& m_workspace;
    std::function<QImage()> m_takePicture;
    Marks m_shown;
};

} // namespace brushback
