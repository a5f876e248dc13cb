#include "app/Preferences.h"
#include "app/Strings.h"
#include "support/RandomCommands.h"
#include "support/Suites.h"
#include "ui/Editor.h"
#include "ui/Freshness.h"

#include <QAbstractItemView>
#include <QProgressDialog>
#include <QSettings>
#include <QTimer>

#include <random>

namespace brushback {
namespace {

/// Clicks, drags and presses keys anywhere, in any order, and closes whatever comes up.
class RandomUser {
public:
    RandomUser(Editor& editor, unsigned seed) : m_editor{editor}, m_random{seed}
    {
        QObject::connect(&m_closer, &QTimer::timeout, [] {
            if (auto* open = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                          : QApplication::activeModalWidget()) {
                open->close();
            }
        });
        m_closer.start(1);
        for (const auto& entry : editor.window().actionTable().entries()) {
            // Those would put another level in this one's place.
            const bool replacesLevel = entry.menu.startsWith("File") &&
                                       !QStringList{"Save", "Save As…", "Revert", "Preferences…"}.contains(entry.label);
            if (!replacesLevel && !entry.menu.isEmpty() && entry.label != "Run Compile Profile") {
                m_actions.push_back(entry.action);
            }
        }
    }

    /// Returns the number of input events.
    int act()
    {
        auto& document = m_editor.document();
        const auto roll = below(100);
        int events = 1;
        if (document.tree().fileOrder().size() > 150 && !document.isInBlock()) {
            m_editor.window().workspace().run("goto 0");
        } else if (roll < 40) {
            events = useMouse();
        } else if (roll < 52) {
            constexpr std::array keys{Qt::Key_Left,   Qt::Key_Up,     Qt::Key_PageUp, Qt::Key_Escape,
                                      Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Return, Qt::Key_Shift};
            const auto key = keys[below(keys.size())];
            const auto modifiers = anyModifiers();
            QTest::simulateEvent(m_pane, true, key, modifiers, {}, false);
            if (below(4) > 0) {
                QTest::simulateEvent(m_pane, false, key, modifiers, {}, false);
                ++events;
            }
        } else if (roll < 62) {
            m_editor.action(below(3) == 0 ? "Redo" : "Undo").trigger();
        } else if (roll < 68) {
            events = clickInPanel();
        } else {
            m_actions[below(m_actions.size())]->trigger();
        }
        if (below(2) == 0) {
            m_editor.pause();
        }
        QApplication::processEvents();
        return events;
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    Qt::KeyboardModifiers anyModifiers()
    {
        constexpr std::array modifiers{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        return below(2) == 0 ? Qt::KeyboardModifiers{} : modifiers[below(3)] | modifiers[below(3)];
    }

    /// Mostly at a corner or the middle of something. The button may stay down, so that other events fall into the
    /// drag.
    int useMouse()
    {
        if (!m_isPressed) {
            m_pane = &m_editor.pane(static_cast<ViewKind>(below(4)));
            m_pane->setFocus();
            m_button = below(12) == 0 ? Qt::RightButton : Qt::LeftButton;
        }
        const auto modifiers = anyModifiers();
        const auto send = [&](QEvent::Type type, const QPointF& pixel) {
            QMouseEvent event{
                type,     pixel,    m_pane->mapToGlobal(pixel), type == QEvent::MouseMove ? Qt::NoButton : m_button,
                m_button, modifiers};
            QApplication::sendEvent(m_pane, &event);
        };
        const auto nodes = m_editor.document().tree().fileOrder();
        const auto selected = m_editor.window().workspace().selectionBounds();
        const auto bounds = below(2) == 0 && !selected.isEmpty()
                                ? selected
                                : m_editor.document().spatialIndex().boundsOf(nodes[below(nodes.size())]);
        const QPointF anywhere{static_cast<double>(below(400)), static_cast<double>(below(300))};
        auto pixel = bounds.isEmpty()
                         ? anywhere
                         : m_pane->camera()
                               .project(below(2) == 0 ? bounds.centre() : bounds.corner(static_cast<int>(below(8))))
                               .value_or(anywhere);
        int events = 0;
        if (!std::exchange(m_isPressed, true)) {
            send(below(10) == 0 ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, pixel);
            ++events;
        }
        for (auto moves = below(2) * below(5); moves > 0; --moves, ++events) {
            send(QEvent::MouseMove,
                 pixel += QPointF{static_cast<double>(below(81)) - 40, static_cast<double>(below(81)) - 40});
        }
        if (below(4) > 0) {
            send(QEvent::MouseButtonRelease, pixel);
            m_isPressed = false;
            ++events;
        }
        return events;
    }

    int clickInPanel()
    {
        constexpr std::array names{"outliner", "keys", "historySteps", "textures", "entityClasses"};
        auto* rows = m_editor.window().findChild<QAbstractItemView*>(names[below(names.size())])->viewport();
        QTest::mouseClick(rows, Qt::LeftButton, {},
                          {1 + static_cast<int>(below(200)), 1 + static_cast<int>(below(200))});
        return 2;
    }

    Editor& m_editor;
    std::mt19937 m_random;
    std::vector<QAction*> m_actions;
    Viewport* m_pane = &m_editor.pane(ViewKind::Top);
    Qt::MouseButton m_button = Qt::LeftButton;
    bool m_isPressed = false;
    QTimer m_closer;
};

} // namespace

class RandomUserTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings{}.clear(); }

