#include "app/Theme.h"
#include "game/GameProfile.h"
#include "support/GameData.h"
#include "support/Suites.h"
#include "ui/Editor.h"

#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSettings>

namespace brushback {

class DailyWorkTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings{}.clear(); }

    void noTwoActionsShareALabelOrAKey()
    {
        Editor editor{worldWith("")};
        QStringList seen;
        for (const auto& entry : editor.window().actionTable().entries()) {
            seen << entry.label;
            std::ranges::for_each(entry.standardKeys,
                                  [&](const QKeySequence& key) { seen << "key " + key.toString(); });
        }
        for (const auto& each : seen) {
            QVERIFY2(seen.count(each) == 1 && each != "key ", qPrintable(each));
        }
    }

    void everyPanelHasAKeyAndDisabledItemsSayWhy()
    {
        Editor editor{worldWith(boxText)};
        VERIFY_CONTAINS(editor.action("Subtract").toolTip(), "Select something first");
        VERIFY_CONTAINS(editor.action("Redo").toolTip(), "nothing to redo");
        editor.keys("Ctrl+A");
        QVERIFY(!editor.action("Subtract").toolTip().contains("first"));
        for (const auto* dock : editor.window().findChildren<QDockWidget*>()) {
            editor.use(ViewKind::Top);
            editor.keys(editor.action(dock->objectName()).shortcut().toString());
            QVERIFY2(dock->isAncestorOf(QApplication::focusWidget()), qPrintable(dock->objectName()));
        }
    }

    void keysThatWereStoredByLabelCarryOver()
    {
        const std::array labels{"Save As…",        "Convex Merge", "Grid 16", "Fly Forward",
                                "Quake 3, legacy", "Outliner",     "Group",   "Sky Brushes"};
        for (int index = 0; const auto* label : labels) {
            QSettings{}.setValue(QString{"keys/"} + label, QString{"Ctrl+Alt+F%1"}.arg(++index));
        }
        for (int run = 0; run < 2; ++run) {
            Editor editor{worldWith("")};
            for (int index = 0; const auto* label : labels) {
                QCOMPARE(editor.action(label).shortcut().toString(), QString{"Ctrl+Alt+F%1"}.arg(++index));
            }
        }
    }

    void noMenuIsEmpty()
    {
        Editor editor{worldWith("")};
        const auto titles = editor.window().menuBar()->actions();
        QVERIFY(!titles.isEmpty());
        for (const auto* title : titles) {
            QVERIFY2(!title->menu()->isEmpty(), qPrintable(title->text()));
        }
    }

    void noTwoActionsHaveOneId()
    {
        Editor editor{worldWith("")};
        QSet<QString> ids{QString{}};
        for (const auto& entry : editor.window().actionTable().entries()) {
            QVERIFY2(!ids.contains(entry.id), qPrintable(entry.label));
            ids.insert(entry.id);
        }
    }

    void thePaletteRunsMenuItemsAndCommands()
    {
        Editor editor{worldWith("")};
        for (const auto* typed : {"box 0 0 0 8 8 8", "edit dupl"}) {
            editor.whenAsked(
                [&](QWidget& palette) { QTest::keyClicks(palette.findChild<QLineEdit*>(), QString{typed} + '\r'); });
            editor.use(ViewKind::Top);
            editor.keys("Ctrl+Shift+P");
        }
        QCOMPARE(editor.action("Undo").text(), "Undo Duplicate");
    }

    void keysThemeAndLayoutAreRemembered()
    {
        {
            Editor editor{worldWith("")};
            editor.whenAsked([](QWidget& dialog) {
                for (const auto& [action, key] : {std::pair{"Create New Box", "C"}, {"Fly Up", "U"}}) {
                    dialog.findChild<QLineEdit*>("keySearch")->setText(action);
                    auto* field = dialog.findChild<QKeySequenceEdit*>();
                    field->setKeySequence(QKeySequence{key});
                    emit field->editingFinished();
                }
                dialog.close();
            });
            editor.action("Controls…").trigger();
            editor.action("Light Theme").trigger();
            editor.use(ViewKind::Top);
            editor.keys("Ctrl+2");
            editor.keys("Space");
            QVERIFY(editor.window().close());
        }
        applyTheme();
        QVERIFY(isLightTheme());
        QCOMPARE(MainWindow{}.views().pane(1).camera().kind, ViewKind::Front);
        Editor editor{worldWith("")};
        QCOMPARE(editor.window().views().paneCount(), 2);
        QVERIFY(editor.action("Clip Tool").shortcuts().isEmpty());
        editor.keys("C");
        QCOMPARE(editor.steps(), 1U);
        auto& pane = editor.pane(ViewKind::Perspective);
        QTest::keyPress(&pane, Qt::Key_U);
        QTRY_VERIFY(pane.camera().position.z > 300);
        QTest::keyRelease(&pane, Qt::Key_U);
        editor.action("Light Theme").trigger();
        QVERIFY(!isLightTheme());
    }

    void theShowMenuFilters()
    {
        Editor editor{worldWith(boxText)};
        run(editor.document(), "select all\ntexture sky1\nselect none");
        editor.use(ViewKind::Perspective);
        QVERIFY(editor.colourAt({24, 8, 16}).value() > 100);
        editor.action("Sky Brushes").trigger();
        QVERIFY(editor.colourAt({24, 8, 16}).value() < 70 && !editor.action("Sky Brushes").isChecked());
    }

    void aProfileIsSetUpRunsLinksLinesAndShowsTheLeak()
    {
        const Folder folder;
        const auto qbsp =
            writeProgram(folder / "qbsp",
                         "echo '<b>WARNING</b>: a.map[line 5]: odd'; printf '0 0 0\\n100 0 0\\n100 500 0\\n' > a.pts");
        Editor editor{folder.put("a.map", worldWith(boxText))};
        editor.whenAsked([&](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>("steps")->setPlainText(
                QString::fromStdString(qbsp + " ${MAP}\nsleep 500"));
            dynamic_cast<QDialog&>(dialog).accept();
        });
        editor.action("Games…").trigger();
        editor.use(ViewKind::Top);
        editor.keys("F9");
        auto* output = editor.window().findChild<QPlainTextEdit*>("compileOutput");
        QTRY_VERIFY(output->toPlainText().contains("sleep 500"));
        VERIFY_CONTAINS(output->toPlainText(), "<b>WARNING</b>");
        auto cursor = output->document()->find("line ");
        output->setTextCursor(cursor);
        QTest::mouseClick(output->viewport(), Qt::LeftButton, {}, output->cursorRect(cursor).center());
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{2}});

        editor.clickButton("Stop");
        QTRY_VERIFY(output->toPlainText().endsWith("stopped"));
        VERIFY_CONTAINS(editor.toastText(), "leaks");
        editor.use(ViewKind::Perspective);
        const auto& camera = editor.pane(ViewKind::Perspective).camera();
        for (const auto* key : {".", ".", ".", ","}) {
            editor.keys(key);
        }
        COMPARE_TEXT(fmt::format("{:.0f} {:.0f}", camera.position.x, camera.position.y), "100 28");
        QCOMPARE(camera.yaw, 90.0);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(DailyWorkTest)
#include "tst_DailyWork.moc"

#include <algorithm>
