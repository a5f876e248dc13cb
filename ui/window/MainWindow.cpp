#include "window/MainWindow.h"

#include "app/Colours.h"
#include "app/Strings.h"
#include "edit/Visibility.h"
#include "tools/Toolbox.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/Banners.h"
#include "window/Menus.h"
#include "window/Panels.h"
#include "window/StatusBar.h"
#include "window/StructureMenus.h"
#include "window/Toast.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

#include <algorithm>

namespace brushback {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto panelsKey = "window/panels";

} // namespace

MainWindow::MainWindow()
    : m_views{new ViewLayout{m_workspace}}, m_toast{new Toast{this, m_views}}, m_banners{new Banners}
{
    const QSettings settings;
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout{centralWidget()};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banners);
    layout->addWidget(m_views, 1);

    setStatusBar(new StatusBar{m_workspace});

    buildMenus(m_actions, *this);
    addPanels(m_actions, *this);
    for (auto* pane : m_views->findChildren<Viewport*>()) {
        connect(pane, &Viewport::menuWanted, this, [this, pane](const QPointF& pixel) {
            showContextMenu(*this, pane->mapToGlobal(pixel.toPoint()), Spot{m_workspace, pane->camera(), pixel});
        });
    }

    connect(&m_diskWatcher, &DiskWatcher::openWanted, this, [this](const QString& map) { m_files.open(map); });
    connect(&m_workspace, &Workspace::historyUpdated, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::overlaysUpdated, this, [this] {
        if (m_workspace.document().isInBlock()) {
            showTitle();
        }
    });
    connect(&m_workspace, &Workspace::sceneUpdated, this, &MainWindow::announceDeletedLayer);
    connect(&m_workspace, &Workspace::travelledInHistory, this, &MainWindow::announceTravel);
    connect(&m_workspace, &Workspace::failed, this, [this](const QString& message) {
        m_toast->pop(message.left(1).toUpper() + message.mid(1), colours::error);
    });
    showTitle();

    // With room for the frame, whose size is not known yet.
    resize(QSize{1440, 900}.boundedTo(screen()->availableSize() - QSize{8, 40}));
    restoreGeometry(settings.value(geometryKey).toByteArray());
    restoreState(settings.value(panelsKey).toByteArray());
}

MainWindow::~MainWindow()
{
    // Panes and panels use the workspace to the last, and a parent deletes its children only after its members.
    m_workspace.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    qDeleteAll(findChildren<QToolBar*>());
    delete m_views;
}

bool MainWindow::event(QEvent* event)
{
    // In a list or a log, Select All means what that shows, and not the whole level.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
        if (qobject_cast<QAbstractScrollArea*>(QApplication::focusWidget()) != nullptr) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayCloseDocument());
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(panelsKey, saveState());
    m_views->saveLayout();
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    // Escape backs out of one thing at a time: a gesture, a panel, the handles, the tool, the selection, the open
    // group.
    if (event->key() != Qt::Key_Escape || event->isAutoRepeat() || m_workspace.cancelGesture()) {
        return;
    }
    if (m_views->activePane().hasFocus() && !m_workspace.toolbox().backOut()) {
        m_workspace.perform([](Level& level) {
            if (level.selection() == Selection{} && openGroupOf(level) != NodeId::None) {
                closeGroup(level);
            } else {
                level.select({});
            }
        });
    }
    m_views->activePane().setFocus();
}

void MainWindow::announceTravel(const QString& description, const ChangeSet& changes)
{
    const bool isInView = m_views->highlightChange(changes);
    const auto note = touchesHidden(m_workspace.document(), changes) ? tr("%1 (it changed something hidden)")
                      : isInView                                     ? "%1"
                                                                     : tr("%1 (out of view)");
    emit m_workspace.printed(description);
    m_toast->pop(note.arg(description), colours::highlight);
}

void MainWindow::announceDeletedLayer(const ChangeSet& changes)
{
    const auto count = std::ranges::count_if(changes.rehomed, [&](NodeId id) {
        const auto home = changes.before.parent(id);
        return home != NodeId::None && !changes.after.contains(home) && changes.before.kind(home) == NodeKind::Layer &&
               changes.after.parent(id) == changes.after.info().world;
    });
    if (count > 0) {
        m_toast->pop(count == 1 ? tr("1 object moved to the default layer")
                                : tr("%L1 objects moved to the default layer").arg(count),
                     colours::highlight);
    }
}

void MainWindow::showTitle()
{
    // Qt takes [*] for the place of the modified mark, and a doubled one for the text itself.
    setWindowTitle(m_files.documentName().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_workspace.document().isModified());
}

} // namespace brushback
