#include "app/Strings.h"
#include "support/Suites.h"
#include "ui/PanelHands.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QTableView>
#include <QTreeView>

namespace brushback {
namespace {

/// The light has the id 3.
std::string levelWithLight(const std::string& keys, const std::string& after = {})
{
    return worldWith(boxText) + "{\n\"classname\" \"light\"\n\"origin\" \"200 0 0\"\n" + keys + "}\n" + after;
}

/// A saved level in which "777" has been typed into some field, without Return.
struct HalfTyped {
    explicit HalfTyped(const QString& field)
    {
        if (field == "face") {
            editor.click({8, 8, 16});
            editor.keys("Ctrl+Shift+F");
            QTRY_COMPARE(editor.window().findChild<QWidget*>("set width")->property("text"), "mixed");
            editor.window().findChild<QWidget*>("set u")->setFocus();
            editor.keys("Ctrl+A");
            typeText("777");
        } else if (field == "outliner") {
            Outline{editor}.beginRenaming(3, "777");
        } else {
            const Keys keys{editor};
            run(editor.document(), "select id 3");
            keys.begin(keys.cell(field == "new key" ? "Add a key…" : "fog", field == "value" ? 1 : 0), "777");
        }
    }

    bool isInLevel() { return textOf(editor.document()).find("777") != std::string::npos; }
    static bool isIn(const Path& file) { return readFile(file).find("777") != std::string::npos; }

    Folder folder;
    Path map = folder.put("a.map", levelWithLight("\"fog\" \"1\"\n"));
    Editor editor{map};
};

void addFieldRows()
{
    QTest::addColumn<QString>("field");
    for (const auto* field : {"value", "key", "new key", "outliner", "face"}) {
        QTest::newRow(field) << field;
    }
}

void changeOutside(Editor& editor, const std::string& level)
{
    const auto before = editor.document().history().current();
    writeFile(editor.document().file().path(), {level});
    QTRY_VERIFY(editor.document().history().current() != before);
    QApplication::processEvents();
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void savingStoresIt_data() { addFieldRows(); }
    void savingStoresIt()
    {
        QFETCH(QString, field);
        HalfTyped typed{field};
        QVERIFY(!typed.isInLevel());
        typed.editor.keys("Ctrl+S");
        QVERIFY(typed.isIn(typed.map));
        QCOMPARE(typed.editor.steps(), 1U);
    }

    void closingAsksAboutIt_data() { addFieldRows(); }
    void closingAsksAboutIt()
    {
        QFETCH(QString, field);
        HalfTyped typed{field};
        typed.editor.answer(QMessageBox::Save);
        QVERIFY(typed.editor.window().close());
        QVERIFY(typed.isIn(typed.map));
    }

    void everyOtherRouteStoresItFirst_data()
    {
        QTest::addColumn<QString>("route");
        for (const auto* route : {"Save As…", "New", "open", "export", "None", "Duplicate", "click", "Undo"}) {
            QTest::newRow(route) << route;
        }
    }

    void everyOtherRouteStoresItFirst()
    {
        QFETCH(QString, route);
        HalfTyped typed{"value"};
        auto& editor = typed.editor;
        const auto other = typed.folder / "b.map";
        if (route == "Save As…") {
            editor.whenAsked([&](QWidget& dialog) {
                dialog.findChild<QListView*>("listView")->clearSelection();
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText("b.map");
                dynamic_cast<QDialog&>(dialog).accept();
            });
            editor.action(route).trigger();
            QVERIFY(typed.isIn(other));
        } else if (route == "New" || route == "open") {
            editor.answer(QMessageBox::Save);
            if (route == "New") {
                editor.keys("Ctrl+N");
            } else {
                editor.window().files().open(fromPath(typed.folder.put("b.map", worldWith(""))));
            }
            QVERIFY(typed.isIn(typed.map) && !typed.isInLevel());
        } else if (route == "export") {
            runWords(editor.window().workspace(), {"export", other.string()});
            QVERIFY(typed.isIn(other));
        } else if (route == "Undo") {
            Keys::finish();
            const Keys keys{editor};
            keys.begin(keys.cell("origin"), "8 8 8");
            editor.action("Undo").trigger();
            editor.action("Redo").trigger();
            QCOMPARE(keys.shown("origin"), "8 8 8");
        } else {
            if (route == "click") {
                editor.click({8, 8, 16});
            } else {
                editor.action(route).trigger();
            }
            QVERIFY(editor.document().scene().value(NodeId{3}, "fog") == "777");
            QVERIFY(!editor.document().scene().value(NodeId{1}, "fog"));
        }
    }

    void theWheelStoresItBeforeItSelectsAnotherBrush()
    {
        Editor editor{worldWith(boxText + boxText)};
        editor.click({8, 8, 16});
        const auto first = editor.document().selection().nodes().at(0);
        editor.keys("Ctrl+Shift+F");
        editor.keys("Ctrl+A");
        typeText("777");
        editor.wheel({8, 8, 16}, 1, Qt::ControlModifier);
        Keys::finish();
        QVERIFY(!editor.document().selection().contains(first));
        run(editor.document(), "delete");
        QVERIFY(textOf(editor.document()).find("777") != std::string::npos);
    }

    void aRefusedValueStaysAndStopsTheSave()
    {
        HalfTyped typed{"value"};
        auto& editor = typed.editor;
        Keys::finish("\"x");
        VERIFY_CONTAINS(editor.toastText(), "bare double quote");
        editor.keys("Ctrl+S");
        VERIFY_CONTAINS(editor.toastText(), "Nothing was done");
        QVERIFY(!editor.window().close());
        QCOMPARE(textBeingTyped(), "777\"x");
        editor.click({8, 8, 16});
        VERIFY_CONTAINS(editor.consoleText(), "Not stored: 777\"x");
    }

    void escapeDropsIt()
    {
        HalfTyped typed{"value"};
        typed.editor.keys("Esc");
        QVERIFY(typed.editor.window().close());
        QVERIFY(!typed.isInLevel());
    }

    void anOutsideChangeLeavesItAlone_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("its value") << QByteArray{"\"fog\" \"2\"\n\"a\" \"5\"\n"};
        QTest::newRow("keys around it") << QByteArray{"\"a\" \"5\"\n\"fog\" \"1\"\n\"z\" \"6\"\n"};
        QTest::newRow("a known key set") << QByteArray{"\"style\" \"1\"\n\"a\" \"5\"\n\"fog\" \"1\"\n"};
        QTest::newRow("its key replaced") << QByteArray{"\"a\" \"5\"\n"};
    }

