#include "edit/Problems.h"
#include "support/Levels.h"
#include "support/Suites.h"

namespace brushback {
namespace {

std::string replaced(const std::string& text, const char* old, const char* now)
{
    return QByteArray::fromStdString(text).replace(old, now).toStdString();
}

std::string afterEditing(const std::string& text, std::string_view script)
{
    const auto document = documentOf(text);
    run(*document, script);
    return textOf(*document);
}

} // namespace

class MapFormatTest : public QObject {
    Q_OBJECT

private slots:
    void untidyFilesReadLikeCleanOnes_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        row("CRLF", replaced(richLevel, "\n", "\r\n"));
        row("CR", replaced(richLevel, "\n", "\r"));
        row("mixed line ends", replaced(richLevel, "}\n", "}\r\n"));
        row("byte order mark", "\xEF\xBB\xBF" + richLevel);
        row("tabs and blank lines", replaced(replaced(richLevel, " (", "\t("), "\n", " \n\n\t"));
        row("no final line end", richLevel.substr(0, richLevel.size() - 1));
        row("final comment", richLevel.substr(0, richLevel.size() - 1) + " // end");
        row("NUL", richLevel + '\0');
        row("Ctrl-Z", richLevel + "\x1A");
        row("other comments", replaced(richLevel, "// brush 0", "; one\n# two\n/* three\n} */"));
        row("braces on shared lines", replaced(replaced(richLevel, "}\n{", "} {"), "\"\n}", "\" }"));
        row("number spellings", replaced(richLevel, "( 64 0 0 )", "(+6.4e1 0. .0)"));
    }

    void untidyFilesReadLikeCleanOnes()
    {
        QFETCH(QByteArray, text);
        const auto document = documentOf(text.toStdString());
        QVERIFY(deepCopy(document->scene()) == deepCopy(readMap(richLevel).scene));
        COMPARE_TEXT(textOf(*document), text.toStdString());
        run(*document,
            "box 0 0 0 8 8 8\nentity light 1 2 3\nselect all\nrotate z 90\nset a b\nduplicate\nselect id 7\ndelete");
        QVERIFY(survivesSaving(*document));
        run(*document, "undo 6");
        COMPARE_TEXT(textOf(*document), text.toStdString());
    }

