#include "app/Comparison.h"
#include "app/Preferences.h"
#include "app/Strings.h"
#include "cli/Cli.h"
#include "document/Marks.h"
#include "support/Suites.h"
#include "ui/Editor.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

namespace brushback {
namespace {

QTableView& stepTable(Editor& editor)
{
    return *editor.window().findChild<QTableView*>("historySteps");
}

QStringList rowsOf(const QAbstractItemModel& model, int column)
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        rows << model.index(row, column).data().toString();
    }
    return rows;
}

QString listedSteps(Editor& editor)
{
    return rowsOf(*stepTable(editor).model(), 1).join('|');
}

void clickRow(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers modifiers = {})
{
    QTRY_VERIFY(view.model()->rowCount() > row);
    QApplication::processEvents();
    // Through the window, so that the application knows of the modifiers.
    const auto point =
        view.viewport()->mapTo(view.window(), view.visualRect(view.model()->index(row, column)).center());
    QTest::mouseClick(view.window()->windowHandle(), Qt::LeftButton, modifiers, point);
}

} // namespace

class HistoryPanelTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_map = m_folder.put(std::string{QTest::currentTestFunction()} + ".map", worldWith(boxText)); }

    void theOldestRowsGoWithoutAReset()
    {
        Editor editor{worldWith(boxText)};
        editor.window().workspace().setDocument(documentOf(worldWith(boxText), {.limits = {.mostSteps = 2}}));
        const QAbstractItemModelTester tester{stepTable(editor).model()};
        const QSignalSpy resets{stepTable(editor).model(), &QAbstractItemModel::modelReset};
        for (int step = 1; step <= 4; ++step) {
            editor.type("box 0 0 0 8 8 8");
            QTRY_VERIFY(listedSteps(editor).endsWith(QString{"%1  Create New Box"}.arg(step)));
        }
        QCOMPARE(listedSteps(editor), "2  Earlier state|3  Create New Box|4  Create New Box");
        QCOMPARE(resets.size(), 0);
    }

    void recoverCompareAndBringBack()
    {
        LiveCli{{argument(m_map)}}.run(
            "box -160 0 0 -96 64 16\nbox 96 0 0 160 64 16\nundo 2\nselect id 2\nmove 0 -96 0");
        Editor editor{m_map};
        VERIFY_CONTAINS(editor.banner("recovery"), "without saving");
        editor.clickButton("Recover");
        QCOMPARE(editor.selected().min.y, -96.0);
        QTRY_COMPARE(listedSteps(editor), "0  Start · saved|1  Create New Box|2  Create New Box|3  Move");

        editor.use(ViewKind::Perspective);
        const auto empty = editor.colourAt({-120, 24, 16});
        auto& list = *editor.window().findChild<QTreeView*>("comparedObjects");
        const QAbstractItemModelTester tester{list.model()};
        clickRow(stepTable(editor), 2, 1, Qt::ControlModifier);
        editor.clickButton("Compare");
        QCOMPARE(rowsOf(*list.model(), 0), (QStringList{"Removed brush 3", "Removed brush 4", "Changed brush 2"}));
        QVERIFY(editor.colourAt({-120, 24, 16}).red() > empty.red() + 30);
        const auto changed = editor.colourAt({24, -88, 16});
        QVERIFY(changed.red() > 180 && changed.green() > 180 && changed.blue() < 120);

        clickRow(list, 0, 0);
        editor.clickButton("Bring Back");
        QCOMPARE(editor.selected(), (Box{{-160, 0, 0}, {-96, 64, 16}}));
        QCOMPARE(editor.document().history().undoStep()->parent, StepId{3});
        QCOMPARE(rowsOf(*list.model(), 0), (QStringList{"Removed brush 4", "Changed brush 2"}));
    }

    void comparingTwoOldStepsComesBackToThePresent()
    {
        Editor editor{m_map};
        run(editor.document(), "set a 1\nset b 1\nset c 1");
        clickRow(stepTable(editor), 1, 1, Qt::ControlModifier);
        clickRow(stepTable(editor), 2, 1, Qt::ControlModifier);
        editor.clickButton("Compare");
        const auto* model = editor.window().findChild<QTreeView*>("comparedObjects")->model();
        QCOMPARE(model->index(0, 0, model->index(0, 0)).data(), "b: added, \"1\"");
        editor.clickButton("End Comparison");
        QCOMPARE(editor.document().history().current(), StepId{3});
    }

    void discardedOrDismissedWorkRaisesNoBanner()
    {
        {
            Editor editor{m_map};
            run(editor.document(), "set a 1");
            editor.answer(QMessageBox::Discard);
            QVERIFY(editor.window().close());
        }
        QCOMPARE(Editor{m_map}.banner("recovery"), "");
        LiveCli{{argument(m_map)}}.run("set b 1");
        QVERIFY(!Editor{m_map}.banner("recovery").isEmpty());
        Editor{m_map}.clickButton("Dismiss");
        Editor editor{m_map};
        QCOMPARE(editor.banner("recovery"), "");
        QTRY_COMPARE(listedSteps(editor), "0  Start · saved|1  Set a|2  Set b");
    }

    void anUntitledLevelIsOffered()
    {
        LiveCli{{}}.run("box 0 0 0 8 8 8");
        Editor editor{worldWith("")};
        editor.clickButton("Recover");
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 1U);
        QVERIFY(editor.window().isWindowModified());
        QTRY_COMPARE(listedSteps(editor), "0  Start|1  Create New Box");
    }

    void undoPausesAtBorders()
    {
        QCOMPARE((Cli{{"run", argument(m_map)}, "set a 1\nset a 2\nsave"}.status), 0);
        Editor editor{m_map};
        const auto current = [&] { return number(editor.document().history().current()); };
        editor.click({8, 8, 0});
        const auto camera = editor.pane(ViewKind::Top).camera().position;
        writeFile(m_map, {worldWith("\"theirs\" \"1\"\n" + boxText)});
        QTRY_COMPARE(current(), 3U);
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{2}});
        QCOMPARE(editor.pane(ViewKind::Top).camera().position, camera);
        run(editor.document(), "set mine 1");

        editor.hold(Qt::Key_Z, 6, Qt::ControlModifier);
        QCOMPARE(current(), 3U);
        VERIFY_CONTAINS(editor.banner("pause"), "another program");
        editor.clickButton("Undo Further");
        editor.keys("Ctrl+Z");
        QCOMPARE(current(), 2U);
        VERIFY_CONTAINS(editor.banner("pause"), "earlier runs (2), starting with “Set a”");
        editor.clickButton("Undo Further");
        editor.keys("Ctrl+Z");
        QCOMPARE(current(), 0U);
    }

    void aConflictWaitsUnderABanner()
    {
        Editor editor{m_map};
        run(editor.document(), "set mine 1");
        const auto theirs = worldWith("");
        writeFile(m_map, {theirs});
        editor.answer(QMessageBox::Ok);
        editor.keys("Ctrl+S");
        COMPARE_TEXT(readFile(m_map), theirs);
        VERIFY_CONTAINS(editor.banner("conflict"), "Both versions are in the history");
        editor.clickButton("Compare");
        QCOMPARE(editor.window().workspace().comparison().changes()->added, NodeIds{NodeId{2}});
        editor.clickButton("Load Theirs");
        COMPARE_TEXT(textOf(editor.document()), theirs);
        QCOMPARE(editor.banner("conflict"), "");
    }

    void aFullDiskIsAVisibleWarning()
    {
        Editor editor{m_map};
        run(editor.document(), "set a 1");
        {
            const FullDisk full;
            run(editor.document(), "set b 1");
        }
        VERIFY_CONTAINS(editor.banner("journal"), "cannot be written");
        QTRY_COMPARE(editor.banner("journal"), "");
    }

    void clickScrubAndFilter()
    {
        Editor editor{m_map};
        const QAbstractItemModelTester tester{stepTable(editor).model()};
        const auto current = [&] { return number(editor.document().history().current()); };
        run(editor.document(), "box 0 0 0 8 8 8\nselect id 2\nmove 8 0 0\nset a 1\nduplicate");
        clickRow(stepTable(editor), 3, 1);
        QCOMPARE(current(), 3U);

        auto& slider = *editor.window().findChild<QSlider*>();
        QTRY_COMPARE(slider.value(), 3);
        const QPoint handle{6 + (slider.width() - 12) * 3 / 4, slider.height() / 2};
        slider.setFocus();
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        QTest::mouseMove(&slider, {2, handle.y()});
        QCOMPARE(current(), 0U);
        editor.keys("Esc");
        QTest::mouseMove(&slider, {slider.width() / 4, handle.y()});
        QTest::mouseRelease(&slider, Qt::LeftButton);
        QCOMPARE(current(), 3U);

        run(editor.document(), "select id 2");
        editor.clickButton("Selection");
        QTRY_COMPARE(listedSteps(editor), "2  Move");
        editor.clickButton("Selection");
        QTest::keyClicks(editor.window().findChild<QLineEdit*>("historyFilter"), "dup");
        QTRY_COMPARE(listedSteps(editor), "4  Duplicate");
    }

    void theMenuRevertsAStep()
    {
        Editor editor{m_map};
        run(editor.document(), "select all\nmove 8 0 0\nset a 1");
        auto& table = stepTable(editor);
        QTRY_COMPARE(table.model()->rowCount(), 3);
        QTimer::singleShot(50, [] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().last()).center());
        });
        emit table.customContextMenuRequested(table.visualRect(table.model()->index(1, 1)).center());
        QCOMPARE(editor.action("Undo").text(), "Undo Revert Step 1");
        QCOMPARE(editor.selected().min.x, 0.0);
    }

    void aCheckpointGetsAThumbnail()
    {
        Editor editor{m_map};
        editor.whenAsked([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Before");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.clickButton("Checkpoint…");
        QTRY_VERIFY(editor.document().history().mark(marks::checkpoint("Before"))->data.starts_with("\x89PNG"));
        run(editor.document(), "set a 1");
        clickRow(*editor.window().findChild<QListWidget*>("checkpoints"), 0, 0);
        QCOMPARE(editor.document().history().current(), StepId::Start);
    }

    void preferencesForgetsJournalsAndTurnsThemOff()
    {
        Editor editor{m_map};
        run(editor.document(), "set a 1\nsave");
        int listed = 0;
        editor.whenAsked([&](QWidget& dialog) {
            listed = dialog.findChild<QTreeWidget*>("journals")->topLevelItemCount();
            editor.answer(QMessageBox::Ok);
            dialog.findChild<QPushButton*>("forgetAll")->click();
            dialog.findChild<QAbstractButton*>("keepsJournal")->click();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.action("Preferences…").trigger();
        QVERIFY(listed > 0);
        QCOMPARE(editor.steps(), 0U);
        QCOMPARE(JournalFolder{JournalFolder::defaultPath()}.entries().size(), 1U);
        QVERIFY(!editor.document().history().hasJournal() && preferences::journalFolder().empty());
    }

private:
    Folder m_folder;
    Path m_map;
};

} // namespace brushback

BRUSHBACK_SUITE(HistoryPanelTest)
#include "tst_HistoryPanel.moc"
