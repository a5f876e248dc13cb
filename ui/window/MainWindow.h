#pragma once

#include "app/Actions.h"
#include "app/Workspace.h"
#include "window/DiskWatcher.h"
#include "window/FileController.h"

#include <QMainWindow>

namespace brushback {

class Banners;

class Toast;
class ViewLayout;

/// Connects the parts of the editor.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    FileController& files() { return m_files; }
    ViewLayout& views() { return *m_views; }
    const Actions& actionTable() const { return m_actions; }
    const Banners& banners() const { return *m_banners; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void announceTravel(const QString& description, const ChangeSet& changes);
    void announceDeletedLayer(const ChangeSet& changes);
    void showTitle();

    Workspace m_workspace;
    FileController m_files{m_workspace, *this};
    Actions m_actions{m_workspace, *this};
    ViewLayout* m_views;

    Toast* m_toast;
    Banners* m_banners;
    DiskWatcher m_diskWatcher{m_workspace, *m_banners};
};

/// For the functions that fill its menus.
inline QString tr(const char* text)
{
    return MainWindow::tr(text);
}

} // namespace brushback
