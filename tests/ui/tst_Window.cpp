#include "app/Preferences.h"
#include "app/Strings.h"
#include "dialogs/BackgroundWork.h"
#include "render/LevelRenderer.h"
#include "support/Heartbeat.h"
#include "support/Suites.h"
#include "ui/Editor.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QProgressDialog>
#include <QSettings>
#include <QSpinBox>
#include <QTimer>

#include <thread>

namespace brushback {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings{}.clear(); }

    void cutPasteAndHollowByKeys()
    {
        Editor editor{worldWith("")};
        editor.type("box 0 0 0 64 64 64");
        editor.use(ViewKind::Top);
        editor.keys("Ctrl+X");
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 0U);
        editor.keys("Ctrl+Alt+V");
        editor.keys("Ctrl+Shift+K");
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 6U);
        editor.keys("Ctrl+J");
        QCOMPARE(editor.selected(), (Box{Vec3{0}, Vec3{64}}));
        QCOMPARE(editor.steps(), 5U);
    }

    void drawDragDeleteUndoRedoAndSave()
    {
        const auto path = m_folder.put("room.map", worldWith(boxText));
        Editor editor{path};
        QCOMPARE(editor.window().windowTitle(), "room.map[*]");
        editor.drag({-120, -120, 0}, {-70, -70, 0});
        editor.drag({-100, -100, 0}, {-100, 28, 0});
        editor.keys("Del");
        QVERIFY(!editor.window().isWindowModified());
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Y");
        QVERIFY(editor.window().isWindowModified());
        editor.keys("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(boundsOf(readMapFile(path).scene.shape(NodeId{3})), (Box{{-128, 0, 0}, {-64, 64, 64}}));
        QCOMPARE(editor.consoleText(), "Opened room.map\nUndo Delete\nUndo Move\nRedo Move\nSaved room.map");
        editor.keys("Ctrl+Shift+Z");
        QCOMPARE(editor.toastText(), "Redo Delete");
    }

    void selectingNeverCostsRedoOrMarksTheLevel()
    {
        Editor editor{m_folder.put("clicks.map", worldWith(boxText))};
        run(editor.document(), "select all\nmove 16 0 0\nundo\nselect none");
        editor.click({-100, -100, 0});
        editor.click({8, 8, 0});
        for (const auto* keys : {"Ctrl+A", "Esc", "Ctrl+Alt+A", "Esc"}) {
            editor.keys(keys);
        }
        editor.drag({-50, -50, 0}, {100, 100, 0}, Qt::ControlModifier);
        QVERIFY(!editor.window().isWindowModified() && editor.window().files().mayCloseDocument());
        editor.keys("Ctrl+Y");
        QCOMPARE(editor.selected().min.x, 16.0);
    }

    void highBitsAndBackslashesSurviveTheClipboardAndRestarts()
    {
        std::string message = R"(Up\nDown )";
        for (int byte = 0x80; byte <= 0xFF; ++byte) {
            message += static_cast<char>(byte);
        }
        const auto original =
            worldWith("") + "{\n\"classname\" \"light\"\n\"origin\" \"0 0 0\"\n\"message\" \"" + message + "\"\n}\n";
        const auto path = m_folder.put("bytes.map", original);
        for (std::size_t round = 1; round <= 3; ++round) {
            Editor editor{path};
            for (const auto* keys : {"Ctrl+A", "Ctrl+X", "Ctrl+Alt+V", "Ctrl+S"}) {
                editor.keys(keys);
            }
            QCOMPARE(QByteArray::fromStdString(readFile(path)).count(QByteArray::fromStdString('"' + message + '"')),
                     1);
        }
        Editor editor{path};
        run(editor.document(), "goto 0");
        COMPARE_TEXT(textOf(editor.document()), original);
    }

    void eachButtonIsOneNamedStep()
    {
        Editor editor{worldWith("")};
        QVERIFY(!editor.action("Delete").isEnabled());
        const QStringList buttons{"Create New Box", "Duplicate", "Rotate", "Flip", "Delete"};
        for (const auto& button : buttons) {
            editor.clickButton(button);
            editor.pause();
            QCOMPARE(editor.action("Undo").text(), "Undo " + button);
        }
        QCOMPARE(editor.steps(), 5U);
        editor.clickButton("Undo");
        QCOMPARE(editor.action("Redo").text(), "Redo Delete");
        editor.clickButton("Redo");
        QVERIFY(!editor.action("Redo").isEnabled());
    }

    void undoShowsWhatChangedOrSaysItIsOutOfView()
    {
        Editor editor{worldWith(boxText)};
        editor.use(ViewKind::Perspective);
        const auto plain = editor.colourAt({24, 8, 16});
        run(editor.document(), "select all\nmove 0 0 50\nundo\nselect none");
        QCOMPARE(editor.window().views().highlight().nodes(), NodeIds{NodeId{2}});
        QCOMPARE(editor.toastText(), "Undo Move");
        QTRY_VERIFY(editor.window().views().highlight().nodes().empty());
        QCOMPARE(editor.colourAt({24, 8, 16}), plain);
        run(editor.document(), "box -9000 -9000 9000 -8000 -8000 9100\nundo");
        QCOMPARE(editor.toastText(), "Undo Create New Box (out of view)");
    }

    void theViewsFollowEditsAndRebuildOnlyWhatChanged()
    {
        std::string shapes;
        for (int copy = 0; copy < 600; ++copy) {
            shapes += boxText;
        }
        Editor editor{worldWith(shapes)};
        editor.use(ViewKind::Perspective);
        const Vec3 aside{-168, 8, 16};
        const auto empty = editor.colourAt(aside);
        QVERIFY(editor.colourAt({24, 8, 16}).value() > empty.value() + 50);
        const auto& buffers = editor.window().views().renderer().buffers();
        const auto meshed = buffers.meshedNodeCount();

        run(editor.document(), "select id 300\nmove -200 0 0");
        const auto selected = editor.colourAt(aside);
        QVERIFY(selected.red() > selected.blue() + 30);
        QCOMPARE(buffers.meshedNodeCount(), meshed);
        run(editor.document(), "resize 0 1 0 8");
        QCOMPARE(editor.colourAt(aside), selected);
        QCOMPARE(buffers.meshedNodeCount(), meshed + 1);
        run(editor.document(), "delete");
        QCOMPARE(editor.colourAt(aside), empty);
        QVERIFY(editor.window().views().renderer().drawCallCount() <= 6);
    }

    void theConsoleTakesCommandsAndKeepsTextAsText()
    {
        Editor editor{worldWith("")};
        editor.type("begin <b>R&D</b>");
        editor.type("box 0 0 0 8 8 8");
        editor.type("end");
        QCOMPARE(editor.action("Undo").text(), "Undo <b>R&&D</b>");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.toastText(), "Undo <b>R&D</b>");
        editor.type("undo");
        VERIFY_CONTAINS(editor.consoleText(), "Undo <b>R&D</b>\n> undo\nnothing to undo");
    }

    void showsOneTwoOrFourPanes()
    {
        Editor editor{worldWith("")};
        for (const int count : {1, 2, 4}) {
            editor.keys(QString{"Ctrl+%1"}.arg(count));
            QCOMPARE(std::ranges::count_if(editor.window().findChildren<Viewport*>(), &QWidget::isVisible), count);
        }
    }

    void aMalformedFileLeavesTheDocument()
    {
        Editor editor{richLevel};
        editor.answer(QMessageBox::Ok);
        QVERIFY(!editor.window().files().open(fromPath(m_folder.put("bad.map", "{\n\n?"))));
        VERIFY_CONTAINS(editor.lastMessage, "bad.map: line 3: expected a key");
        COMPARE_TEXT(textOf(editor.document()), richLevel);
    }

    void invalidBrushesAreReportedAndRecentFilesOpen()
    {
        Editor editor{m_folder.put("flawed.map", richLevel)};
        VERIFY_CONTAINS(editor.consoleText(), "line 16: invalid brush");
        editor.keys("Ctrl+N");
        VERIFY_CONTAINS(QString::fromStdString(textOf(editor.document())), "\"mapversion\" \"220\"");
        auto* recent = editor.window().findChild<QMenu*>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().first()->trigger();
        COMPARE_TEXT(textOf(editor.document()), richLevel);
    }

    void closingAsksAboutUnsavedWork()
    {
        const auto path = m_folder.put("work.map", worldWith(""));
        Editor editor{path};
        run(editor.document(), "set a b");
        editor.answer(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        editor.answer(QMessageBox::Save);
        QVERIFY(editor.window().close());
        COMPARE_TEXT(readFile(path), worldWith("\"a\" \"b\"\n"));
    }

    void aFailedSaveSaysWhy()
    {
        std::filesystem::create_directory(m_folder / "gone");
        Editor editor{m_folder.put("gone/work.map", worldWith(""))};
        std::filesystem::remove_all(m_folder / "gone");
        run(editor.document(), "set a b");
        editor.answer(QMessageBox::Ok);
        editor.keys("Ctrl+S");
        VERIFY_CONTAINS(editor.lastMessage, "No such file or directory");
        QVERIFY(editor.window().isWindowModified());
    }

    void longEditsShowProgressAndHoldBackTimersAndClosing()
    {
        Editor editor{worldWith("")};
        bool hasFired = false;
        QTimer::singleShot(1, &editor.window(), [&] { hasFired = true; });
        QCoreApplication::postEvent(&editor.window(), new QCloseEvent);
        QVERIFY(editor.window().workspace().apply(
            {"Slow", [&](Draft&) {
                 const auto isProgress = [](const QWidget* each) {
                     return each->inherits("QProgressDialog") && each->isVisible();
                 };
                 while (std::ranges::none_of(QApplication::topLevelWidgets(), isProgress)) {
                     Heartbeat::noteWork(1);
                 }
                 QVERIFY(!hasFired && !editor.window().updatesEnabled());
             }}));
        QTRY_VERIFY(hasFired && editor.window().updatesEnabled() && editor.window().isVisible());
    }

    void longWorkCanBeCancelled()
    {
        Editor editor{worldWith("")};
        editor.whenAsked(
            [](QWidget& dialog) { QTest::keyClick(&dynamic_cast<QProgressDialog&>(dialog), Qt::Key_Escape); });
        QVERIFY(!runWithProgress(&editor.window(), "Endless", [](const Progress& progress) {
            for (;; std::this_thread::yield()) {
                progress(0.5);
            }
        }));
    }

    void limitsApplyAtOnceAfterAskingAndAreRemembered()
    {
        preferences::setKeepsJournal(false);
        Editor editor{worldWith("")};
        run(editor.document(), "set a 1\nset b 1\nset c 1");
        const auto* status = editor.window().findChild<QLabel*>("historyStatus");
        QVERIFY(status->text().startsWith("3 steps") && status->text().endsWith("of 256 MiB"));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Ok}) {
            QCOMPARE(editor.steps(), 3U);
            editor.whenAsked([&](QWidget& dialog) {
                dialog.findChild<QSpinBox*>("memoryCap")->setValue(8);
                dialog.findChild<QCheckBox*>("limitsSteps")->setChecked(true);
                dialog.findChild<QSpinBox*>("mostSteps")->setValue(2);
                editor.answer(answer);
                QTest::keyClick(&dialog, Qt::Key_Return);
                dialog.close();
            });
            editor.action("Preferences…").trigger();
        }
        QVERIFY(status->text().startsWith("2 steps") && status->text().endsWith("of 8 MiB"));
        QCOMPARE(preferences::historyLimits().memoryCap, ByteCount::mebibytes(8));
        QCOMPARE(Workspace{}.document().history().limits().mostSteps, 2U);
    }

private:
    Folder m_folder;
};

} // namespace brushback

BRUSHBACK_SUITE(WindowTest)
#include "tst_Window.moc"

#include <algorithm>
