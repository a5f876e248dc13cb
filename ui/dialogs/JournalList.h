#pragma once

#include "storage/JournalFolder.h"

#include <QTreeWidget>

namespace brushback {

class Workspace;

/// The journals on this computer, with their sizes.
class JournalList : public QTreeWidget {
    Q_OBJECT

public:
    using QTreeWidget::QTreeWidget;

    void fill();
    /// Each asks first. A journal that another window has open is left alone.
    void forgetSelected(Workspace& workspace);
    void forgetAll(Workspace& workspace);

private:
    std::vector<JournalEntry> m_entries;
};

} // namespace brushback
