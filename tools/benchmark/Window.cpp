#include "Features.h"
#include "app/Application.h"
#include "app/Comparison.h"
#include "app/Strings.h"
#include "app/Theme.h"
#include "document/Marks.h"
#include "edit/TextureUse.h"
#include "render/LevelRenderer.h"
#include "tools/Toolbox.h"
#include "viewport/ViewLayout.h"
#include "viewport/Viewport.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTest>

namespace brushback {
namespace {

class Application {
public:
    Application()
    {
        prepareApplication();
        m_application.emplace(m_argumentCount, m_arguments.data());
        applyTheme();
    }

private:
    int m_argumentCount = 1;
    std::array<char*, 1> m_arguments{qstrdup("brushback-bench")};
    std::optional<QApplication> m_application;
};

/// Real key and mouse events, up to the graphics buffers and the panels' models. Nothing is painted.
class Window : public Interface {
public:
    Window()
    {
        main.show();
        main.activateWindow();
        if (!QTest::qWaitForWindowActive(&main)) {
            throw Failure{"the window did not come up"};
        }
        // Quick repeats would merge into one step.
        main.workspace().setClock(
            [now = StepMerger::Clock::time_point{}]() mutable { return now += std::chrono::seconds{1}; });
        QObject::connect(&main.workspace(), &Workspace::failed,
                         [this](const QString& message) { m_failure = message; });
    }

    void perform(const std::string& command, std::string_view keys = {}) override
    {
        m_failure.clear();
        if (keys.empty()) {
            m_console->setText(fromUtf8(command));
            QTest::keyClick(m_console, Qt::Key_Return);
        } else {
            const auto combination = QKeySequence{fromUtf8(keys)}[0];
            QTest::keyClick(&top(), combination.key(), combination.keyboardModifiers());
        }
        settle();
        if (!m_failure.isEmpty()) {
            throw Failure{"{}: {}", command, m_failure.toStdString()};
        }
    }
    void mouse(QEvent::Type type, const Vec3& place, Qt::KeyboardModifiers modifiers = {})
    {
        const auto pixel = *top().camera().project(place);
        QMouseEvent event{type,           pixel,    pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, modifiers};
        QApplication::sendEvent(&top(), &event);
        settle();
    }
    void settle()
    {
        QApplication::processEvents();
        QApplication::processEvents();
        top().updateBuffers();
    }
    Viewport& top() { return main.views().pane(1); }
    MapDocument& document() { return main.workspace().document(); }

