#include "window/MainWindow.h"

#include "app/Application.h"
#include "app/Comparison.h"
#include "app/Strings.h"
#include "panels/ConsolePanel.h"
#include "panels/history/ComparePanel.h"
#include "panels/history/HistoryPanel.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/Banners.h"
#include "window/Menus.h"
#include "window/StatusBar.h"
#include "window/Toast.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>

#include <algorithm>

namespace brushback {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto panelsKey = "window/panels";
constexpr auto paneCountKey = "window/paneCount";

} // namespace

MainWindow::MainWindow()
    : m_views{new ViewLayout{m_workspace}}, m_console{new ConsolePanel{m_workspace}}, m_toast{new Toast{this, m_views}},
      m_banners{new Banners}
{
    const QSettings settings;
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout{centralWidget()};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banners);
    layout->addWidget(m_views, 1);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setStatusBar(new StatusBar{m_workspace});
    m_views->setPaneCount(std::clamp(settings.value(paneCountKey, 4).toInt(), 1, 4));
    buildMenus(m_actions, *this);
    addPanel(tr("Console"), m_console, Qt::BottomDockWidgetArea, "`");
    addHistoryPanel();

    connect(&m_workspace, &Workspace::historyUpdated, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::travelledInHistory, this, &MainWindow::announceTravel);
    connect(&m_workspace, &Workspace::failed, this, [this](const QString& message) {
        m_toast->pop(message.left(1).toUpper() + message.mid(1), colours::error);
    });
    showTitle();

    resize(QSize{1440, 900}.boundedTo(screen()->availableSize()));
    restoreGeometry(settings.value(geometryKey).toByteArray());
    restoreState(settings.value(panelsKey).toByteArray());
}

MainWindow::~MainWindow()
{
    // Panes and panels use the workspace to the last, and a parent deletes its children only after its members.
    m_workspace.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_views;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayCloseDocument());
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(panelsKey, saveState());
    settings.setValue(paneCountKey, m_views->paneCount());
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // Escape backs out of one thing at a time: a gesture, a panel, the selection.
    if (event->key() != Qt::Key_Escape || event->isAutoRepeat() || m_workspace.cancelGesture()) {
        return;
    }
    if (m_views->activePane().hasFocus()) {
        m_workspace.run("select none");
    }
    m_views->activePane().setFocus();
}

QDockWidget* MainWindow::addPanel(const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                                  std::string_view shortcut)
{
    auto* dock = new QDockWidget{title};
    dock->setObjectName(title);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_actions.add({"View", title.toStdString(), {}, shortcut, {}, Needs::Nothing}, [dock, panel] {
        dock->show();
        dock->raise();
        panel->setFocus();
    });
    return dock;
}

void MainWindow::addHistoryPanel()
{
    auto* history = new HistoryPanel{m_workspace, [this] { return m_views->pane(0).grabFramebuffer(); }};
    auto* changes = new ComparePanel{m_workspace};
    auto* both = new QSplitter{Qt::Vertical};
    both->addWidget(history);
    both->addWidget(changes);
    both->setChildrenCollapsible(false);
    both->setFocusProxy(history);
    auto* dock = addPanel(tr("History"), both, Qt::RightDockWidgetArea, "Ctrl+H");
    m_actions.add({"Edit", "Add Checkpoint…", {}, "Ctrl+Alt+S", {}, Needs::Nothing},
                  [history] { history->askForCheckpoint(); });
    connect(changes, &ComparePanel::framingWanted, m_views, &ViewLayout::frame);
    connect(&m_workspace.comparison(), &Comparison::begun, dock, [dock] {
        dock->show();
        dock->raise();
    });
}

void MainWindow::announceTravel(const QString& description, const ChangeSet& changes)
{
    const bool isInView = m_views->highlightChange(changes);
    m_console->print(description);
    m_toast->pop(isInView ? description : tr("%1 (out of view)").arg(description), colours::highlight);
}

void MainWindow::showTitle()
{
    // Qt takes [*] for the place of the modified mark, and a doubled one for the text itself.
    setWindowTitle(m_files.documentName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_workspace.document().isModified());
}

} // namespace brushback
