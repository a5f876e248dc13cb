#include "history/History.h"
#include "history/Snapshots.h"
#include "support/Suites.h"

#include <random>

namespace brushback {
namespace {

void write(History& history, RecordKey key, std::string_view record, std::string_view name = "Write")
{
    history.undoStart(name, "before");
    auto table = history.table();
    table.set(key, record);
    history.undoEnd(table, "the view after");
}

Table filledTable(RecordKey count)
{
    Table table;
    for (RecordKey key = 0; key < count; ++key) {
        table.set(key, "record " + std::to_string(key));
    }
    return table;
}

std::string noise(std::mt19937& random, std::size_t size)
{
    std::string bytes(size, 0);
    std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
    return bytes;
}

std::map<RecordKey, std::string> contentOf(const Table& table)
{
    std::map<RecordKey, std::string> content;
    forEachDifference(
        {}, table, [&](RecordKey key, auto, std::string_view record) { return content.emplace(key, record).second; });
    return content;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void copiesOfATableAreIndependent()
    {
        const auto original = filledTable(1000);
        auto copy = original;
        copy.set(500, "changed");
        copy.set(7, "");
        copy.set(4'000'000'000, "far");
        COMPARE_TEXT(original.get(500), "record 500");
        COMPARE_TEXT(original.get(4'000'000'000), "");
        std::vector<RecordKey> differing;
        forEachDifference(original, copy, [&](RecordKey key, auto, auto) { return differing.push_back(key), true; });
        QCOMPARE(differing, (std::vector<RecordKey>{7, 500, 4'000'000'000}));
    }

    void equalContentHasOneRoot()
    {
        ChunkStore store;
        auto table = filledTable(100);
        const auto root = takeSnapshot(store, table);
        const auto chunks = store.chunkCount();
        table.set(1'000'000, "comes and goes");
        table.set(1'000'000, "");
        QCOMPARE(takeSnapshot(store, table), root);
        QCOMPARE(takeSnapshot(store, filledTable(100)), root);
        QCOMPARE(store.chunkCount(), chunks);
    }

    void aStepStoresOnlyItsPath()
    {
        History history{filledTable(200'000)};
        const auto chunks = history.store().chunkCount();
        write(history, 123'456, "new");
        const std::size_t pathAndViewState = history.table().root().level + 2;
        QCOMPARE(history.store().chunkCount() - chunks, pathAndViewState);
    }

    void undoAndRedoGiveTheViewState()
    {
        History history{Table{}};
        write(history, 1, "one");
        COMPARE_TEXT(history.performUndo(), "before");
        COMPARE_TEXT(history.table().get(1), "");
        COMPARE_TEXT(history.performRedo(), "the view after");
        COMPARE_TEXT(history.table().get(1), "one");
        QCOMPARE(failureOf([&] { history.performUndo(2); }), "only 1 step to undo");
        QCOMPARE(failureOf([&] { history.performRedo(); }), "nothing to redo");
    }

    void nestedBlocksMakeOneStep()
    {
        History history{Table{}};
        history.undoStart("Outer");
        history.undoStart("Inner");
        QVERIFY(!history.undoEnd(filledTable(1)));
        VERIFY_CONTAINS(failureOf([&] { history.performUndo(); }), "\"Outer\" is still open");
        QVERIFY(history.undoEnd(filledTable(2)));
        QCOMPARE(history.tree().size(), 1U);
        COMPARE_TEXT(history.undoStep()->name, "Outer");
    }

    void cancellingAnInnerBlockCancelsAll()
    {
        History history{Table{}};
        history.undoStart("Outer", "view");
        history.undoStart("Inner");
        COMPARE_TEXT(history.undoCancel(), "view");
        QCOMPARE(failureOf([&] { history.undoEnd(filledTable(1)); }), "there is no open block to end");
        QVERIFY(contentOf(history.table()).empty());
    }

    void nestingHasALimit()
    {
        History history{Table{}};
        for (std::size_t depth = 0; depth < History::deepestNesting; ++depth) {
            history.undoStart("Deep");
        }
        VERIFY_CONTAINS(failureOf([&] { history.undoStart("Deeper"); }), "1000 deep");
    }

    void aBlockThatChangesNothingKeepsRedo()
    {
        History history{filledTable(10)};
        write(history, 1, "one");
        history.performUndo();
        write(history, 2, "record 2");
        QCOMPARE(history.redoStep()->id, StepId{1});
    }

    void anEditAfterUndoStartsABranch()
    {
        History history{Table{}};
        write(history, 1, "trunk");
        write(history, 2, "abandoned");
        write(history, 3, "abandoned too");
        history.performUndo(2);
        write(history, 2, "branch");
        QVERIFY(!history.redoStep());
        history.performUndo(2);
        QCOMPARE(history.tree().redoDepth(history.current()), 2U);

        history.jumpTo(StepId{3});
        COMPARE_TEXT(history.table().get(2), "abandoned");
        history.jumpTo(StepId::Start);
        history.performRedo(3);
        QCOMPARE(history.current(), StepId{3});
        QCOMPARE(history.tree().undoDepth(StepId{4}), 2U);
    }

    void mergedStepsThatCancelOutLeaveNone()
    {
        History history{filledTable(10)};
        write(history, 1, "a");
        write(history, 1, "b");
        history.mergeNewestSteps("Both");
        COMPARE_TEXT(history.undoStep()->name, "Both");
        write(history, 1, "record 1");
        history.mergeNewestSteps("None");
        QCOMPARE(history.tree().size(), 0U);
        QCOMPARE(history.current(), StepId::Start);
    }

    void theStepLimitDropsTheOldest()
    {
        History history{Table{}};
        for (RecordKey key = 0; key < 10; ++key) {
            write(history, key, "x");
        }
        QVERIFY(history.wouldLoseSteps({.mostSteps = 9}));
        QVERIFY(!history.wouldLoseSteps({.mostSteps = 10}));
        history.setLimits({.mostSteps = 3});
        history.performUndo(3);
        QVERIFY(!history.undoStep());
        QCOMPARE(contentOf(history.table()).size(), 7U);
    }

    void aStepLargerThanTheCapStaysUndoable()
    {
        std::mt19937 random{1};
        const auto large = noise(random, 100'000);
        History history{Table{}, {ByteCount{2000}}};
        write(history, 0, large);
        write(history, 0, "small");
        QCOMPARE(history.tree().size(), 1U);
        history.performUndo();
        QVERIFY(history.table().get(0) == large);
    }

    void theCapHoldsAndEveryHeldStepIsExact()
    {
        const HistoryLimits limits{ByteCount{60'000}};
        std::mt19937 random{2};
        History history{filledTable(3000), limits};
        std::map<StepId, Table> expected{{StepId::Start, history.table()}};
        for (int round = 0; round < 4000; ++round) {
            const auto key = static_cast<RecordKey>(random() % (round % 50 == 0 ? 500'000 : 3000));
            write(history, key, noise(random, random() % (round % 97 == 0 ? 20'000 : 60)));
            expected[history.current()] = history.table();
            QVERIFY(history.memoryUsed() <= limits.memoryCap || history.tree().size() == 1);
            if (round % 7 == 0) {
                const auto used = history.memoryUsed();
                history.performUndo(1 + random() % history.tree().undoDepth(history.current()) / 8);
                QCOMPARE(history.memoryUsed(), used);
            }
        }
        QVERIFY(history.tree().size() > 20 && history.tree().size() < 1000);
        for (const auto& step : history.steps()) {
            history.jumpTo(step.id);
            QVERIFY(contentOf(history.table()) == contentOf(expected.at(step.id)));
        }

        // Eviction frees all that only the evicted steps used.
        History fresh{history.table()};
        history.setLimits({.mostSteps = 1});
        write(history, 5, "last");
        write(fresh, 5, "last");
        QCOMPARE(history.store().chunkCount(), fresh.store().chunkCount());
    }
};

} // namespace brushback

BRUSHBACK_SUITE(HistoryTest)
#include "tst_History.moc"

#include <algorithm>
