#include "editing/JournalledMap.h"
#include "formats/MapWriter.h"
#include "history/journal/Database.h"
#include "merge/Comparison.h"
#include "support/Suites.h"

#include <utility>

namespace brushback {

namespace fs = std::filesystem;

/// Which history belongs to which map, through renames, copies and second windows.
class JournalOwnersTest : public QObject, JournalledMap {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanupTestCase() { m_document.reset(); }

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

    void saveAsOnAFullDiskTakesTheHistoryAlongLater()
    {
        m_options.limits.memoryCap = {1};
        run(*m_document, "set a 1\ncheckpoint early\nset a 2");
        reopen();
        m_map = *m_folder / "new.map";
        {
            const FullDisk full{8000};
            run(*m_document, "set a 3\nsave " + m_map.string());
        }
        QVERIFY(!m_document->journal().warning(m_document->history()).empty());
        reopen();
        QCOMPARE(m_document->history().tree().size(), 3U);
        run(*m_document, "goto early");
    }

    void theHistoryOfAnOverwrittenMapBecomesBranches()
    {
        run(*m_document, "set a 1\ncheckpoint old\nsave");
        const auto old = textOf(*m_document);
        m_document.reset();
        const auto theirs = old + "{\n\"classname\" \"theirs\"\n}\n";
        writeFile(m_map, {theirs});
        run(*newDocument(readMap(worldWith(boxText)), m_options), "set b 1\nsave " + m_map.string());
        reopen();
        QVERIFY(m_document->history().current() == StepId{1} && !m_document->history().redoStep());
        COMPARE_TEXT(writeMap(Hierarchy{m_document->sceneAt(m_document->history().newest())}), theirs);
        run(*m_document, "goto old");
        COMPARE_TEXT(textOf(*m_document), old);
        // A script that makes the map anew must be able to use its names again.
        run(*m_document, "goto 1\ncheckpoint old\ngoto \"old (replaced map)\"");
        COMPARE_TEXT(textOf(*m_document), old);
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

    void aMapThatIsRenamedAndBackKeepsAllItsHistory()
    {
        run(*m_document, "set a 1\nsave");
        for (const std::string name : {"b.map", "c.map", "level.map"}) {
            m_document.reset();
            fs::rename(m_map, *m_folder / name);
            m_map = *m_folder / name;
            reopen();
            run(*m_document, fmt::format("set at {0}\ncheckpoint {0}", name));
        }
        reopen();
        QCOMPARE(m_document->history().tree().size(), 4U);
        run(*m_document, "goto b.map\ngoto c.map");
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("at"), "c.map");
    }

    void aMapThatIsRenamedOverAnOpenOneBringsItsCheckpoints()
    {
        const auto other = m_folder->put("other.map", worldWith(boxText));
        run(*openDocument(other, m_options), "set a 1\ncheckpoint good\nset a 2\nsave");
        fs::rename(other, m_map);
        m_document->checkDisk();
        run(*m_document, "goto good");
        COMPARE_TEXT(m_document->scene().entity(NodeId{1}).value("a"), "1");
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
        QCOMPARE(JournalFolder{m_options.journalFolder}.entries().size(), 1U);
    }

    void aSecondInstancesObjectsGetOurIds()
    {
        run(*m_document, "select id 2\ndelete\nsave");
        auto second = openDocument(m_map, m_options);
        run(*m_document, "box 0 0 0 8 8 8");
        const auto ourBox = m_document->selection().nodes().at(0);
        run(*second, "select classname light\nset light 7\nbox 0 0 0 4 4 4\nbox 0 0 0 2 2 2");
        second.reset();
        reopen();
        const auto last = m_document->history().newest();
        QCOMPARE(last, StepId{5});
        m_document->jumpTo(last - 2);
        COMPARE_TEXT(m_document->history().undoStep()->name, "Set light");
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{5}});
        const auto changes = compare(m_document->sceneAt(StepId{2}), m_document->sceneAt(last));
        QCOMPARE(changes.changed, NodeIds{NodeId{5}});
        QCOMPARE(changes.removed, NodeIds{ourBox});
        QCOMPARE(changes.added.size(), 2U);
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

    void untitledLevelsKeepTheirOrderWhenTheClockIsSetBack()
    {
        const auto discard = [&](int number) {
            const auto level = newDocument(readMap(richLevel), m_options);
            run(*level, fmt::format("set number {}", number));
            return level->journal().file();
        };
        for (int number = 1; number <= 10; ++number) {
            Database{discard(number), Database::Access::ReadWrite}.runScript("UPDATE steps SET time = time + 86400000");
        }
        discard(11);
        QCOMPARE(JournalFolder{m_options.journalFolder}.untitledEntries().size(), 10U);
        const auto level = newDocument(readMap(richLevel), m_options);
        run(*level, "recover");
        COMPARE_TEXT(level->scene().entity(NodeId{1}).value("number"), "11");
    }
};

} // namespace brushback

BRUSHBACK_SUITE(JournalOwnersTest)
#include "tst_JournalOwners.moc"
