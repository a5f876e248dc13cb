#include "Measure.h"
#include "app/Application.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>

namespace brushback {

namespace {

void settle()
{
    QEventLoop loop;
    QTimer::singleShot(30, &loop, &QEventLoop::quit);
    loop.exec();
}

/// With the outliner and the inspector open, up to their models and layouts having followed.
void measurePanels(MainWindow& window)
{
    constexpr std::size_t count = 300;
    auto& workspace = window.workspace();
    const auto brushes = randomBrushes(workspace.document(), count);
    window.setUpdatesEnabled(false);
    double resets = 0;
    const QObject listener;
    for (const auto* view : window.findChildren<QAbstractItemView*>(QRegularExpression{"^(outliner|keys)$"})) {
        QObject::connect(view->model(), &QAbstractItemModel::modelReset, &listener, [&] { ++resets; });
    }
    const auto run = [&](const QString& line) {
        workspace.run(line);
        QApplication::processEvents();
        QApplication::processEvents();
    };
    for (const auto& [name, line] :
         {std::pair{"move", "move 16 0 0"}, {"duplicate", "duplicate"}, {"key edit", "set wait 1234"}}) {
        std::vector<double> undoTimes;
        const auto times = sample(
            count, [&, command = line](std::size_t) { run(command); },
            [&](std::size_t index) {
                if (index > 0) {
                    undoTimes.push_back(microseconds([&] { run("undo"); }));
                }
                run(QString{"select id %1"}.arg(number(brushes[index])));
            });
        run("undo");
        report(fmt::format("window: one {}, µs", name), quantile(times, 0.5));
        report(fmt::format("window: undo of one {}, µs", name), quantile(undoTimes, 0.5));
    }
    report("window: model resets in all those", resets);
}

void measureHistoryPanel(MainWindow& window)
{
    window.setUpdatesEnabled(true);
    window.findChild<QAction*>("History")->trigger();
    settle();
    auto& table = *window.findChild<QTableView*>("historySteps");
    report("window: steps in the panel", table.model()->rowCount() - 1);
    auto& bar = *table.verticalScrollBar();
    const auto scrolling = sample(200, [&](std::size_t index) {
        bar.setValue(bar.maximum() / 200 * static_cast<int>(index));
        table.viewport()->repaint();
    });
    report("window: scrolling the panel, slowest, ms", quantile(scrolling, 1) / 1000);

    auto& slider = *window.findChild<QSlider*>();
    const auto scrubbing = sample(
        100,
        [&](std::size_t) {
            slider.setValue(slider.value() - slider.maximum() / slider.width());
            table.viewport()->repaint();
        },
        [&](std::size_t) { settle(); });
    report("window: scrubbing by a pixel, ms", quantile(scrubbing, 0.5) / 1000);
    report("window: scrubbing, slowest, ms", quantile(scrubbing, 1) / 1000);
}

} // namespace

/// Run after the journal set, it finds that set's steps in the History panel.
void measureWindow(const Path& map)
{
    int argumentCount = 1;
    std::array<char*, 1> arguments{qstrdup("brushback-bench")};
    prepareApplication();
    const QApplication application{argumentCount, arguments.data()};
    applyTheme();
    MainWindow window;
    window.show();
    window.files().open(fromPath(map));
    // Drawing in software would drown all else.
    window.views().setUpdatesEnabled(false);
    window.workspace().run("recover");
    settle();
    measurePanels(window);
    measureHistoryPanel(window);
}

} // namespace brushback
