#include "window/Panels.h"

#include "app/Comparison.h"
#include "panels/CompilePanel.h"
#include "panels/ConsolePanel.h"
#include "panels/EntityBrowser.h"
#include "panels/ProblemsPanel.h"
#include "panels/history/ComparePanel.h"
#include "panels/history/HistoryPanel.h"
#include "panels/inspector/InspectorPanel.h"
#include "panels/outliner/OutlinerPanel.h"
#include "panels/textures/FacePanel.h"
#include "panels/textures/TextureBrowser.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/GameMenus.h"
#include "window/MainWindow.h"
#include "window/StructureMenus.h"

#include <QDockWidget>

namespace brushback {
namespace {

void bringUp(QDockWidget& dock)
{
    dock.show();
    dock.raise();
}

class Docker {
public:
    Docker(Actions& actions, MainWindow& window) : m_actions{actions}, m_window{window} {}

    /// Panels of one side become tabs, with the first in front.
    QDockWidget& add(std::string_view id, const char* title, QWidget* panel, Qt::DockWidgetArea area,
                     std::string_view shortcut)
    {
        auto* dock = new QDockWidget{tr(title)};
        dock->setObjectName(title);
        dock->setWidget(panel);
        // Any narrower, and the columns and tabs would be cut.
        dock->setMinimumWidth(dock->fontMetrics().averageCharWidth() * (area == Qt::RightDockWidgetArea ? 49 : 40));
        m_window.addDockWidget(area, dock);
        if (const auto [first, isFirst] = m_firstDocks.emplace(area, dock); !isFirst) {
            m_window.tabifyDockWidget(first->second, dock);
            first->second->raise();
        }
        m_actions.add(always(id, "View", title, shortcut), [dock, panel] {
            bringUp(*dock);
            panel->setFocus();
        });
        return *dock;
    }

private:
    Actions& m_actions;
    MainWindow& m_window;
    std::map<Qt::DockWidgetArea, QDockWidget*> m_firstDocks;
};

void addHistory(Docker& docker, Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    auto* history = new HistoryPanel{workspace, [&] { return window.views().pane(0).grabFramebuffer(); }};
    auto* both = new QSplitter{Qt::Vertical};
    both->addWidget(history);
    both->addWidget(new ComparePanel{workspace});
    both->setChildrenCollapsible(false);
    both->setFocusProxy(history);
    auto& dock = docker.add("history", "History", both, Qt::RightDockWidgetArea, "Ctrl+H");
    actions.add(always("add-checkpoint", "Edit", "Add Checkpoint…", "Ctrl+Alt+S"),
                [history] { history->askForCheckpoint(); });
    QObject::connect(&workspace.comparison(), &Comparison::begun, &dock, [&dock] { bringUp(dock); });
}

void addCompile(Docker& docker, Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    auto* panel = new CompilePanel{workspace, *window.findChild<QAction*>("Games…")};
    auto& dock = docker.add("compile", "Compile", panel, Qt::BottomDockWidgetArea, "Ctrl+Shift+C");
    actions.add(always("run-compile-profile", "Game", "Run Compile Profile", "F9"), [&dock, panel] {
        bringUp(dock);
        panel->start();
    });
    QObject::connect(panel, &CompilePanel::leaked, &window, [&](const Path& file) {
        if (workspace.attempt([&] { loadPointFile(window, file); })) {
            emit workspace.failed(tr("the level leaks along the red line; Game > Forward Along Leak follows it"));
        }
    });
}

} // namespace

void addPanels(Actions& actions, MainWindow& window)
{
    auto& workspace = window.workspace();
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    Docker docker{actions, window};

    auto* outliner = new OutlinerPanel{workspace};
    docker.add("outliner", "Outliner", outliner, Qt::LeftDockWidgetArea, "Ctrl+Shift+O");
    QObject::connect(outliner, &OutlinerPanel::menuWanted, &window,
                     [&](const QPoint& point) { showContextMenu(window, point, std::nullopt); });
    auto* entities = new EntityBrowser{workspace};
    docker.add("entities", "Entities", entities, Qt::LeftDockWidgetArea, "Ctrl+Shift+E");
    QObject::connect(entities, &EntityBrowser::chosen, &window, [&](const EntityClass& definition) {
        placeEntity(workspace, definition, Spot{workspace, window.views().activePane().camera()});
    });

    QList<QAction*> sources;
    for (const auto* name : {"Add WAD…", "Games…", "Reload Textures"}) {
        sources.append(window.findChild<QAction*>(name));
    }
    docker.add("textures", "Textures", new TextureBrowser{workspace, sources}, Qt::LeftDockWidgetArea, "Ctrl+Shift+T");

    docker.add("inspector", "Inspector", new InspectorPanel{workspace}, Qt::RightDockWidgetArea, "N");
    auto* faces = new FacePanel{workspace};
    // A panel behind another tab counts as visible, and would go on following the selection.
    QObject::connect(&docker.add("face", "Face", faces, Qt::RightDockWidgetArea, "Ctrl+Shift+F"),
                     &QDockWidget::visibilityChanged, faces, &QWidget::setVisible);
    addHistory(docker, actions, window);

    docker.add("console", "Console", new ConsolePanel{workspace}, Qt::BottomDockWidgetArea, "`");
    docker.add("problems", "Problems", new ProblemsPanel{workspace}, Qt::BottomDockWidgetArea, "Ctrl+Shift+M");
    addCompile(docker, actions, window);
}

} // namespace brushback