    void afterEachCommandEveryPartEqualsAFreshOne()
    {
        const Folder folder;
        Editor editor{richLevel};
        editor.window().setUpdatesEnabled(false);
        RandomCommands commands{11, folder};
        for (int round = 0; round < 300; ++round) {
            editor.action(std::array{"Inspector", "Face", "History"}[round / 10 % 3]).trigger();
            const auto line = commands.next(editor.document());
            runWords(editor.window().workspace(), line.words);
            // Inside a block, the history has nothing new to tell.
            const auto stale = editor.document().isInBlock() ? QString{} : findStalePart(editor);
            QVERIFY2(stale.isEmpty(),
                     qPrintable(QString{"round %1, %2: %3"}.arg(round).arg(line.command->usage().c_str(), stale)));
        }
    }

    void undoingAllThatAUserDidGivesTheOriginalFile_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("BRUSHBACK_EVENTS") / eventsPerSeed);
             ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }
    void undoingAllThatAUserDidGivesTheOriginalFile()
    {
        QFETCH(int, seed);
        const Folder folder;
        Editor editor{folder.put("a.map", richLevel)};
        auto& window = editor.window();
        window.setUpdatesEnabled(false); // drawing in software would take nearly all the time
        RandomUser user{editor, static_cast<unsigned>(seed)};
        for (int events = 0, round = 1; events < eventsPerSeed; ++round) {
            events += user.act();
            if (round % 50 == 0) {
                editor.pane(static_cast<ViewKind>(round / 50 % 4)).grabFramebuffer();
                // The panels wait for the end of a gesture.
                QCOMPARE(window.workspace().gesture() != nullptr ? "" : findStalePart(editor), "");
            }
        }
        window.workspace().cancelGesture();
        QVERIFY(survivesSaving(editor.document()) && editor.document().history().tree().size() > 20);
        while (editor.document().history().undoStep()) {
            QVERIFY(window.workspace().run("undo"));
        }
        QVERIFY(window.files().save());
        COMPARE_TEXT(readFile(folder / "a.map"), richLevel);
    }

    void closingInMidLoadLosesNothing()
    {
        const Folder folder;
        const auto map =
            folder.put("large.map", worldWith(QByteArray::fromStdString(boxText).repeated(300'000).toStdString()));
        Editor editor{richLevel};
        editor.whenAsked([&](QWidget& dialog) {
            editor.window().close();
            dynamic_cast<QProgressDialog&>(dialog).close();
        });
        QVERIFY(!editor.window().files().open(fromPath(map)));
        COMPARE_TEXT(textOf(editor.document()), richLevel);
    }

private:
    static constexpr int eventsPerSeed = 2000;
};

} // namespace brushback

BRUSHBACK_SUITE(RandomUserTest)
#include "tst_RandomUser.moc"

#include <utility>
