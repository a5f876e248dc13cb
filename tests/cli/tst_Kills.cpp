#include "cli/Cli.h"
#include "storage/Recovery.h"
#include "support/Levels.h"
#include "support/Numbers.h"
#include "support/Suites.h"

#include <QElapsedTimer>

#include <random>

namespace brushback {

class KillsTest : public QObject {
    Q_OBJECT

private slots:
    /// BRUSHBACK_KILLS asks for a longer run.
    void noEndedStepIsLostAndNoFileDamaged()
    {
        const Folder folder;
        const auto map = folder.put("level.map", readFile(BRUSHBACK_SOURCE "/resources/sample.map"));
        const MapOptions options{.limits = {.diskCap = {200'000}}, .journalFolder = JournalFolder::defaultPath()};
        QCOMPARE((Cli{{"run", argument(map)}, "set count 0"}.status), 0);
        std::mt19937 random{7};
        int count = 0;
        for (int kill = std::max(30, qEnvironmentVariableIntValue("BRUSHBACK_KILLS")); kill > 0; --kill) {
            // Each step moves everything and counts itself, and the small cap makes the journal trim all the time.
            QByteArray script = "recover\n";
            for (int step = count + 1; step <= count + 300; ++step) {
                script += QString{"begin Step\nselect all\nmove %1 0 0\nselect none\nset count %2\nend\necho %2\n%3"}
                              .arg(step % 2 == 0 ? 1 : -1)
                              .arg(step)
                              .arg(step % 9 == 0 ? "save\n" : "")
                              .toUtf8();
            }
            LiveCli cli{{argument(map), "--disk-cap", "200000"}};
            cli.process().write(script);
            QVERIFY(cli.process().waitForBytesWritten());
            if (kill % 8 != 0) { // the others die while they open
                QVERIFY(cli.process().waitForReadyRead());
            }
            QTest::qSleep(static_cast<int>(random() % (kill % 8 != 0 ? 120 : 12)) + 1);
            cli.kill();
            QCOMPARE(cli.errors(), "");
            const auto acknowledged =
                std::max(count, QString{cli.process().readAll()}.trimmed().section('\n', -1).toInt());
            QTest::qSleep(acknowledged == count ? 250 : 0); // until a lock file that was left empty counts as stale

            const auto document = openDocument(map, options);
            QVERIFY(document->takeNotices().empty());
            QVERIFY(textOf(*document) == readFile(map));
            QVERIFY(document->history().undoStep().value_or(StepInfo{}).kind != StepKind::Outside);
            run(*document, "recover");
            count = static_cast<int>(*parseNumber(*document->scene().value(NodeId{1}, "count")));
            QVERIFY2(count == acknowledged || count == acknowledged + 1,
                     qPrintable(QString{"%1, not %2"}.arg(count).arg(acknowledged)));
            for (const auto& step : document->history().steps()) {
                QVERIFY(document->sceneAt(step.id).value(NodeId{1}, "count"));
            }
        }
        QVERIFY(count > 300);
    }

    void anUntitledLevelIsRecovered()
    {
        LiveCli{{}}.run("box 0 0 0 8 8 8\nduplicate");
        const Cli cli{{"run"}, "recover\nundo\nstats"};
        QCOMPARE(cli.errors, "");
        QCOMPARE(cli.json()["brushes"], 1);
        QCOMPARE(cli.json()["modified"], true);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(KillsTest)
#include "tst_Kills.moc"
