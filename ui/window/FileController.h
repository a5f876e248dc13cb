#pragma once

#include "app/Workspace.h"
#include "formats/Dialects.h"

class QMenu;
class QWidget;

namespace brushback {

/// New, Open and Save, with their dialogs and prompts. Those that return a bool say whether they went through.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Workspace& workspace, QWidget& window) : m_workspace{workspace}, m_window{window} {}

    void newLevel(std::string_view text);
    void openSample();
    void chooseAndOpen();
    bool open(const QString& path);
    void fillRecentMenu(QMenu& menu);

    bool save();
    bool saveAs();

    /// Offers to save unsaved work.
    bool mayCloseDocument();

    /// Both are empty if the user cancels.
    Path chooseFile(const QString& title, const QString& filter);
    Path chooseNewMap(const QString& title, const Path& suggestion = {});
    static QString mapFilter() { return tr("Maps (*.map *.MAP);;All files (*)"); }

    /// The file's name, or "Untitled".
    QString documentName() const;

private:
    /// Makes the document hold the user's latest work: with the value being typed, and not at a step that is only
    /// shown for a comparison.
    bool gatherWork();
    bool saveTo(const QString& path);

    QString startFolder() const;

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace brushback
