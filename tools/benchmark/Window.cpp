#include "Measure.h"
#include "app/Application.h"
#include "app/Strings.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>

namespace brushback {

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
    // These machines draw in software, which would drown all else.
    window.views().setUpdatesEnabled(false);
    window.workspace().run("recover");
    const auto settle = [] {
        QEventLoop loop;
        QTimer::singleShot(30, &loop, &QEventLoop::quit);
        loop.exec();
    };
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

} // namespace brushback
