// What the window shows is what it acts on, and what it saves.

#include "app/Comparison.h"
#include "support/Suites.h"
#include "ui/PanelHands.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextBlock>
#include <QTreeView>

namespace brushback {
namespace {

std::string layerText(int id, const std::string& name, const std::string& keys)
{
    return fmt::format("{{\n\"classname\" \"func_group\"\n\"_tb_type\" \"_tb_layer\"\n\"_tb_name\" \"{}\"\n"
                       "\"_tb_id\" \"{}\"\n{}}}\n",
                       name, id, keys);
}

std::string indexed(std::string_view index)
{
    return fmt::format("\"_tb_layer_sort_index\" \"{}\"\n", index);
}

QString topRowsOf(const OutlinerModel& model)
{
    QStringList names;
    for (int row = 1; row < model.rowCount(); ++row) {
        names << model.index(row, 0).data().toString();
    }
    return names.join(' ');
}

} // namespace

class WhatIsShownTest : public QObject {
    Q_OBJECT

private slots:
    void selectAllInASearchTakesItsResults_data()
    {
        QTest::addColumn<int>("lights");
        QTest::newRow("few") << 3;
        QTest::newRow("in folders") << 2500;
    }

    void selectAllInASearchTakesItsResults()
    {
        QFETCH(int, lights);
        Editor editor{worldWith(boxText) + layerText(1, "lights", boxText) +
                      QByteArray{"{\n\"classname\" \"light\"\n}\n"}.repeated(lights).toStdString()};
        editor.fill("outlinerSearch", "light");
        editor.keys("Ctrl+Shift+O");
        editor.keys("Ctrl+A");
        QCOMPARE(std::ssize(editor.document().selection().nodes()), lights);
        editor.keys("Del");
        COMPARE_TEXT(textOf(editor.document()), worldWith(boxText) + layerText(1, "lights", boxText));
        editor.fill("outlinerSearch", "");
        editor.keys("Ctrl+Shift+O");
        editor.keys("Ctrl+A");
        QCOMPARE(editor.document().selection().nodes(), (NodeIds{NodeId{2}, NodeId{4}}));
    }

