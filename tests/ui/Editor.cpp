#include "ui/Editor.h"

#include "app/Strings.h"
#include "commands/Command.h"
#include "window/Banners.h"
#include "window/Toast.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>
#include <QToolButton>

#include <sstream>

namespace brushback {

Editor::Editor(const std::string& level)
{
    m_window.workspace().setDocument(documentOf(level, m_window.workspace().mapOptions()));
    show();
}

Editor::Editor(const Path& map)
{
    m_window.files().open(fromPath(map));
    show();
}

void Editor::show()
{
    m_window.workspace().setClock([this] { return m_now; });
    m_window.resize(1590, 990);
    m_window.show();
    action("History").trigger();
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowExposed(&m_window) && QTest::qWaitForWindowActive(&m_window));
    pane(ViewKind::Perspective).setCamera({.position = {0, -300, 300}, .yaw = 90, .pitch = -45});
    for (const auto kind : {ViewKind::Top, ViewKind::Front, ViewKind::Side}) {
        pane(kind).setCamera({kind});
    }
    use(ViewKind::Top);
}

void Editor::use(ViewKind kind)
{
    m_pane = &pane(kind);
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
    m_pane->setFocus();
}

QPoint Editor::pixelOf(const Vec3& place)
{
    return m_pane->camera().project(place)->toPoint();
}

void Editor::press(const Vec3& place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    m_pixel = pixelOf(place);
    m_button = button;
    QTest::mousePress(m_pane, button, modifiers, m_pixel);
}

void Editor::moveTo(const Vec3& place, Qt::KeyboardModifiers modifiers)
{
    constexpr int moves = 4;
    const QLineF path{m_pixel, pixelOf(place)};
    for (int move = 1; move <= moves; ++move) {
        m_pixel = path.pointAt(static_cast<double>(move) / moves).toPoint();
        QMouseEvent event{QEvent::MouseMove, m_pixel, m_pane->mapToGlobal(m_pixel), Qt::NoButton, m_button, modifiers};
        QApplication::sendEvent(m_pane, &event);
    }
    QApplication::processEvents();
}

void Editor::release(Qt::KeyboardModifiers modifiers)
{
    QTest::mouseRelease(m_pane, m_button, modifiers, m_pixel);
}

void Editor::click(const Vec3& place, Qt::KeyboardModifiers modifiers)
{
    press(place, modifiers);
    release(modifiers);
}

void Editor::drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers modifiers)
{
    press(from, modifiers);
    moveTo(to, modifiers);
    release(modifiers);
}

void Editor::wheel(const Vec3& place, int notches, Qt::KeyboardModifiers modifiers)
{
    const auto pixel = pixelOf(place);
    QWheelEvent event{pixel,     m_pane->mapToGlobal(pixel), {},   {0, notches * 120}, Qt::NoButton,
                      modifiers, Qt::NoScrollPhase,          false};
    QApplication::sendEvent(m_pane, &event);
}

void Editor::keys(const QString& sequence)
{
    const auto combination = QKeySequence{sequence}[0];
    QTest::keyClick(QApplication::focusWidget(), combination.key(), combination.keyboardModifiers());
}

void Editor::hold(Qt::Key key, int repeats, Qt::KeyboardModifiers modifiers)
{
    const auto send = [&](bool isPress, bool isRepeat) {
        QTest::simulateEvent(m_pane, isPress, key, modifiers, {}, isRepeat);
    };
    send(true, false);
    for (int repeat = 0; repeat < repeats; ++repeat) {
        pause();
        send(false, true);
        send(true, true);
    }
    send(false, false);
}

void Editor::type(const QString& command)
{
    auto* input = m_window.findChild<QLineEdit*>("consoleInput");
    input->setFocus();
    QTest::keyClicks(input, command);
    QTest::keyClick(input, Qt::Key_Return);
}

void Editor::clickButton(const QString& label)
{
    QApplication::processEvents(); // lays out what has just been shown
    for (auto* button : m_window.findChildren<QAbstractButton*>()) {
        if (button->text() == label && button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("no button reads " + label));
}

void Editor::fill(const QString& name, const QString& text)
{
    m_window.findChild<QWidget*>(name)->setFocus();
    keys("Ctrl+A");
    keys("Backspace");
    QTest::keyClicks(QApplication::focusWidget(), text);
    keys("Return");
}

void Editor::search(const QString& panelKeys, const QString& text)
{
    keys(panelKeys);
    fill(QApplication::focusWidget()->objectName(), text);
}

void Editor::photograph(const QString& name)
{
    if (const auto folder = qEnvironmentVariable("BRUSHBACK_PICTURES"); !folder.isEmpty()) {
        QTest::qWait(500);
        m_window.screen()->grabWindow(m_window.winId()).save(folder + '/' + name + ".png");
    }
}

QAction& Editor::action(const QString& label)
{
    return *m_window.findChild<QAction*>(label);
}

QString Editor::consoleText()
{
    return m_window.findChild<QPlainTextEdit*>("consoleLog")->toPlainText();
}

QString Editor::toastText()
{
    const auto* toast = m_window.findChild<Toast*>();
    return toast->isVisible() ? toast->text() : QString{};
}

QString Editor::banner(const QString& name)
{
    return m_window.banners().text(name);
}

QColor Editor::colourAt(const Vec3& place)
{
    m_pane->grabFramebuffer(); // asks for the textures
    std::ignore = QTest::qWaitFor([&] { return !m_window.workspace().textures().isBusy(); });
    return m_pane->grabFramebuffer().pixelColor(pixelOf(place));
}

void Editor::whenAsked(const std::function<void(QWidget&)>& answer)
{
    auto* timer = new QTimer{&m_window};
    QObject::connect(timer, &QTimer::timeout, [timer, answer, open = QApplication::activeModalWidget()] {
        if (auto* dialog = QApplication::activeModalWidget(); dialog != nullptr && dialog != open) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(5);
}

void Editor::answer(QMessageBox::StandardButton button)
{
    whenAsked([this, button](QWidget& dialog) {
        auto& message = dynamic_cast<QMessageBox&>(dialog);
        lastMessage = message.text();
        QTest::mouseClick(message.button(button), Qt::LeftButton);
    });
}

void runWords(Workspace& workspace, const std::vector<std::string>& words)
{
    std::ostringstream ignored;
    workspace.perform([&](MapDocument& document) { execute(document, words, ignored); });
}

} // namespace brushback
