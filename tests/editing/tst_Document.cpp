#include "edit/Copying.h"
#include "edit/Creating.h"
#include "edit/Transforming.h"
#include "storage/MapDocument.h"
#include "support/Levels.h"
#include "support/Suites.h"

namespace brushback {

using namespace std::chrono_literals;

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_document = documentOf(richLevel, {.mergeClock = [this] { return m_now; }});
    }

    void aDraftShowsNowhereUntilItIsCommitted()
    {
        run(*m_document, "select id 2");
        auto draft = m_document->draft();
        duplicateSelection(draft);
        moveSelection(draft, {8, 0, 0});
        const auto brushes = draft.tree().count(NodeKind::Brush);
        QCOMPARE(m_document->tree().count(NodeKind::Brush), brushes - 1);
        QVERIFY(!m_document->isModified() && hasFreshIndexes(*m_document));
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{2}});
        QCOMPARE(steps(), 0U);
        m_document->commit(draft, "Both");
        QCOMPARE(selectionBounds(*m_document).min.x, 8.0);
        QCOMPARE(steps(), 1U);
    }

    void anOvertakenDraftCannotBeCommitted()
    {
        run(*m_document, "select id 2");
        auto stale = m_document->draft();
        deleteSelection(stale);
        run(*m_document, "box 0 0 0 8 8 8");
        const auto before = textOf(*m_document);
        VERIFY_CONTAINS(failureOf([&] { m_document->commit(stale, "Stale"); }), "has changed since");
        COMPARE_TEXT(textOf(*m_document), before);
    }

    void aFailedCommandLeavesItsBlockOpen()
    {
        run(*m_document, "begin Both\nbox 0 0 0 8 8 8\nselect id 5 9");
        const auto before = textOf(*m_document);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "set classname other"); }), "classname of a layer");
        run(*m_document, "end");
        COMPARE_TEXT(textOf(*m_document), before);
        QCOMPARE(steps(), 1U);
    }

    void aStepsSizeFollowsTheChangeAndNotTheLevel()
    {
        const auto bytesOfSteps = [](int brushes) {
            const auto document =
                documentOf(worldWith(QByteArray::fromStdString(boxText).repeated(brushes).toStdString()));
            for (int step = 0; step < 1000; ++step) {
                run(*document, fmt::format("select id {}\nmove 8 0 0\nundo\nredo", 2 + step * 7919 % brushes));
            }
            return document->history().memoryUsed().value;
        };
        const auto large = bytesOfSteps(50'000);
        QVERIFY(large < 512'000 && large < 2 * bytesOfSteps(500));
    }

    void idsAreForLife()
    {
        run(*m_document, "box 0 0 0 8 8 8");
        const auto first = m_document->selection();
        run(*m_document, "delete");
        QVERIFY(!m_document->isModified());
        run(*m_document, "undo");
        QCOMPARE(m_document->selection(), first);
        run(*m_document, "undo\nbox 0 0 0 8 8 8");
        QVERIFY(m_document->selection().nodes() > first.nodes());
    }

    void selectingIsNoStepAndKeepsRedo()
    {
        run(*m_document, "select id 2\nmove 8 0 0\nundo\nselect all\nselect invert\nselect id 5\nredo");
        QCOMPARE(steps(), 1U);
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{2}});
    }

    void editsThatChangeNothingMakeNoStep()
    {
        run(*m_document, "select id 2\nmove 0.1 0 0\nselect all\nmove 0 0 0\nrotate z 360\nunset absent");
        run(*m_document, "begin Back\nmove 0.1 7 0\nmove -0.1 -7 0\nend");
        run(*m_document, "box 0 0 0 8 8 8\nmove 16 0 0\nbegin Twice\nflip x\nflip x\nend");
        QCOMPARE(steps(), 3U);
    }

    void editsThatCancelOutLeaveNoTrace_data()
    {
        QTest::addColumn<QString>("script");
        for (const auto* script :
             {"move 8 0 0;move -8 0 0", "move 8 0 0;set a 1;unset a;move -8 0 0",
              "move 8 0 0;move 2000000 0 0;move -8 0 0",
              "select id 3;move 8 0 0;select id 2;move 8 0 0;select id 2 3;move -8 0 0", "rotate z 90;rotate z -90",
              "rotate x 30 1 2 3;begin;rotate x -30 1 2 3;end",
              "rotate z 120 0 0 0;rotate z 120 0 0 0;rotate z 120 0 0 0", "flip y;flip y",
              "select id 3;set light 1;set light 300.0", "select id 3;unset light;set light 300.0"}) {
            QTest::newRow(script) << QString{script}.replace("begin", "begin Inner");
        }
    }

    void editsThatCancelOutLeaveNoTrace()
    {
        QFETCH(QString, script);
        m_document = documentOf(oddlySpelled());
        for (const auto& line : ("select all;begin Back;" + script + ";end").split(';')) {
            QCOMPARE(failureOf([&] { run(*m_document, line.toStdString()); }) == "no failure",
                     !line.contains("2000000"));
        }
        COMPARE_TEXT(textOf(*m_document), oddlySpelled());
        QCOMPARE(steps(), 0U);
    }

    void aMoveAndBackInTwoStepsIsNotModifiedButAnotherSpellingIs()
    {
        m_document = documentOf(oddlySpelled());
        run(*m_document, "select id 3\nmove 8 0 0\nmove -8 0 0");
        QVERIFY(steps() == 2 && !m_document->isModified());
        run(*m_document, "begin Spell\nset origin \"1.5 2 3\"\nend");
        QVERIFY(steps() == 3 && m_document->isModified());
    }

    void onlyWorkThatStandsIsRepeated_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<double>("repeated");
        const auto row = [](const char* script, double distance) { QTest::newRow(script) << script << distance; };
        row("begin A;move 2 0 0;cancel", 1);
        row("begin A;move 2 0 0;begin B;move 4 0 0;end;cancel", 1);
        row("begin A;select id 7;move 2 0 0;cancel;move 4 0 0", 5);
        row("begin A;move 2 0 0;end", 3);
        row("begin A;move 2 0 0;end;undo", 1);
        row("move 2 0 0;undo;redo", 3);
        row("move 2 0 0;undo;move 4 0 0", 5);
        row("move 2 0 0;undo;move 4 0 0;goto 2", 3);
    }

    void onlyWorkThatStandsIsRepeated()
    {
        QFETCH(QString, script);
        m_document = documentOf(richLevel);
        run(*m_document, "select id 2\nmove 1 0 0\n" + script.replace(';', '\n').toStdString());
        const auto before = selectionBounds(*m_document);
        run(*m_document, "repeat");
        QTEST(selectionBounds(*m_document).min.x - before.min.x, "repeated");
    }

    void previousSelectionSkipsWhatIsGone()
    {
        run(*m_document, "select id 2 5\nselect id 7\ndelete\nselect id 8\nselect none\nselect previous");
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{8}});
        run(*m_document, "select previous");
        QCOMPARE(m_document->selection().nodes(), (NodeIds{NodeId{2}, NodeId{5}}));
        QCOMPARE(failureOf([&] { run(*m_document, "select previous"); }), "there is no previous selection");
        run(*m_document, "select next");
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{8}});
    }

    void quickRepeatsMerge_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("steps");
        const auto row = [](const char* script, int steps) { QTest::newRow(script) << script << steps; };
        row("select id 2;move 8 0 0;move 8 0 0;rotate z 90", 1);
        row("select id 6;move 8 0 0;move 8 0 0", 1);
        row("select id 5;set light 1;set light 2", 1);
        row("set message a;set message b", 1);
        row("select id 2;move 8 0 0;move -8 0 0", 0);
        row("select id 2;move 8 0 0;pause;move 8 0 0;move -8 0 0;move 8 0 0", 2);
        row("select id 5;set light 1;set style 2;move 8 0 0", 3);
        row("select id 2;move 8 0 0;select id 5;select id 2;move 8 0 0", 2);
        row("select id 2;move 8 0 0;undo;redo;move 8 0 0", 2);
        row("select id 2;move 8 0 0;save FILE;move 8 0 0", 2);
        row("select id 2 5;move 8 0 0;move 8 0 0", 2);
        row("box 0 0 0 8 8 8;move 8 0 0;duplicate;move 8 0 0", 4);
    }

    void quickRepeatsMerge()
    {
        QFETCH(QString, script);
        for (const auto& line : script.replace("FILE", (m_folder / "saved.map").c_str()).split(';')) {
            m_now += line == "pause" ? 1ms : 599ms;
            run(*m_document, line == "pause" ? "" : line.toStdString());
        }
        QTEST(static_cast<int>(steps()), "steps");
    }

    void modifiedMeansDifferentFromTheFile()
    {
        m_document = openDocument(m_folder.put("level.map", richLevel));
        const auto modifiedAfter = [&](std::string_view script) {
            return run(*m_document, script), m_document->isModified();
        };
        QVERIFY(modifiedAfter("set a 1\nset a 2\nset a 3\nset a 4\nset a 5"));
        QVERIFY(!modifiedAfter("save"));
        QVERIFY(modifiedAfter("undo 2"));
        QVERIFY(modifiedAfter("export " + (m_folder / "other.map").string()));
        QVERIFY(!modifiedAfter("save"));
        QVERIFY(modifiedAfter("undo"));
        QVERIFY(!modifiedAfter("redo"));
        QVERIFY(modifiedAfter("undo\nset a 9"));
        QVERIFY(!modifiedAfter("set a 3"));
    }

    void savingKeepsLinksAndPermissions()
    {
        namespace fs = std::filesystem;
        const auto target = m_folder.put("target.map", richLevel);
        const auto permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
        fs::permissions(target, permissions);
        fs::create_symlink(target, m_folder / "link.map");
        m_document = openDocument(m_folder / "link.map");
        run(*m_document, "set a 1\nsave");
        QVERIFY(fs::is_symlink(m_folder / "link.map"));
        QCOMPARE(fs::status(target).permissions(), permissions);
        COMPARE_TEXT(readFile(target), textOf(*m_document));
    }

    void aFailedSaveLeavesTheFileAndTheMark()
    {
        const auto path = m_folder.put("full.map", richLevel);
        m_document = openDocument(path);
        run(*m_document, "set a 1");
        const auto message = failureOf([&] {
            const FullDisk full;
            run(*m_document, "save");
        });
        VERIFY_CONTAINS(message, "full.map: cannot write it: File too large");
        COMPARE_TEXT(readFile(path), richLevel);
        QVERIFY(m_document->isModified());
        run(*m_document, "save");
        COMPARE_TEXT(readFile(path), textOf(*m_document));
    }

private:
    static std::string oddlySpelled()
    {
        return worldWith(boxText) + R"({
"classname" "light"
"light" "300.0"
"origin" "1.50 2 3"
}
{
"classname" "info_player_start"
"origin" "+8 8.0 8"
}
)";
    }

    std::size_t steps() const { return m_document->history().tree().size(); }

    Folder m_folder;
    StepMerger::Clock::time_point m_now;
    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(DocumentTest)
#include "tst_Document.moc"
