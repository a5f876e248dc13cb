#include "cli/Cli.h"
#include "support/Levels.h"
#include "support/Suites.h"

namespace brushback {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatAScriptMakes()
    {
        const Cli cli{{"run", "--no-journal"},
                      "// a comment\n\nbox 0 0 0 64 32 16\nentity light 1 2 3\nset \"a b\" \\n\xE9\n"
                      "list brushes\nlist selection\necho \"two  words\" more"};
        QCOMPARE(cli.errors, "");
        QCOMPARE(
            cli.output,
            R"({"id":2,"kind":"brush","max":[64,32,16],"min":[0,0,0],"parent":1,"valid":true,"volume":32768})"
            "\n"
            R"({"id":3,"keys":[["classname","light"],["origin","1 2 3"],["a b","\\né"]],"kind":"entity","max":[9,10,11],"min":[-7,-6,-5],"parent":1})"
            "\n"
            "two  words more\n");
    }

    void statsFollowTheHistory()
    {
        const Cli cli{
            {"run", "--memory-cap", "64MiB"},
            "box 0 0 0 8 8 8\nmove 8 0 0\nmove 8 0 0\nbegin \"My step\"\nduplicate\nend\nundo\nstats\nhistory"};
        auto stats = cli.json();
        QVERIFY(stats.take("history_bytes").toInt() > 0);
        QCOMPARE(stats, (QJsonObject{{"brushes", 1},
                                     {"step", 3},
                                     {"undo_steps", 3},
                                     {"redo_steps", 1},
                                     {"undo_name", "Move"},
                                     {"redo_name", "My step"},
                                     {"modified", true}}));
        QCOMPARE(cli.output.section('\n', 1), "  1 Create New Box\n  2 Move\n* 3 Move\n  4 My step\n");
    }

    void aFailureEndsTheRunUnlessToldToGoOn()
    {
        const QByteArray script = "echo one\nundo\necho two";
        const Cli stopped{{"run"}, script};
        QCOMPARE(stopped.status, 1);
        QCOMPARE(stopped.output, "one\n");
        QCOMPARE(stopped.errors, "line 2: nothing to undo\n");
        const Cli continued{{"run", "--keep-going"}, script};
        QCOMPARE(continued.status, 1);
        QCOMPARE(continued.output, "one\ntwo\n");
        QCOMPARE((Cli{{"run"}, "echo\nbegin A\nbegin B\nend"}.errors),
                 "line 2: this block has no end, so it was cancelled\n");
    }

    void aScriptFromWindowsRuns()
    {
        const auto script = m_folder.put("script.txt", "\xEF\xBB\xBF"
                                                       "echo one\r\n\techo \"two\"\r\n\x1A");
        const Cli cli{{"run", "--script", argument(script)}};
        QCOMPARE(cli.output, "one\ntwo\n");
        QCOMPARE(cli.status, 0);
    }

    void answersThroughAPipeAtOnce()
    {
        QProcess process;
        process.start(BRUSHBACK_CLI, {"run"});
        process.write("echo ping\n");
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(process.readAll(), "ping\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void savesUnderAnyName()
    {
        const auto path = m_folder.put("mapa ñ 地図.MAP", richLevel);
        QCOMPARE(
            (Cli{{"run", argument(path)}, "set a b\nsave\nundo\nexport \"" + argument(path).toUtf8() + "2\""}.status),
            0);
        QVERIFY(readFile(path).find("\"a\" \"b\"") != std::string::npos);
        COMPARE_TEXT(readFile(path.string() + "2"), richLevel);
    }

    void checkReportsCountsAndProblems()
    {
        const Cli sound{{"check", BRUSHBACK_SOURCE "/resources/sample.map"}};
        QCOMPARE(sound.status, 0);
        const auto flawed = argument(m_folder.put("flawed.map", richLevel));
        const auto broken = argument(m_folder.put("broken.map", "{\n?"));
        const Cli cli{{"check", broken, flawed}};
        QCOMPARE(cli.status, 1);
        QCOMPARE(cli.errors, broken + ": line 2: expected a key, a brush or '}', found '?'\n");
        QCOMPARE(cli.output, flawed + ": 7 entities, 6 brushes, 31 faces, 1 patch\n" + flawed +
                                 ": line 16: invalid brush: its faces do not close it\n");
    }

    void theManualsFirstLevelCanBeBuilt()
    {
        const Folder folder;
        const auto page = QString::fromStdString(readFile(BRUSHBACK_SOURCE "/docs/first-level.md"));
        const auto script = page.section("```text\n", 1).section("```", 0, 0);
        QCOMPARE(Cli({"run"}, (script + "save " + argument(folder / "a.map")).toUtf8()).errors, "");
        VERIFY_CONTAINS(Cli({"check", argument(folder / "a.map")}).output, "3 entities, 19 brushes");
    }

    void theManualListsEveryCommand()
    {
        VERIFY_CONTAINS(QString::fromStdString(readFile(BRUSHBACK_SOURCE "/docs/commands.md")),
                        (Cli{{"run"}, "help"}.output));
    }

private:
    Folder m_folder;
};

} // namespace brushback

BRUSHBACK_SUITE(CommandLineTest)
#include "tst_CommandLine.moc"
