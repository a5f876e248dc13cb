#include "editing/JournalledMap.h"
#include "merge/Comparison.h"
#include "support/Suites.h"

#include <utility>

namespace brushback {

namespace fs = std::filesystem;

class OutsideChangesTest : public QObject, JournalledMap {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanupTestCase() { m_document.reset(); }

    void aChangeWhileClosedIsOneStepOfWhatDiffers()
    {
        run(*m_document, "select all\nmove 0.1 16 0\nbox 0 0 0 8 8 8\nsave");
        m_document.reset();
        // Another editor deletes the first brush, changes a key, and spells its numbers its own way.
        const auto other = openDocument(m_map);
        run(*other, "select id 2\ndelete\nselect classname light\nset light 5\nentity monster_dog 0 0 0");
        const auto theirs = QByteArray::fromStdString(textOf(*other))
                                .replace(" 1 1\n", " 1.0 1.0\n")
                                .replace("brush 1", "brush 0")
                                .toStdString();
        writeFile(m_map, {theirs});
        reopen();
        COMPARE_TEXT(textOf(*m_document), theirs);
        QVERIFY(!m_document->isModified());
        const auto step = *m_document->history().undoStep();
        QVERIFY(step.kind == StepKind::Outside && step.name == "Outside Change" && step.parent == StepId{2});
        const auto changes = compare(m_document->sceneAt(step.parent), m_document->scene());
        QCOMPARE(changes.removed, NodeIds{NodeId{2}});
        QCOMPARE(changes.changed, NodeIds{NodeId{5}});
        QCOMPARE(changes.added.size(), 1U);
        run(*m_document, "undo 3");
        COMPARE_TEXT(textOf(*m_document), richLevel);
    }

    void anUnmodifiedDocumentReloadsAndAModifiedOneWaits()
    {
        const auto rewrite = [&](const char* message) {
            writeFile(m_map, {QByteArray::fromStdString(richLevel).replace("caf\xE9", message).toStdString()});
            m_document->checkDisk();
        };
        const auto message = [&] { return m_document->scene().entity(NodeId{1}).value("message") == "first"; };
        run(*m_document, "select id 7");
        rewrite("first");
        QVERIFY(message() && !m_document->isModified());
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{7}});

        run(*m_document, "move 8 0 0");
        const auto mine = textOf(*m_document);
        rewrite("second");
        COMPARE_TEXT(textOf(*m_document), mine);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "save"); }),
                        "changed by another program. That version is step 3, and yours is step 2");
        run(*m_document, "load theirs");
        COMPARE_TEXT(textOf(*m_document), readFile(m_map));
        run(*m_document, "goto 2");
        rewrite("third!");
        run(*m_document, "keep mine\nsave");
        COMPARE_TEXT(readFile(m_map), mine);
        run(*m_document, "delete\nreload");
        QVERIFY(!m_document->isModified());
        COMPARE_TEXT(m_document->history().undoStep()->name, "Revert to File");
    }

    void revertingToTheSameBytesIsNoStep()
    {
        run(*m_document, "set a 1\nsave");
        for (const auto& text : {richLevel, readFile(m_map)}) {
            writeFile(m_map, {text});
            m_document->checkDisk();
        }
        QCOMPARE(m_document->history().current(), StepId{3});
        run(*m_document, "goto 1\nreload");
        QCOMPARE(m_document->history().current(), StepId{1});
    }

    void aBrokenFileNeverBecomesAStep()
    {
        for (const auto& text : {std::string{}, richLevel.substr(0, 300), "<<<<<<< HEAD\n" + richLevel}) {
            writeFile(m_map, {text});
            m_document->checkDisk();
            QVERIFY(m_document->isModified());
            VERIFY_CONTAINS(failureOf([&] { run(*m_document, "save"); }), "cannot be read now");
            COMPARE_TEXT(readFile(m_map), text);
        }
        writeFile(m_map, {richLevel});
        m_document->checkDisk();
        QVERIFY(!m_document->file().conflict());
        fs::remove(m_map);
        m_document->checkDisk();
        run(*m_document, "save");
        QCOMPARE(m_document->history().tree().size(), 0U);
    }

    void aFileEmptiedWhileClosedIsRefused()
    {
        run(*m_document, "set a 1\nsave");
        const auto saved = readFile(m_map);
        for (const auto* text : {"", "\n", "// Game: Quake\n"}) {
            writeFile(m_map, {text});
            VERIFY_CONTAINS(failureOf([&] { reopen(); }), "level.map: it is empty. What it last held is step 1");
        }
        writeFile(m_map, {saved});
        reopen();
        QCOMPARE(m_document->history().tree().size(), 1U);
    }

    void aMapThatIsAwayCountsAsModifiedUntilItReturns()
    {
        run(*m_document, "set a 1\nsave");
        fs::rename(m_map, *m_folder / "away");
        m_document->checkDisk();
        QVERIFY(m_document->isModified());
        writeFile(m_map, {richLevel});
        m_document->checkDisk();
        QVERIFY(!m_document->isModified() && !m_document->file().conflict());
        COMPARE_TEXT(textOf(*m_document), richLevel);
    }

    void aSaveAfterTravellingPastAnOutsideChangeAsks_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isRefused");
        const auto row = [](const char* script, bool isRefused) { QTest::newRow(script) << script << isRefused; };
        row("recover", true);
        row("undo", false);
        row("undo;set c 1", false);
        row("undo 2", true);
        row("undo;undo", true);
        row("goto 2;set c 1", true);
        row("set c 1;save;goto 2", true);
        row("recover;reload;undo", true);
        row("recover;load theirs;goto 2", true);
        row("recover;keep mine", false);
        row("recover;load theirs", false);
        row("recover;goto 3;set c 1", false);
        row("recover;reload;set c 1", false);
        row("set c 1;save;undo", false);
        row("recover;keep mine;save;undo", false);
    }

    void aSaveAfterTravellingPastAnOutsideChangeAsks()
    {
        QFETCH(QString, script);
        run(*m_document, "set a 1\nsave\nset b 1");
        m_document.reset();
        writeFile(m_map, {readFile(m_map), "{\n\"classname\" \"theirs\"\n}\n"});
        reopen();
        run(*m_document, script.replace(';', '\n').toStdString());
        QTEST(failureOf([&] { run(*m_document, "save"); }).contains("changed by another program"), "isRefused");
    }

    void aFileThatWasPutBackIsAnOutsideChangeToo()
    {
        run(*m_document, "set a 1\nsave\nset b 1");
        m_document.reset();
        writeFile(m_map, {richLevel});
        reopen();
        QCOMPARE(m_document->history().current(), StepId::Start);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "recover\nsave"); }), "changed by another program");
        run(*m_document, "load theirs\nset c 1\nsave");
    }

    void anOutsideChangeIsRememberedThroughATrim()
    {
        m_options.limits.diskCap = {200'000};
        reopen();
        run(*m_document, "checkpoint early");
        writeFile(m_map, {richLevel, "{\n\"classname\" \"theirs\"\n}\n"});
        m_document->checkDisk();
        editOften(1500);
        run(*m_document, "save\nundo\nsave");
        QVERIFY(!m_document->history().tree().contains(StepId{1}));
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "goto early\nsave"); }), "changed by another program");
    }
};

} // namespace brushback

BRUSHBACK_SUITE(OutsideChangesTest)
#include "tst_OutsideChanges.moc"