    void anOutsideChangeLeavesItAlone()
    {
        QFETCH(QByteArray, keys);
        HalfTyped typed{"value"};
        changeOutside(typed.editor, levelWithLight(keys.toStdString()));
        QCOMPARE(textBeingTyped(), "777");
        Keys::finish("8");
        const Keys inspector{typed.editor};
        QCOMPARE(inspector.currentKey(), "fog");
        const auto light = typed.editor.document().scene().entity(NodeId{3});
        COMPARE_TEXT(fmt::format("{} {}", light.value("fog"), light.value("a")), "7778 5");
    }

    void anOutsideChangeLeavesOtherFieldsAlone_data() { addFieldRows(); }
    void anOutsideChangeLeavesOtherFieldsAlone()
    {
        QFETCH(QString, field);
        HalfTyped typed{field};
        // So many that the outliner starts again.
        const auto more = QByteArray{"{\n\"classname\" \"info_null\"\n}\n"}.repeated(1200).toStdString();
        changeOutside(typed.editor, levelWithLight("\"a\" \"5\"\n\"fog\" \"1\"\n", more));
        QVERIFY(!typed.isInLevel());
        Keys::finish("8");
        QVERIFY(textOf(typed.editor.document()).find("7778") != std::string::npos);
        QTRY_VERIFY(Outline{typed.editor}.row(1203).isValid());
    }

    void itNeverLandsOnAnotherEntity()
    {
        HalfTyped typed{"value"};
        auto& document = typed.editor.document();
        run(document, "select none");
        QApplication::processEvents();
        Keys::finish();
        QVERIFY(document.scene().value(NodeId{3}, "fog") == "777" && document.selection().isEmpty());

        run(document, "select id 3\nsave");
        const Keys keys{typed.editor};
        keys.begin(keys.cell("fog"), "999");
        changeOutside(typed.editor, worldWith(boxText));
        Keys::finish();
        VERIFY_CONTAINS(typed.editor.toastText(), "no longer in the level");
        QCOMPARE(textBeingTyped(), "999");
        QVERIFY(!document.isModified());
    }

    void theHighlightFollowsItsKey()
    {
        Editor editor{levelWithLight("")};
        const Keys keys{editor};
        run(editor.document(), "select id 3");
        keys.type(keys.cell("style"), "4");
        QCOMPARE(keys.currentKey(), "style");
        keys.type(keys.cell("Add a key…", 0), "fog");
        Keys::finish("2");
        QCOMPARE(keys.currentKey() + keys.shown("fog"), "fog2");
        keys.type(keys.cell("fog", 0), "haze");
        QCOMPARE(keys.currentKey(), "haze");
    }

    void aLongValueIsNotCutShort()
    {
        const std::string value(40000, 'a');
        Editor editor{worldWith("\"message\" \"" + value + "\"\n")};
        const Keys keys{editor};
        keys.type(keys.cell("message"), "b", false);
        QVERIFY(editor.document().scene().value(NodeId{1}, "message") == value + "b");
    }

    void numbersKeepTheirDigitsAndTakeAComma()
    {
        HalfTyped typed{"face"};
        typed.editor.fill("set width", "0,015625");
        QVERIFY(textOf(typed.editor.document()).find(" 0.015625 ") != std::string::npos);
    }

    void theConsoleKeepsALineThroughRecall()
    {
        Editor editor{worldWith("")};
        editor.type("echo one");
        typeText("echo tw");
        editor.keys("Up");
        editor.keys("Down");
        QCOMPARE(textBeingTyped(), "echo tw");
    }
};

} // namespace brushback

BRUSHBACK_SUITE(TypingTest)
#include "tst_Typing.moc"