    MainWindow main;

private:
    QLineEdit* m_console = main.findChild<QLineEdit*>("consoleInput");
    QString m_failure;
};

/// Each move goes to another place than the last, so that it changes something.
double dragTime(Window& window, ToolKind tool, const Vec3& from, Qt::KeyboardModifiers modifiers = {},
                std::size_t moves = 60)
{
    window.main.workspace().toolbox().use(tool);
    window.mouse(QEvent::MouseButtonPress, from, modifiers);
    const auto times = sample(moves, [&](std::size_t index) {
        window.mouse(QEvent::MouseMove, from + Vec3{2, 3, 0} * 16.0 * (1.0 + static_cast<double>(index % 3)),
                     modifiers);
    });
    if (!window.main.workspace().cancelGesture()) {
        throw Failure{"no drag has begun"};
    }
    window.mouse(QEvent::MouseButtonRelease, from);
    window.main.workspace().toolbox().use(ToolKind::None);
    return quantile(times, 0.5);
}

void measureMouse(Window& window, const Subjects& subjects)
{
    auto& document = window.document();
    const auto place = [&](std::size_t index) {
        return document.spatialIndex().boundsOf(subjects.brushes[index]).centre();
    };
    report("click to select",
           quantile(sample(
                        101,
                        [&](std::size_t index) {
                            window.mouse(QEvent::MouseButtonPress, place(index));
                            window.mouse(QEvent::MouseButtonRelease, place(index));
                        },
                        [&](std::size_t index) { window.top().setCamera({ViewKind::Top, place(index)}); }),
                    0.5));

    // From beside the level, over a corner of it.
    window.perform("select none");
    const auto corner = document.spatialIndex().boundsOf(document.spatialIndex().touching(worldBounds)).min - 64.0;
    window.top().setCamera({.kind = ViewKind::Top, .position = corner, .zoom = 0.1});
    window.mouse(QEvent::MouseButtonPress, corner, Qt::ControlModifier);
    report("a mouse move: marquee",
           quantile(sample(30,
                           [&](std::size_t index) {
                               window.mouse(QEvent::MouseMove, corner + 2000.0 + 200.0 * static_cast<double>(index % 3),
                                            Qt::ControlModifier);
                           }),
                    0.5));
    window.mouse(QEvent::MouseButtonRelease, corner, Qt::ControlModifier);

    window.top().setCamera({ViewKind::Top});
    window.perform("select none");
    report("a mouse move: draw a box", dragTime(window, ToolKind::None, Vec3{8}));
    window.perform("box 0 0 0 64 64 64");
    const auto box = document.selection().nodes();
    report("a mouse move: move", dragTime(window, ToolKind::None, Vec3{32}));
    report("a mouse move: resize", dragTime(window, ToolKind::None, {66, 32, 0}, Qt::ShiftModifier));
    report("a mouse move: extrude",
           dragTime(window, ToolKind::None, {66, 32, 0}, Qt::ShiftModifier | Qt::ControlModifier));
    report("a mouse move: clip", dragTime(window, ToolKind::Clip, Vec3{0}));
    report("a mouse move: vertices", dragTime(window, ToolKind::Vertices, Vec3{64}));
    report("a mouse move: faces", dragTime(window, ToolKind::Faces, {64, 32, 0}));
    report("a mouse move: rotate", dragTime(window, ToolKind::Rotate, {104, 32, 0}));
    report("a mouse move: scale", dragTime(window, ToolKind::Scale, Vec3{64}));
    auto many = document.tree().children(document.scene().info().world);
    std::erase_if(many, [&](NodeId id) { return document.scene().kind(id) != NodeKind::Brush; });
    many.resize(std::min<std::size_t>(many.size(), 10'000));
    document.select(Selection{many}.with(box));
    report("a mouse move: move up to 10,000 brushes", dragTime(window, ToolKind::None, Vec3{32}, {}, 20));
    window.perform("undo");
}

} // namespace

void measureWindow(const Path& map)
{
    const Subjects subjects{map};
    const Application application;
    Window window;
    window.main.setUpdatesEnabled(false);
    window.settle();
    const auto empty = residentBytes();
    report("open", milliseconds([&] {
               window.main.files().open(fromPath(map));
               window.settle();
           }));
    report("a first edit straight after it", milliseconds([&] { window.perform("box 0 0 0 8 8 8"); }));
    window.perform("undo");
    report("memory for the level, B a brush",
           (residentBytes() - empty) / static_cast<double>(window.document().tree().count(NodeKind::Brush)));
    window.main.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window.main);
    window.top().setFocus();
    QApplication::clipboard()->setText(fromBytes(readFile(map.parent_path() / "prefab.map")));
    measureMouse(window, subjects);
    measureFeatures(window, subjects);
    report("compare across the 1,000 steps", milliseconds([&] {
               window.main.workspace().comparison().begin(stepNamed(window.document().history().marks(), "after"));
               window.settle();
           }));
    report("close", milliseconds([&] { window.main.files().newLevel(emptyLevel(dialects().front())); }));
}

void measureFirstFrame(const Path& map)
{
    std::optional<Application> application;
    std::optional<Window> window;
    report("start to the first frame, rasterised in software", milliseconds([&] {
               application.emplace();
               window.emplace().main.files().open(fromPath(map));
               window->main.repaint();
           }));
    report("a 3D frame, rasterised in software",
           quantile(sample(3, [&](std::size_t) { window->main.views().pane(0).grabFramebuffer(); }), 0.5));
}

void measureFrames(const Path& map)
{
    qputenv("GALLIUM_NOOP", "1"); // Mesa then takes every call, and draws nothing
    const Application application;
    Window window;
    window.main.files().open(fromPath(map));
    window.main.repaint();
    auto& views = window.main.views();
    window.top().setCamera({.kind = ViewKind::Top, .position = views.pane(0).camera().position, .zoom = 0.5});
    for (const auto& [index, name] : {std::pair{0, "3D"}, {1, "2D"}}) {
        auto& pane = views.pane(index);
        const auto paint = [&](std::size_t) {
            QPaintEvent event{pane.rect()};
            QApplication::sendEvent(&pane, &event);
        };
        report(fmt::format("a {} frame, without rasterising", name), quantile(sample(31, paint), 0.5));
        report(fmt::format("its draw calls in {}", name), static_cast<double>(views.renderer().drawCallCount()));
    }
    report("textures in the level", static_cast<double>(texturesInUse(window.document().tree()).size()));
}

} // namespace brushback