    void malformedFilesGetLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& text, const char* message) {
            QTest::newRow(message) << QByteArray::fromStdString(text) << message;
        };
        const auto level = worldWith(boxText);
        row(level.substr(0, level.size() - 2), "line 10: the file is cut short: expected a key, a brush or '}'");
        row(replaced(level, "( 0 32 0 )", "( 0 3x 0 )"), "line 8: expected a number, found '3x'");
        row(replaced(level, "( 0 32 0 )", "( 0 32 0 1 )"), "line 8: expected ')', found '1'");
        row(replaced(level, "spawn\"\n", "spawn\n\"a\" \"b\"\n"), "line 2: the closing quote is missing");
        row(replaced(level, " \"worldspawn\"", ""), "line 2: the key \"classname\" has no value");
        row(replaced(level, "{\n(", "<<<<<<< HEAD\n{\n("),
            "line 3: this is a merge conflict marker: resolve the conflict first");
        row(level + "}", "line 12: expected '{' to start an entity, found '}'");
        row(replaced(richLevel, "( 3 3 0", "( 5 3 0"), "line 28: expected '(' in a patch of 5 by 3 points, found ')'");
        row("\xFF\xFE{", "this is UTF-16 text: save it as ANSI or UTF-8");
        row(std::string(4096, '\0'), "line 1: the file is damaged: it has zero bytes here, as a power cut leaves them");
        row(level + "// entity 1" + std::string(99, '\0'),
            "line 12: the file is damaged: it has zero bytes here, as a power cut leaves them");
        row("IBSP....", "this is a compiled .bsp: open the .map that it was made from");
    }

    void malformedFilesGetLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QCOMPARE(failureOf([&] { readMap(text.toStdString()); }), message);
    }

    void anEmptyFileIsAnEmptyLevel()
    {
        COMPARE_TEXT(afterEditing("", ""), "");
        COMPARE_TEXT(afterEditing("", "set message hi"),
                     "{\n\"classname\" \"worldspawn\"\n\"mapversion\" \"220\"\n\"message\" \"hi\"\n}\n");
    }

    void theWorldsClassnameMayHaveAnyCase()
    {
        const auto text = afterEditing(replaced(worldWith(""), "worldspawn", "WorldSpawn"), "box 0 0 0 8 8 8");
        QCOMPARE(QByteArray::fromStdString(text).count("classname"), 1);
    }

    void quotesAndBackslashesStayAsWritten()
    {
        const auto world =
            readMap("{\n\"a\" \"say \\\"hi\\\" now\"\n\"b\" \"c:\\maps\\\"\n\"\" \"\"\n\"c\" \"{ // }\"\n}")
                .scene.entity(NodeId{1});
        QVERIFY(world.keys ==
                (std::vector<KeyValue>{{"a", "say \\\"hi\\\" now"}, {"b", "c:\\maps\\"}, {"", ""}, {"c", "{ // }"}}));
    }

    void aValueMayEndInABackslashBeforeAComment()
    {
        const auto world = readMap("{\n\"a\" \"b\\\" // c\n\"d\" \"e\\\" }").scene.entity(NodeId{1});
        QVERIFY(world.keys == (std::vector<KeyValue>{{"a", "b\\"}, {"d", "e\\"}}));
    }

    void textureNamesAreReadByPosition()
    {
        for (const std::string name : {"{fence", "*water", "+0button", "#water", "4all", "\"two words\""}) {
            const auto text =
                afterEditing(worldWith(replaced(boxText, "floor", name.c_str())), "select all\nduplicate");
            COMPARE_TEXT(readMap(text).scene.brush(NodeId{3}).faces[3].texture, replaced(name, "\"", ""));
        }
    }

    void aKeyEditTouchesOneLine()
    {
        const std::string text =
            "{\r\n  \"classname\"\t\"light\"\r\n  // why\r\n  \"light\"\t\"200\" // dim\r\n  \"style\"\t\"1\"\r\n}\r\n";
        COMPARE_TEXT(afterEditing(text, "select all\nset light 300"), replaced(text, "\t\"200\"", " \"300\""));
        COMPARE_TEXT(afterEditing(text, "select all\nunset style"), replaced(text, "  \"style\"\t\"1\"\r\n", ""));
        COMPARE_TEXT(afterEditing(text, "select all\nset wait 2"), replaced(text, "}", "  \"wait\" \"2\"\r\n}"));
        COMPARE_TEXT(afterEditing(text, "select all\nunset light\nset wait 2"),
                     replaced(replaced(text, "  \"light\"\t\"200\" // dim\r\n", ""), "}", "  \"wait\" \"2\"\r\n}"));
        COMPARE_TEXT(afterEditing(text, "select all\nset light c:\\"), replaced(text, "\t\"200\"", " \"c:\\\"\r\n"));
    }

    void aResizeTouchesOneLineAndKeepsItsComment()
    {
        const auto text = worldWith("// brush 7\n" + replaced(boxText, "000\n}", "000 // east\n}"));
        COMPARE_TEXT(afterEditing(text, "select all\nresize 1 0 0 8"),
                     replaced(text, "( 64 0 0 ) ( 64 0 1 ) ( 64 1 0 ) wall 0 0 0 1.000000 1.000000",
                              "( 72 0 0 ) ( 72 0 1 ) ( 72 1 0 ) wall 0 0 0 1 1"));
    }

    void brushCommentsAreNeverRenumbered()
    {
        const auto text = worldWith("// brush 0\n" + boxText + "// brush 1\n" + boxText);
        COMPARE_TEXT(afterEditing(text, "select id 2\ndelete"), worldWith("// brush 1\n" + boxText));
    }

    void keysAfterBrushesStayUntilOneIsEdited()
    {
        const auto text = worldWith(boxText + "\"late\" \"1\"\n" + boxText);
        COMPARE_TEXT(afterEditing(text, ""), text);
        COMPARE_TEXT(afterEditing(text, "set late 2"), worldWith("\"late\" \"2\"\n" + boxText + boxText));
    }

    void aFileOutOfTreeOrderKeepsItsOwn()
    {
        const auto text =
            "{\n\"classname\" \"light\"\n}\n" + worldWith(boxText) + worldWith("") + "{\n\"classname\" \"a\"\n}\n";
        COMPARE_TEXT(afterEditing(text, "entity b 0 0 0"), text + "{\n\"classname\" \"b\"\n\"origin\" \"0 0 0\"\n}\n");
    }

    void groupsThatContainEachOtherStillOpen()
    {
        const auto text = replaced(richLevel, "\"_tb_layer\" \"1\"", "\"_tb_group\" \"3\"");
        COMPARE_TEXT(afterEditing(text, ""), text);
    }

    void newBrushesFollowTheDialect()
    {
        const std::map<std::string_view, std::string> firstFaces{
            {"valve", "( 0 0 8 ) ( 0 0 0 ) ( 0 8 0 ) default [ 0 1 0 0 ] [ 0 0 -1 0 ] 0 1 1\n"},
            {"quake2", "( 0 0 8 ) ( 0 0 0 ) ( 0 8 0 ) default 0 0 0 1 1\n"},
            {"hexen2", " default 0 0 0 1 1 0\n"},
            {"quake3", " default 0 0 0 1 1 0 0 0\n"},
            {"quake3-brushdef",
             "brushDef\n{\n( 0 0 8 ) ( 0 0 0 ) ( 0 8 0 ) ( ( 0.0078125 0 0 ) ( 0 0.0078125 0 ) ) default 0 0 0\n"},
            {"doom3", "brushDef3\n{\n( -1 0 0 0 ) ( ( 0.0078125 0 0 ) ( 0 0.0078125 0 ) ) \"default\" 0 0 0\n"},
            {"quake4", " \"default\"\n"}};
        for (const auto& [name, face] : firstFaces) {
            const auto once = afterEditing(emptyLevel(dialectNamed(name)), "box 0 0 0 8 8 8");
            VERIFY_CONTAINS(QString::fromStdString(once), face.c_str());
            COMPARE_TEXT(afterEditing(once, "select all\ndelete\nbox 0 0 0 8 8 8"), once);
        }
    }

    void doom3BrushesAreRelativeToTheirEntity()
    {
        const auto world = afterEditing(emptyLevel(dialectNamed("doom3")), "box 0 0 0 8 8 8");
        const auto text =
            replaced(world, "worldspawn\"", "func_static\"\n\"name\" \"a\"\n\"model\" \"a\"\n\"origin\" \"100 0 0\"");
        const auto document = documentOf(text);
        run(*document, "select id 2");
        QCOMPARE(selectionBounds(*document), (Box{{100, 0, 0}, {108, 8, 8}}));
        run(*document, "texturelock off\nmove 0.1 0 0");
        COMPARE_TEXT(textOf(*document), replaced(text, "100 0 0", "100.1 0 0"));
    }

    void invalidBrushesAreReportedKeptAndCarried()
    {
        const auto text = worldWith(boxText + replaced(boxText, "( 64 0 0 )", "( -1.#IND 0 nan )"));
        const auto document = documentOf(text);
        const auto problems = findProblems(document->tree());
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems.front().line, 11U);
        COMPARE_TEXT(problems.front().message, "invalid brush: a number is NaN or infinite");
        COMPARE_TEXT(textOf(*document), text);
        run(*document, "select all\nmove 0 0 100\nrotate z 180");
        const auto saved = readMap(textOf(*document)).scene;
        QCOMPARE(std::get<PlanePoints>(saved.brush(NodeId{3}).faces[0].definition)[0], Vec3(64, 32, 100));
    }
};

} // namespace brushback

BRUSHBACK_SUITE(MapFormatTest)
#include "tst_MapFormat.moc"
