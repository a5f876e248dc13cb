#include "editing/JournalledMap.h"
#include "history/journal/Journal.h"
#include "storage/Recovery.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <algorithm>
#include <utility>

namespace brushback {

namespace fs = std::filesystem;

class JournalTest : public QObject, JournalledMap {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanupTestCase() { m_document.reset(); }

    void undoCarriesOnIntoEarlierRuns()
    {
        run(*m_document, "box 0 0 0 8 8 8\nselect id 2 5\ndelete\nsave\nset discarded 1");
        reopen();
        QVERIFY(!m_document->isModified() && !findInterruptedWork(*m_document));
        QCOMPARE(m_document->history().current(), StepId{2});
        run(*m_document, "undo");
        QCOMPARE(m_document->selection().nodes(), (NodeIds{NodeId{2}, NodeId{5}}));
        run(*m_document, "undo");
        COMPARE_TEXT(textOf(*m_document), richLevel);
        run(*m_document, "box 0 0 0 8 8 8");
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{16}});
        run(*m_document, "recover");
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("discarded"), "1");
    }

    void mergedStepsAreOneInTheJournalToo()
    {
        m_options.mergeClock = [] { return StepMerger::Clock::time_point{}; };
        reopen();
        run(*m_document, "set a 1\nset a 2\nselect id 2\nmove 8 0 0\nmove -8 0 0");
        reopen();
        QCOMPARE(m_document->history().tree().size(), 1U);
        run(*m_document, "redo");
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("a"), "2");
    }

    void stepsPushedOutOfMemoryStayReachable()
    {
        m_options.limits.memoryCap = {4000};
        reopen();
        const auto texts = editOften(300);
        for (auto text = texts.rbegin(); text + 1 != texts.rend(); ++text) {
            COMPARE_TEXT(textOf(*m_document), *text);
            QVERIFY(m_document->history().memoryUsed() <= m_options.limits.memoryCap);
            m_document->performUndo();
        }
        COMPARE_TEXT(textOf(*m_document), richLevel);
    }

    void aCheckpointOnTheOldestStateOutlivesTheNextTrim()
    {
        m_options.limits.diskCap = {200'000};
        reopen();
        editOften(1500);
        run(*m_document, "undo " + std::to_string(m_document->history().tree().size()) + "\ncheckpoint oldest");
        QVERIFY(m_document->history().current() > StepId::Start);
        const auto kept = textOf(*m_document);
        run(*m_document, "redo\ncheckpoint its child");
        editOften(1500);
        run(*m_document, "goto oldest");
        COMPARE_TEXT(textOf(*m_document), kept);
    }

    void theDiskCapDropsOnlyTheOldestAndShrinksTheFile()
    {
        run(*m_document, "set a saved\nsave\nset a kept\ncheckpoint Early");
        const auto texts = editOften(1500);
        const auto before = folderSize();
        m_options.limits.diskCap = {200'000};
        m_document->setLimits(m_options.limits);
        QVERIFY(before > 600'000 && folderSize() < 200'000);
        const auto more = editOften(1500);
        reopen();
        QVERIFY(folderSize() < 200'000 + 32'768); // with SQLite's index of its log
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("a"), "saved");
        run(*m_document, "goto Early");
        COMPARE_TEXT(textOf(*m_document), texts.front());
        run(*m_document, "recover");
        const auto held = m_document->history().tree().size();
        QVERIFY(held > 100 && held < 1000);
        for (std::size_t undone = 1; undone <= held; ++undone) {
            m_document->performUndo();
            COMPARE_TEXT(textOf(*m_document), more[more.size() - 1 - undone]);
        }
        QCOMPARE(failureOf([&] { m_document->performUndo(); }), "nothing to undo");
    }

    void aDeletedFolderIsWrittenAgain()
    {
        m_options.limits.memoryCap = {1};
        run(*m_document, "set a 1\nset a 2");
        reopen();
        fs::remove_all(m_options.journalFolder);
        m_document->checkDisk();
        VERIFY_CONTAINS(m_document->takeNotices().at(0).c_str(), "deleted");
        run(*m_document, "set a 3");
        QCOMPARE(Journal(m_document->journal().file(), Database::Access::ReadOnly).steps().size(), 3U);
        QVERIFY(m_document->journal().isFirstInstance() && !JournalClaim::tryFor(m_document->journal().file()));
    }

    void checkpointsOutliveTheJournalAndTheCap()
    {
        run(*m_document, "set a 1\ncheckpoint first\nset a 2\nsave");
        m_options.limits.memoryCap = {1};
        reopen();
        m_document->setJournalFolder({});
        run(*m_document, "set a 3\ncheckpoint second");
        editOften(5);
        QCOMPARE(m_document->history().tree().size(), 1U);
        const auto check = [&] {
            for (const auto& [name, value] : {std::pair{"first", "1"}, {"second", "3"}}) {
                run(*m_document, std::string{"goto "} + name);
                COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("a"), value);
            }
        };
        check();
        QVERIFY(m_document->history().countsAddUp());
        m_document->setJournalFolder(m_options.journalFolder);
        reopen();
        check();
    }

    void aJournalThatLacksItsSavedStepStillOpens()
    {
        run(*m_document, "set a 1\ncheckpoint early\nset a 2\nsave");
        const auto file = m_document->journal().file();
        m_document.reset();
        Database{file, Database::Access::ReadWrite}.runScript("DELETE FROM steps WHERE id = 2");
        reopen();
        QVERIFY(m_document->takeNotices().empty());
        COMPARE_TEXT(textOf(*m_document), readFile(m_map));
        run(*m_document, "goto early");
    }

    void anUnusableJournalIsSetAside_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("notice");
        QTest::newRow("newer") << "PRAGMA user_version = 2" << "from a newer version";
        QTest::newRow("no table") << "DROP TABLE packs" << "damaged";
        QTest::newRow("wrong root") << "UPDATE steps SET root_after = root_before" << "damaged";
        QTest::newRow("one letter") << "UPDATE packs SET chunks = CAST(replace(chunks, 'needle', 'noodle') AS BLOB)"
                                    << "damaged";
        QTest::newRow("garbage") << "" << "damaged";
    }

    void anUnusableJournalIsSetAside()
    {
        QFETCH(QString, damage);
        QFETCH(QString, notice);
        run(*m_document, "set a needle\nsave");
        const auto file = m_document->journal().file();
        m_document.reset();
        damage.isEmpty() ? writeFile(file, {std::string(5000, 'x')})
                         : Database{file, Database::Access::ReadWrite}.runScript(damage.toStdString());
        const auto damaged = readFile(file);
        reopen();
        VERIFY_CONTAINS(m_document->takeNotices().at(0).c_str(), notice);
        COMPARE_TEXT(textOf(*m_document), readFile(m_map));
        run(*m_document, "set b 1\nundo");
        const auto entries = JournalFolder{m_options.journalFolder}.entries();
        QCOMPARE(entries.size(), 2U);
        QVERIFY(entries.back().isSetAside && readFile(entries.back().file) == damaged);
    }

    void damageFoundLaterLosesNothingInMemory()
    {
        run(*m_document, "set a needle\nset a other\nsave");
        const auto file = m_document->journal().file();
        m_document.reset();
        Database{file, Database::Access::ReadWrite}.runScript(
            "UPDATE packs SET chunks = CAST(replace(chunks, 'needle', 'noodle') AS BLOB)");
        reopen();
        run(*m_document, "set b unsaved");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "undo 2"); }), "the journal cannot be read");
        m_document->checkDisk();
        VERIFY_CONTAINS(m_document->takeNotices().at(0).c_str(), "set aside");
        reopen();
        run(*m_document, "recover");
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("b"), "unsaved");
    }

    void aFullDiskIsWarnedOfAndCaughtUpWith()
    {
        run(*m_document, "set a 1");
        std::vector<std::string> texts;
        std::string warning;
        {
            const FullDisk full;
            texts = editOften(20);
            run(*m_document, "checkpoint Dark");
            warning = m_document->journal().warning(m_document->history());
        }
        VERIFY_CONTAINS(warning.c_str(), "The journal cannot be written");
        QTRY_VERIFY((m_document->checkDisk(), m_document->journal().warning(m_document->history()).empty()));
        QCOMPARE(Journal(m_document->journal().file(), Database::Access::ReadOnly).steps().size(), 21U);
        reopen();
        run(*m_document, "goto Dark\nundo 7");
        COMPARE_TEXT(textOf(*m_document), texts[13]);
    }

    void aJournalThatCannotStartDoesSoLater()
    {
        m_map = m_folder->put("new.map", richLevel);
        {
            const FullDisk full;
            reopen();
            run(*m_document, "set a 1");
        }
        QVERIFY(!m_document->journal().warning(m_document->history()).empty());
        reopen();
        run(*m_document, "recover");
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("a"), "1");
    }

    void onlyTheOwnerCanReadAndStrayFilesAreLeftAlone()
    {
        const auto stray = m_folder->put("journals/0123456789abcdef0123456789abcdef.sqlite", "mine");
        run(*m_document, "set secret 1\nsave " + (*m_folder / "other.map").string());
        const auto entries = JournalFolder{m_options.journalFolder}.entries();
        QCOMPARE(entries.size(), 2U);
        QCOMPARE(fs::status(m_options.journalFolder).permissions(), fs::perms::owner_all);
        for (const auto& entry : entries) {
            QCOMPARE(fs::status(entry.file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
        }
        COMPARE_TEXT(readFile(stray), "mine");
    }

    void forgettingKeepsOnlyTheSavedAndThePresent()
    {
        run(*m_document, "set a secret\nset a 2\nsave\nset a 3");
        m_document->forgetHistory();
        reopen();
        QCOMPARE(m_document->history().tree().size(), 1U);
        run(*m_document, "recover");
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("a"), "3");
    }

    void aJournalOfVersion1Opens()
    {
        m_document.reset();
        m_map = m_folder->put("old.map", readFile(BRUSHBACK_SOURCE "/tests/fixtures/version-1.map"));
        fs::copy(BRUSHBACK_SOURCE "/tests/fixtures/version-1.sqlite",
                 JournalFolder{m_options.journalFolder}.fileFor(m_map));
        reopen();
        QVERIFY(m_document->takeNotices().empty());
        COMPARE_TEXT(textOf(*m_document), readFile(m_map));
        COMPARE_TEXT(run(*m_document, "history"),
                     "  1 Create New Box\n  2 Move\n  3 Create Entity\n  4 Rotate (after 2)\n* 5 Outside Change\n");
        run(*m_document, "goto Lit");
        QCOMPARE(m_document->scene().entity(m_document->selection().nodes().at(0)).origin(), Vec3(1, 2, 3));
        run(*m_document, "undo");
        QCOMPARE(selectionBounds(*m_document), (Box{{16, 0, 0.5}, {80, 32, 16.5}}));
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "save"); }), "changed by another program");
    }

private:
    std::uintmax_t folderSize() const
    {
        std::uintmax_t size = 0;
        std::ranges::for_each(fs::directory_iterator{m_options.journalFolder},
                              [&](const auto& file) { size += file.file_size(); });
        return size;
    }
};

} // namespace brushback

BRUSHBACK_SUITE(JournalTest)
#include "tst_Journal.moc"
