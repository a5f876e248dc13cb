#include "support/Levels.h"
#include "support/Suites.h"

namespace brushback {

class OperationsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_document = documentOf(richLevel); }

    void transformsGoAboutTheCentre()
    {
        run(*m_document, "box 64 32 16 0 0 0\nrotate z 90");
        QCOMPARE(selectionBounds(*m_document), (Box{{16, -16, 0}, {48, 48, 16}}));
        run(*m_document, "flip y\nmove 1 2 3\nresize 0 0 -1 10");
        QCOMPARE(selectionBounds(*m_document), (Box{{17, -14, -7}, {49, 50, 19}}));
    }

    void quarterTurnsKeepWholeCorners()
    {
        run(*m_document, "box 0 0 0 64 33 8\nrotate z 90");
        QCOMPARE(selectionBounds(*m_document), (Box{{15, -15, 0}, {48, 49, 8}}));
        run(*m_document, "rotate z 90");
        QCOMPARE(selectionBounds(*m_document), (Box{{0, 0, 0}, {64, 33, 8}}));
    }

    void entitiesTurn_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        const auto row = [](const char* script, const char* key, const char* value) {
            QTest::newRow(script) << script << key << value;
        };
        row("select id 5;move 1 1 -0.5", "origin", "9 17 23.5");
        row("select id 5;rotate z 45", "origin", "8 16 24");
        row("select id 5;rotate z -90", "angle", "");
        row("select id 5;flip x", "angle", "");
        row("select id 5;unset target;set angle 30;flip x", "angle", "150");
        row("select id 5;unset target;set angles \"20 10 0\";rotate z 90", "angles", "20 100 0");
        row("select id 5;set mangle \"0 0 0\";rotate y 45", "mangle", "0 -45 0");
        row("select id 7 8;rotate z 90;select id 6", "angle", "180");
        row("select id 7;rotate z 90;select id 6", "angle", "90");
        row("select id 6;rotate x 90", "angle", "-1");
        row("select id 6;set angle -1;flip z", "angle", "-2");
        row("select id 11;move 0 0 5;select id 14", "origin", "0 0 105");
        row("select id 11;set _tb_linked_group_id a;move 1 2 3", "_tb_transformation",
            "1 0 0 1 0 1 0 2 0 0 1 3 0 0 0 1");
    }

    void entitiesTurn()
    {
        QFETCH(QString, script);
        QFETCH(QString, key);
        QFETCH(QString, value);
        run(*m_document, script.replace(';', '\n').toStdString());
        COMPARE_TEXT(m_document->scene().entity(m_document->selection().nodes().front()).value(key.toStdString()),
                     value.toStdString());
    }

    void selections_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("ids");
        const auto row = [](const char* script, const char* ids) { QTest::newRow(script) << script << ids; };
        row("select all", "2 3 4 5 6 10 11");
        row("select id 2 7;select invert", "3 4 5 8 10 11");
        row("select id 9;set _tb_layer_locked 1;select all", "2 3 4 5 6");
        row("select classname info_null", "14");
        row("select texture FLOOR", "2 7 8 10 12");
        row("select line 9", "2");
        row("select line 4", "1");
        row("select id 7;select siblings", "7 8");
        row("select id 7 8;duplicate", "16 17");
    }

    void selections()
    {
        QFETCH(QString, script);
        run(*m_document, script.replace(';', '\n').toStdString());
        QStringList ids;
        for (const auto id : m_document->selection().nodes()) {
            ids << QString::number(number(id));
        }
        QTEST(ids.join(' '), "ids");
    }

    void deletingTakesWhatItEmpties()
    {
        run(*m_document, "select id 7 8 14\ndelete");
        QVERIFY(!m_document->scene().contains(NodeId{6}));
        QVERIFY(!m_document->scene().contains(NodeId{13}));
        QVERIFY(m_document->scene().contains(NodeId{11}));
    }

    void aDuplicatedGroupIsAGroupOfItsOwn()
    {
        run(*m_document, "select id 11\nduplicate");
        QCOMPARE(m_document->tree().count(NodeKind::Group), 4U);
        QVERIFY(survivesSaving(*m_document));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* script, const char* message) { QTest::newRow(script) << script << message; };
        row("box 0 0 0 8 8 0", "a box needs a size on every axis");
        row("box 0 0 0 8 8 nan", "'nan' is not a finite number");
        row("box 0 0 0 8 8", "usage: box X1 Y1 Z1 X2 Y2 Z2");
        row("box 0 0 0 8 8 2e6", "beyond the world");
        row("select id 2;move 999990 0 0", "beyond the world");
        row("select id 2;resize 1 0 0 -64", "no volume");
        row("select id 2;flip w", "'w' is none of x, y, z");
        row("move 1 0 0", "nothing is selected");
        row("select id 1;delete", "the world cannot be deleted");
        row("select id 99", "there is no object with the id 99");
        row("select some", "select must be followed by one of: all, none");
        row("set classname light", "the classname of a world cannot be changed");
        row("select id 14;unset _tb_group", "how layers and groups nest");
        row("set a\\ b", "a key cannot end in a backslash");
        row("set a \"b", "the closing quote is missing");
        row("set a b\"c\"", "a double quote can only stand around a whole word");
        row("set a \"b\"c", "a double quote can only stand around a whole word");
        row("save", "the level has no file yet");
        row("frobnicate", "unknown command 'frobnicate'");
    }

    void refusals()
    {
        QFETCH(QString, script);
        QFETCH(QString, message);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, script.replace(';', '\n').toStdString()); }), message);
        COMPARE_TEXT(textOf(*m_document), richLevel);
        QVERIFY(!m_document->history().undoStep());
    }

private:
    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(OperationsTest)
#include "tst_Operations.moc"
