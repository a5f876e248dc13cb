#include "history/History.h"
#include "history/journal/JournalLink.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <random>

namespace brushback {

class TrimmingTest : public QObject {
    Q_OBJECT

private slots:
    /// Few values and little memory make the journal hold chunks twice, and jumps teach memory the doomed copies.
    void stepsGoOnWhileATrimIsSpreadOverThem()
    {
        const Folder folder;
        const auto file = folder / "journal.sqlite";
        const HistoryLimits limits{.mostSteps = 8, .diskCap = ByteCount::mebibytes(1)};
        auto owned = std::make_unique<Journal>(file, Database::Access::ReadWrite);
        auto& journal = *owned;
        History history{Table{}, limits};
        history.startJournal(std::move(owned));

        std::mt19937 random{1};
        std::map<StepId, Table> expected;
        for (int trims = 0, stepsInTrim = 0; trims < 4;) {
            const auto newest = history.current();
            if (newest > StepId::Start && stepsInTrim == 0 && random() % 16 == 0) {
                history.jumpTo(history.tree().runs().begin()->first);
                history.jumpTo(newest);
            }
            history.undoStart("Write");
            auto table = history.table();
            const auto key = static_cast<RecordKey>(1 + random() % 128);
            table.set(key * 64, fmt::format("{} {}", key, random() % 2));
            table.set(0, std::to_string(random()));
            history.undoEnd(table);
            expected[history.current()] = table;

            QCOMPARE(history.journalTrouble(), nullptr);
            QVERIFY(journal.size().value < limits.diskCap.value / 8 * 7);
            const auto wasInTrim = std::exchange(stepsInTrim, journal.trimmer().isAtWork() ? stepsInTrim + 1 : 0);
            // However slow the machine, the trim's thread gets its time before steps can fill the journal.
            std::this_thread::sleep_for(std::chrono::microseconds{20 * stepsInTrim * stepsInTrim});
            if (wasInTrim > 0 && stepsInTrim == 0) {
                ++trims;
                QVERIFY(wasInTrim > 1 && journal.size().value < limits.diskCap.value / 4 * 3);
                Journal reader{file, Database::Access::ReadOnly};
                QVERIFY(reader.steps().size() == history.tree().size() && history.tree().size() > 1000);
                for (Table last; const auto& step : reader.steps()) {
                    last = reader.tableAt(step.id, last);
                    QVERIFY(forEachDifference(last, expected.at(step.id), [](auto...) { return false; }));
                }
            }
        }
    }

    void aVisitToTheOldestStepsHoldsTheCutBack()
    {
        NearlyFull full;
        const auto newest = full.history.current();
        for (int visit = 0; visit < 20; ++visit) {
            full.history.jumpTo(StepId{1});
            full.history.performRedo();
            QTest::qSleep(10);
        }
        QCOMPARE(full.history.tree().redoDepth(StepId{2}), number(newest) - 2);
    }

    void stepsThatCancelOutLeadBackToAStateThatWasCut()
    {
        NearlyFull full;
        auto& history = full.history;
        history.jumpTo(StepId{1});
        const auto start = history.table();
        full.write("there");
        history.setLimits({.diskCap = {200'000}});
        history.undoStart("Back");
        history.undoEnd(start);
        history.mergeNewestSteps("Nothing");
        QCOMPARE(history.current(), StepId{1});
        COMPARE_TEXT(Journal(full.file, Database::Access::ReadOnly).tableAt(StepId{1}).get(0), start.get(0));
    }

private:
    /// With a trim that has just begun.
    struct NearlyFull {
        NearlyFull()
        {
            auto owned = std::make_unique<Journal>(file, Database::Access::ReadWrite);
            auto& journal = *owned;
            history.startJournal(std::move(owned));
            for (int step = 0; step == 0 || !journal.trimmer().isAtWork(); ++step) {
                write(std::to_string(step));
            }
        }
        void write(const std::string& record)
        {
            history.undoStart("Write");
            auto table = history.table();
            table.set(0, record);
            history.undoEnd(table);
        }

        Folder folder;
        Path file = folder / "journal.sqlite";
        History history{Table{}, {.diskCap = {400'000}}};
    };
};

} // namespace brushback

BRUSHBACK_SUITE(TrimmingTest)
#include "tst_Trimming.moc"
