#include "cli/Cli.h"
#include "support/Suites.h"
#include "ui/Editor.h"

namespace brushback {

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        // A map with the content of one that is gone would get its history.
        const std::string name = QTest::currentTestFunction();
        m_text = "// " + name + "\n" + worldWith(boxText);
        m_map = m_folder.put(name + ".map", m_text);
    }
    void cleanup() { std::filesystem::remove(m_map); }

    void startingWithoutAMapNamesTheOneWithUnsavedWork()
    {
        LiveCli{{argument(m_map)}}.run("set a 1");
        Editor editor{worldWith("")};
        VERIFY_CONTAINS(editor.banner(bannerName()), "WithUnsavedWork.map");
        editor.clickButton("Open");
        editor.clickButton("Recover");
        QVERIFY(editor.document().file().isAt(m_map));
        COMPARE_TEXT(editor.document().scene().entity(NodeId{1}).value("a"), "1");
    }

    void aDismissedMapIsNotNamedAgain()
    {
        LiveCli{{argument(m_map)}}.run("set a 1");
        Editor{worldWith("")}.clickButton("Dismiss");
        QCOMPARE(Editor{worldWith("")}.banner(bannerName()), "");
    }

    void recoveringOverAnOutsideChangeAsks()
    {
        LiveCli{{argument(m_map)}}.run("set mine 1");
        const auto theirs = worldWith("");
        writeFile(m_map, {theirs});
        Editor editor{m_map};
        editor.clickButton("Recover");
        VERIFY_CONTAINS(editor.banner("conflict"), "a change by another program");
        editor.answer(QMessageBox::Ok);
        editor.keys("Ctrl+S");
        COMPARE_TEXT(readFile(m_map), theirs);
        editor.clickButton("Keep Mine");
        editor.keys("Ctrl+S");
        VERIFY_CONTAINS(readFile(m_map).c_str(), "mine");
    }

    void undoFurtherIsAnAnswer()
    {
        Editor editor{m_map};
        writeFile(m_map, {m_text, "{\n\"classname\" \"theirs\"\n}\n"});
        QTRY_COMPARE(editor.steps(), 1U);
        editor.keys("Ctrl+Z");
        editor.clickButton("Undo Further");
        editor.keys("Ctrl+S");
        COMPARE_TEXT(readFile(m_map), m_text);
    }

    void aDeletedMapIsUnsavedWork()
    {
        Editor editor{m_map};
        std::filesystem::remove(m_map);
        QTRY_VERIFY(editor.window().isWindowModified());
        VERIFY_CONTAINS(editor.banner("missing"), "deleted");
        editor.keys("Ctrl+S");
        COMPARE_TEXT(readFile(m_map), m_text);
        QCOMPARE(editor.banner("missing"), "");
    }

private:
    QString bannerName() const { return "recovery of " + argument(canonicalOf(m_map)); }

    Folder m_folder;
    Path m_map;
    std::string m_text;
};

} // namespace brushback

BRUSHBACK_SUITE(RecoveryTest)
#include "tst_Recovery.moc"
