#include "cli/Cli.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <QJsonArray>

namespace brushback {

class PastCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void logDiffAndCheckoutReadAJournalThatIsInUse()
    {
        const auto map = argument(m_folder.put("level.map", richLevel));
        LiveCli editor{{map}};
        editor.run("select id 5\nset light 1\ncheckpoint Lit\nsave\nundo\nselect id 2\ndelete\nbox 0 0 0 8 8 8");

        const Cli log{{"log", map, "--json"}};
        QCOMPARE(log.output.count('\n'), 3);
        QVERIFY(log.json()["saved"].toBool() && log.json()["checkpoints"] == QJsonArray{"Lit"});
        QCOMPARE(log.json(1)["parent"], 0);
        VERIFY_CONTAINS((Cli{{"log", map}}.output), "Delete (after 0)\n");
        QCOMPARE((Cli{{"diff", map, "Lit", "3"}}.output),
                 "added brush 15\nremoved brush 2\nchanged light 5\n    light: removed, was \"1\"\n");
        QCOMPARE((Cli{{"diff", map, "1", "3", "--json"}}.json(1)),
                 (QJsonObject{{"change", "removed"}, {"id", 2}, {"kind", "brush"}, {"details", QJsonArray{}}}));
        QCOMPARE((Cli{{"checkout", map, "0", "--output", argument(m_folder / "old.map")}}.status), 0);
        COMPARE_TEXT(readFile(m_folder / "old.map"), richLevel);
        QCOMPARE((Cli{{"diff", map, "0", "9"}}.errors), "there is no step 9 in the journal\n");
    }

    void diffOfTwoFilesMatchesTheirObjects()
    {
        const auto document = documentOf(richLevel);
        run(*document, "select id 2\ndelete\nselect id 6\nmove 0 0 32");
        const Cli diff{
            {"diff", argument(m_folder.put("a.map", richLevel)), argument(m_folder.put("b.map", textOf(*document)))}};
        QCOMPARE(diff.output, "removed brush 2, line 7\nchanged brush 7, line 33\n    moved by 0 0 32\nchanged brush "
                              "8, line 41\n    moved by 0 0 32\n");
        QCOMPARE(diff.status, 0);
    }

    void noJournalLeavesNone()
    {
        const auto map = argument(m_folder.put("private.map", worldWith("")));
        QCOMPARE((Cli{{"run", map, "--no-journal"}, "set a 1"}.status), 0);
        QCOMPARE((Cli{{"log", map}}.errors), map + " has no journal\n");
    }

private:
    Folder m_folder;
};

} // namespace brushback

BRUSHBACK_SUITE(PastCommandsTest)
#include "tst_PastCommands.moc"