    void aClickInASearchLeavesNothingElseSelected()
    {
        Editor editor{richLevel};
        const Outline outline{editor};
        editor.fill("outlinerSearch", "light");
        for (const auto modifier : {Qt::NoModifier, Qt::ShiftModifier}) {
            run(editor.document(), "select id 2 5 6");
            QTRY_VERIFY(outline.view.selectionModel()->isSelected(outline.row(5)));
            clickOn(outline.view, outline.row(5), modifier);
            QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{5}});
        }
    }

    void aClickLeavesNothingSelectedInClosedBranches()
    {
        Editor editor{richLevel};
        const Outline outline{editor};
        run(editor.document(), "select id 5 14");
        QTRY_VERIFY(outline.view.selectionModel()->isSelected(outline.row(5)));
        clickOn(outline.view, outline.row(5));
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{5}});
    }

    void selectAllInOtherListsLeavesTheLevelAlone()
    {
        Editor editor{richLevel};
        run(editor.document(), "select all\ntexture default\nselect none");
        editor.type("echo hello");
        for (const auto* name : {"consoleLog", "historySteps"}) {
            editor.window().findChild<QWidget*>(name)->setFocus();
            editor.keys("Ctrl+A");
            QVERIFY2(editor.document().selection().isEmpty(), name);
        }
        VERIFY_CONTAINS(editor.window().findChild<QPlainTextEdit*>("consoleLog")->textCursor().selectedText(), "hello");
        editor.action("Problems").trigger();
        QTRY_COMPARE(editor.window().findChild<QListWidget*>("problems")->count(), 1);
        editor.keys("Ctrl+A");
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{3}});
    }

    void aMarqueeTakesAGroupOnlyWhole()
    {
        Editor editor{worldWith("")};
        run(editor.document(), "box 0 0 0 32 32 32\nbox 64 0 0 96 32 32\nselect all\ngroup pair\nselect none");
        const auto marquee = [&](double right) {
            run(editor.document(), "select none");
            editor.drag({-40, -40, 0}, {right, 60, 0}, Qt::ControlModifier);
            return editor.document().selection().nodes();
        };
        QCOMPARE(marquee(48), NodeIds{});
        QCOMPARE(marquee(80), NodeIds{});
        QCOMPARE(marquee(120), NodeIds{NodeId{4}});
        run(editor.document(), "open");
        QCOMPARE(marquee(48), NodeIds{NodeId{2}});
    }

    void layersStandInTheOrderOfTheirSortIndex()
    {
        Editor editor{worldWith("") + layerText(1, "none", "") + layerText(2, "ten", indexed("10")) +
                      layerText(3, "two", indexed("2")) + layerText(4, "zero", indexed("0"))};
        const Outline outline{editor};
        QCOMPARE(topRowsOf(outline.model), "zero two ten none");
        run(editor.document(), "select id 3\nset _tb_layer_sort_index 1");
        QCOMPARE(topRowsOf(outline.model), "zero ten two none");
        run(editor.document(), "undo");
        QCOMPARE(topRowsOf(outline.model), "zero two ten none");
    }

    void deletingALayerSaysWhereItsContentsWent()
    {
        Editor editor{worldWith("") + layerText(1, "upstairs", boxText + boxText)};
        const Outline outline{editor};
        clickOn(outline.view, outline.row(2));
        editor.keys("Del");
        QCOMPARE(editor.toastText(), "2 objects moved to the default layer");
        QCOMPARE(outline.model.rowCount(outline.row(1)), 2);
    }

    void draggingALayerMovesNoOther()
    {
        Editor editor{worldWith("") + layerText(1, "c", indexed("2")) + layerText(2, "b", indexed("1")) +
                      layerText(3, "a", indexed("0"))};
        const Outline outline{editor};
        clickOn(outline.view, outline.row(2));
        outline.model.dropMimeData(nullptr, Qt::MoveAction, 2, 0, {});
        QCOMPARE(topRowsOf(outline.model), "a c b");
    }

    void cuttingALayerTakesWhatItCopies()
    {
        Editor editor{worldWith("") + layerText(1, "upstairs", boxText)};
        const Outline outline{editor};
        clickOn(outline.view, outline.row(2));
        editor.keys("Ctrl+X");
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 0U);
        editor.keys("Ctrl+V");
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 1U);
    }

    void clearingTheHistoryFilterShowsThePresent()
    {
        Editor editor{worldWith(boxText)};
        for (int step = 0; step < 200; ++step) {
            run(editor.document(), fmt::format("set key{} 1", step));
        }
        const auto& table = *editor.window().findChild<QTableView*>("historySteps");
        for (const auto* text : {"key7", "", "nothing", ""}) {
            editor.fill("historyFilter", text);
            QTest::qWait(50);
            QVERIFY(*text != '\0' ||
                    table.viewport()->rect().contains(table.visualRect(table.model()->index(200, 1)).center()));
        }
    }

    void theConsoleStaysReadableInAnotherTheme()
    {
        Editor editor{worldWith("")};
        editor.type("echo hello");
        editor.type("nonsense");
        const auto& log = *editor.window().findChild<QPlainTextEdit*>("consoleLog");
        for (int change = 0; change < 2; ++change) {
            editor.action("Light Theme").trigger();
            QApplication::processEvents();
            QSet<QRgb> inks;
            for (auto line = log.document()->begin(); line.isValid(); line = line.next()) {
                const auto ink = line.begin().fragment().charFormat().foreground().color();
                QVERIFY(std::abs(ink.lightness() - log.palette().base().color().lightness()) > 90);
                inks << ink.rgb();
            }
            QCOMPARE(inks.size(), 3);
        }
    }

    void aComparisonNeverStandsInForTheWork_data()
    {
        QTest::addColumn<QString>("route");
        for (const auto* route : {"menu", "console", "close"}) {
            QTest::newRow(route) << route;
        }
    }

    void aComparisonNeverStandsInForTheWork()
    {
        QFETCH(QString, route);
        const Folder folder;
        Editor editor{folder.put("a.map", worldWith(""))};
        run(editor.document(), "set a 1\nsave\nset b 2");
        const auto work = textOf(editor.document());
        editor.window().workspace().comparison().begin(StepId::Start, StepId{1});
        if (route == "menu") {
            editor.keys("Ctrl+S");
        } else if (route == "console") {
            editor.type("save");
        } else {
            editor.answer(QMessageBox::Save);
            editor.window().close();
        }
        COMPARE_TEXT(readFile(folder / "a.map"), work);
    }

    void aDragIsShownButIsNotYetInTheDocument()
    {
        Editor editor{worldWith(boxText)};
        editor.use(ViewKind::Top);
        editor.click({32, 16, 0});
        const auto before = textOf(editor.document());
        editor.press({32, 16, 0});
        editor.moveTo({96, 16, 0});
        QCOMPARE(editor.selected().min.x, 64.0);
        COMPARE_TEXT(textOf(editor.document()), before);
        QVERIFY(!editor.document().isInBlock() && !editor.document().isModified());
        editor.release();
        QCOMPARE(selectionBounds(editor.document()).min.x, 64.0);
        QCOMPARE(editor.steps(), 1U);
    }

    void escapeInADragSparesTheBlockAroundIt()
    {
        Editor editor{worldWith(boxText)};
        editor.type("begin Work");
        VERIFY_CONTAINS(editor.window().findChild<QLabel*>("historyStatus")->text(), "In a block");
        editor.use(ViewKind::Top);
        editor.click({32, 16, 0});
        editor.drag({32, 16, 0}, {96, 16, 0});
        QVERIFY(editor.window().isWindowModified());
        editor.press({96, 16, 0}, Qt::ControlModifier);
        editor.moveTo({96, 144, 0}, Qt::ControlModifier);
        QCOMPARE(editor.shown().tree().count(NodeKind::Brush), 2U);
        editor.keys("Esc");
        editor.release();
        editor.type("end");
        QCOMPARE(editor.steps(), 1U);
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 1U);
        QCOMPARE(editor.selected(), (Box{{64, 0, 0}, {128, 32, 16}}));
    }
};

} // namespace brushback

BRUSHBACK_SUITE(WhatIsShownTest)
#include "tst_WhatIsShown.moc"
