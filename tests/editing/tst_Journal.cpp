#include "editing/compare/Comparison.h"
#include "editing/journal/Recovery.h"
#include "history/journal/Journal.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <fstream>

namespace brushback {

namespace fs = std::filesystem;

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_document.reset();
        m_folder.emplace();
        m_options = {.journalFolder = *m_folder / "journals"};
        m_map = m_folder->put("level.map", richLevel);
        reopen();
    }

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

    void saveAsCarriesTheHistoryAndLeavesTheOriginalItsOwn()
    {
        const auto original = std::exchange(m_map, *m_folder / "copy.map");
        run(*m_document, "set a 1\nsave " + m_map.string() + "\nset a 2\nsave");
        reopen();
        run(*m_document, "undo 2");
        COMPARE_TEXT(textOf(*m_document), richLevel);
        m_map = original;
        reopen();
        QCOMPARE(m_document->history().tree().size(), 1U);
        QCOMPARE(m_document->history().current(), StepId::Start);
    }

    void aMovedMapKeepsItsHistoryAndACopyDoesNot()
    {
        run(*m_document, "set a 1\nsave");
        const auto stepsOf = [&](const char* name) {
            return m_map = *m_folder / name, reopen(), m_document->history().tree().size();
        };
        fs::create_symlink(m_map, *m_folder / "link.map");
        fs::copy(m_map, *m_folder / "copy.map");
        QCOMPARE(stepsOf("link.map"), 1U);
        QCOMPARE(stepsOf("copy.map"), 0U);
        fs::rename(*m_folder / "level.map", *m_folder / "moved.map");
        QCOMPARE(stepsOf("moved.map"), 1U);
    }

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

    void aBrokenFileNeverBecomesAStep()
    {
        for (const auto& text : {std::string{}, richLevel.substr(0, 300), "<<<<<<< HEAD\n" + richLevel}) {
            writeFile(m_map, {text});
            m_document->checkDisk();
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

    void aSecondInstanceHasAJournalOfItsOwn()
    {
        auto second = openDocument(m_map, m_options);
        VERIFY_CONTAINS(second->takeNotices().at(0).c_str(), "open in another Brushback");
        run(*m_document, "set first 1\nsave");
        run(*second, "set second 1");
        VERIFY_CONTAINS(failureOf([&] { run(*second, "save"); }), "changed by another program");
        const auto secondText = textOf(*second);
        second.reset();
        reopen();
        COMPARE_TEXT(m_document->history().undoStep()->name, "Set first");
        run(*m_document, "goto 2");
        COMPARE_TEXT(textOf(*m_document), secondText);
        reopen();
        QCOMPARE(m_document->history().tree().size(), 2U);
    }

    void aSecondInstancesCheckpointsAreKept()
    {
        auto second = openDocument(m_map, m_options);
        run(*second, "set a 1\ncheckpoint keep");
        const auto kept = textOf(*second);
        run(*second, "set a 2\nsave");
        second.reset();
        reopen();
        run(*m_document, "goto keep");
        COMPARE_TEXT(textOf(*m_document), kept);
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
    }

private:
    void reopen()
    {
        m_document.reset();
        m_document = openDocument(m_map, m_options);
    }

    /// The text before the first edit and after each.
    std::vector<std::string> editOften(int count)
    {
        std::vector<std::string> texts{textOf(*m_document)};
        for (int edit = 0; edit < count; ++edit) {
            run(*m_document,
                edit % 2 == 0 ? "select id 2 7\nmove 1 2 3" : fmt::format("select id 5\nset n {}", ++m_counter));
            texts.push_back(textOf(*m_document));
        }
        return texts;
    }

    std::uintmax_t folderSize() const
    {
        std::uintmax_t size = 0;
        std::ranges::for_each(fs::directory_iterator{m_options.journalFolder},
                              [&](const auto& file) { size += file.file_size(); });
        return size;
    }

    std::optional<Folder> m_folder;
    DocumentOptions m_options;
    Path m_map;
    std::unique_ptr<Document> m_document;
    int m_counter = 0;
};

} // namespace brushback

BRUSHBACK_SUITE(JournalTest)
#include "tst_Journal.moc"

#include <algorithm>
#include <utility>
