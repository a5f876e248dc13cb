#include "app/Strings.h"
#include "copies/Instance.h"
#include "edit/Structure.h"
#include "edit/Visibility.h"
#include "panels/outliner/OutlinerModel.h"
#include "support/RandomCommands.h"
#include "support/Suites.h"
#include "ui/PanelHands.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QColorDialog>
#include <QDial>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSignalSpy>
#include <QTableView>
#include <QTreeView>

namespace brushback {
namespace {

/// Each node with its parent, through any folders, in the order shown.
void flatten(const OutlinerModel& model, const QModelIndex& parent, NodeId above,
             std::vector<std::pair<NodeId, NodeId>>& rows)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const auto index = model.index(row, 0, parent);
        const auto id = model.nodeAt(index);
        if (id != NodeId::None) {
            rows.emplace_back(id, above);
        }
        flatten(model, index, id == NodeId::None ? above : id, rows);
    }
}

auto rowsOf(const OutlinerModel& model)
{
    std::vector<std::pair<NodeId, NodeId>> rows;
    flatten(model, {}, NodeId::None, rows);
    return rows;
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void theOutlinerFollowsRandomEditsWithoutAReset_data()
    {
        QTest::addColumn<int>("brushes");
        QTest::newRow("few") << 0;
        QTest::newRow("in folders") << 400;
    }

    void theOutlinerFollowsRandomEditsWithoutAReset()
    {
        QFETCH(int, brushes);
        Workspace workspace;
        workspace.setDocument(
            documentOf(richLevel + worldWith(QByteArray::fromStdString(boxText).repeated(brushes).toStdString())));
        const OutlinerModel model{workspace};
        const QSignalSpy resets{&model, &OutlinerModel::modelReset};
        RandomCommands commands{5, m_folder};
        for (int round = 0; round < 600; ++round) {
            runWords(workspace, round % 3 == 0 && brushes > 0
                                    ? std::vector<std::string>{round % 2 == 0 ? "undo" : "duplicate"}
                                    : commands.next(workspace.document()).words);
            if (round % 20 == 19) {
                QVERIFY(rowsOf(model) == rowsOf(OutlinerModel{workspace}));
            }
        }
        QVERIFY(brushes > 0 || resets.isEmpty());
    }

    void theOutlinerSelectsHidesRenamesAndReparents()
    {
        Editor editor{richLevel};
        auto& view = *editor.window().findChild<QTreeView*>("outliner");
        auto& model = *qobject_cast<OutlinerModel*>(view.model());
        const auto row = [&](std::uint32_t id, int column = 0) {
            return model.indexOf(NodeId{id}).siblingAtColumn(column);
        };
        run(editor.document(), "select id 14");
        QTRY_VERIFY(view.selectionModel()->isSelected(row(14)) && view.isExpanded(row(13)));
        clickOn(view, row(11));
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{11}});
        QTest::keyClick(&view, Qt::Key_F2);
        Keys::finish("Tower");
        QCOMPARE(row(11).data(), "Tower");

        clickOn(view, row(5, OutlinerModel::Visibility));
        QVERIFY(!isVisible(editor.document(), NodeId{5}) && editor.steps() == 1);
        clickOn(view, row(9, OutlinerModel::Lock));
        QCOMPARE(editor.action("Undo").text(), "Undo Lock Layer");
        editor.action("Undo").trigger();
        emit view.doubleClicked(row(9));
        QCOMPARE(activeLayerOf(editor.document().tree()), NodeId{9});

        clickOn(view, row(6));
        const std::unique_ptr<QMimeData> dragged{model.mimeData({row(6)})};
        model.dropMimeData(dragged.get(), Qt::MoveAction, 0, 0, row(11));
        QCOMPARE(editor.document().tree().sortedChildren(NodeId{11}), (NodeIds{NodeId{12}, NodeId{6}, NodeId{13}}));
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{6}});
        QTest::keyClicks(editor.window().findChild<QLineEdit*>("outlinerSearch"), "gate");
        QCOMPARE(model.rowCount(), 1);
    }

    void theInspectorEditsManyAtOnceAndUndoGivesEachItsOwn()
    {
        Editor editor{richLevel};
        const Keys keys{editor};
        const QAbstractItemModelTester tester{keys.table.model()};
        const QSignalSpy resets{keys.table.model(), &QAbstractItemModel::modelReset};
        run(editor.document(), "select id 5 6 14");
        QCOMPARE(keys.shown("origin"), "(set on 2 of 3)");
        QCOMPARE(keys.shown("classname"), "(differs)");
        keys.type(keys.cell("target"), "");
        QCOMPARE(editor.steps(), 0U);
        keys.type(keys.cell("target"), "all");
        QCOMPARE(keys.shown("target"), "all");
        editor.keys("Ctrl+Z");
        QCOMPARE(keys.shown("target"), "(set on 1 of 3)");
        COMPARE_TEXT(textOf(editor.document()), richLevel);
        QVERIFY(resets.isEmpty());
    }

    void theInspectorAddsRenamesRemovesAndKeepsBytes()
    {
        Editor editor{richLevel};
        const Keys keys{editor};
        const auto value = [&](std::string_view key) {
            return std::string{editor.document().scene().value(NodeId{1}, key).value_or("none")};
        };
        keys.type(keys.cell("message"), "s\\n", false);
        COMPARE_TEXT(value("message"), "caf\xE9s\\n");
        keys.type(keys.cell("Add a key…", 0), "fog");
        Keys::finish("0.5");
        COMPARE_TEXT(value("fog"), "0.5");
        keys.type(keys.cell("fog", 0), "message");
        VERIFY_CONTAINS(editor.toastText(), "already");
        keys.type(keys.cell("fog"), "say \"no\"");
        VERIFY_CONTAINS(editor.toastText(), "bare double quote");
        keys.type(keys.cell("fog", 0), "haze");
        editor.keys("Del");
        COMPARE_TEXT(value("haze") + value("fog"), "nonenone");

        const auto current = editor.document().history().current();
        keys.table.setCurrentIndex(keys.cell("message"));
        QTest::keyClick(&keys.table, Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "typo");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.document().history().current(), current);
        QVERIFY(!qobject_cast<QLineEdit*>(QApplication::focusWidget())->text().contains("typo"));
    }

    void flagsChoicesAndAnglesHaveEditors()
    {
        Editor editor{richLevel};
        const Keys keys{editor};
        auto& options = *editor.window().findChild<QListWidget*>("keyOptions");
        run(editor.document(), "select id 7");
        for (const auto* key : {"spawnflags", "sounds"}) {
            keys.table.setCurrentIndex(keys.cell(key));
            clickOn(options, options.model()->index(1, 0));
        }
        keys.table.setCurrentIndex(keys.cell("angle"));
        editor.clickButton("Up");
        QCOMPARE(keys.shown("spawnflags") + keys.shown("angle") + keys.shown("sounds"), "4-11  (Stone)");
    }

    void aSpotlightsConeGetsNoCompass()
    {
        Editor editor{"// Game: Quake\n" + worldWith("")};
        const Keys keys{editor};
        const auto* dial = editor.window().findChild<QDial*>();
        for (const auto* classname : {"info_player_start", "light"}) {
            run(editor.document(), fmt::format("entity {} 0 0 0\nset angle 40", classname));
            keys.table.setCurrentIndex(keys.cell("angle"));
            QVERIFY(dial->isVisible());
        }
        run(editor.document(), "set mangle \"0 -90 0\"");
        QTRY_VERIFY(!dial->isVisible());
    }

    void aFirstColourIsWrittenAsEveryGameTakesIt()
    {
        Editor editor{richLevel};
        const Keys keys{editor};
        run(editor.document(), "select id 6\nset _color \"\"");
        keys.table.setCurrentIndex(keys.cell("_color"));
        editor.whenAsked([](QWidget& dialog) {
            dynamic_cast<QColorDialog&>(dialog).setCurrentColor({255, 51, 0});
            dynamic_cast<QDialog&>(dialog).accept();
        });
        editor.clickButton("Choose Colour…");
        QCOMPARE(keys.shown("_color"), "1 0.2 0");
    }

    void entitiesComeFromTheBrowserAndTheContextMenu()
    {
        Editor editor{"// Game: Quake\n" + worldWith(boxText)};
        editor.keys("Ctrl+Shift+E");
        Keys::finish("ogre");
        COMPARE_TEXT(editor.document().scene().entity(NodeId{3}).classname(), "monster_ogre");
        run(editor.document(), "undo");
        editor.use(ViewKind::Perspective);
        QTimer::singleShot(100, [] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (auto* action : menu->findChildren<QAction*>()) {
                if (action->text() == "info_player_start") {
                    action->trigger();
                }
            }
            menu->close();
        });
        editor.press({32, 16, 16}, {}, Qt::RightButton);
        editor.release();
        QCOMPARE(editor.document().scene().entity(NodeId{4}).origin(), Vec3(32, 16, 40));
    }

    void groupsOpenAndUndoTellsOfHiddenChanges()
    {
        Editor editor{worldWith(boxText)};
        editor.keys("Ctrl+A");
        editor.keys("Ctrl+G");
        editor.click({8, 8, 0});
        QTest::mouseDClick(&editor.pane(ViewKind::Top), Qt::LeftButton, {}, editor.pixelOf({8, 8, 0}));
        editor.release();
        editor.click({8, 8, 0});
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{2}});
        editor.keys("Up");
        editor.use(ViewKind::Perspective);
        const auto shown = editor.colourAt({24, 24, 16});
        editor.keys("Ctrl+Alt+I");
        QVERIFY(editor.colourAt({24, 24, 16}).value() < shown.value() - 50);
        editor.keys("Esc");
        QCOMPARE(openGroupOf(editor.document()), NodeId::None);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.toastText(), "Undo Move (it changed something hidden)");
    }

    void problemsAreListedAndFixed()
    {
        Editor editor{richLevel};
        run(editor.document(), "select all\ntexture default");
        editor.action("Problems").trigger();
        auto& list = *editor.window().findChild<QListWidget*>("problems");
        QTRY_COMPARE(list.count(), 1);
        clickOn(list, list.model()->index(0, 0));
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{3}});
        editor.clickButton("Fix");
        QTRY_COMPARE(list.count(), 0);
    }

    void overridesFromTheInspectorADragAndTheConsoleSurviveAnUpdate()
    {
        const auto prefab =
            m_folder.put("lamp.map", worldWith(boxText) +
                                         "{\n\"classname\" \"light\"\n\"origin\" \"0 0 64\"\n\"light\" \"100\"\n}\n");
        const auto map = m_folder.put("street.map", worldWith(""));
        {
            Editor editor{map};
            const Keys keys{editor};
            run(editor.document(), "prefab place " + prefab.string() + " 0 0 0\nopen\nselect id 4");
            keys.type(keys.cell("light"), "250");
            QCOMPARE(keys.cell("light", 0).data(), "● light");
            editor.type("set style 3");
            editor.use(ViewKind::Top);
            editor.click({40, 16, 0});
            editor.drag({40, 16, 0}, {40, 80, 0});
            for (const auto* shortcut : {"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Ctrl+S"}) {
                editor.keys(shortcut);
            }
            const auto* outliner =
                qobject_cast<OutlinerModel*>(editor.window().findChild<QTreeView*>("outliner")->model());
            VERIFY_CONTAINS(outliner->indexOf(NodeId{3}).data().toString(), "● brush");
        }
        run(*openDocument(prefab), "select all\nmove 0 0 8\nset light 1\nset style 1\nset wait 2\nsave");
        const auto document = openDocument(map);
        run(*document, "prefab update");
        const auto light = document->scene().entity(NodeId{4});
        COMPARE_TEXT(fmt::format("{} {} {} {}", light.value("light"), light.value("style"), light.value("wait"),
                                 light.value("origin")),
                     "250 3 2 0 0 72");
        QCOMPARE(boundsOf(document->scene().shape(NodeId{3})), (Box{{0, 64, 0}, {64, 96, 16}}));
    }

private:
    Folder m_folder;
};

} // namespace brushback

BRUSHBACK_SUITE(PanelsTest)
#include "tst_Panels.moc"
