#include "commands/Arguments.h"
#include "commands/Command.h"
#include "storage/Opening.h"
#include "support/Faults.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <sstream>

namespace brushback {

/// Each allocation and each write of an action fails in turn.
class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void theDocumentIsAsBeforeOrAsAfter_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("isWrite");
        for (const auto* command : {"move 8 0 0", "duplicate", "group A", "undo", "undo 3", "redo", "save", "trim"}) {
            QTest::addRow("%s, out of memory", command) << command << false;
            QTest::addRow("%s, disk full", command) << command << true;
        }
    }
    void theDocumentIsAsBeforeOrAsAfter()
    {
        QFETCH(QString, command);
        QFETCH(bool, isWrite);
        const auto words = splitWords(command.toStdString());
        const auto act = [&](MapDocument& document) {
            std::ostringstream output;
            command == "trim" ? document.setLimits({smallCap, {}, ByteCount{1}}) : execute(document, words, output);
        };
        const Level unharmed;
        const auto before = stateOf(*unharmed.document);
        act(*unharmed.document);
        const auto after = stateOf(*unharmed.document);

        std::size_t number = 0;
        for (bool hasStruck = true; hasStruck; ++number) {
            Level level;
            auto& document = level.document;
            bool hasFailed = false;
            try {
                const Fault fault{isWrite ? Fault::Kind::JournalWrite : Fault::Kind::Allocation, number};
                act(*document);
                hasStruck = fault.hasStruck();
            } catch (const std::exception&) {
                hasFailed = true;
            }
            const auto where = QByteArray::number(qulonglong{number});
            const auto state = stateOf(*document);
            QVERIFY2(state == after || (hasFailed && state == before), where);
            QVERIFY2(!document->isInBlock() && hasFreshIndexes(*document), where);
            const auto onDisk = readFile(level.map);
            QVERIFY2(onDisk == (document->isModified() ? richLevel : state.first), where);

            // It goes on working, and the journal catches up.
            run(*document, "select id 2\nmove 0 0 1\nsave");
            const auto last = textOf(*document);
            document.reset();
            document = openDocument(level.map, level.options);
            QVERIFY2(document->takeNotices().empty() && textOf(*document) == last, where);
            run(*document, "undo");
            QVERIFY2(textOf(*document) == state.first, where);
            for (const auto& step : document->history().steps()) {
                document->jumpTo(step.id);
            }
        }
        QVERIFY(number > 1);
    }

    void aSaveThatStopsAtAnyByteLeavesTheOldFile()
    {
        const Folder folder;
        const auto document = openDocument(folder.put("a.map", worldWith(boxText)));
        run(*document, "set a b");
        for (std::size_t size = 0; size < textOf(*document).size(); ++size) {
            const FullDisk disk{size};
            QVERIFY(failureOf([&] { run(*document, "save"); }).contains("cannot write it"));
            QVERIFY(document->isModified() && readFile(folder / "a.map") == worldWith(boxText));
        }
    }

private:
    static constexpr ByteCount smallCap{5000};

    /// With steps to undo and to redo, some of them only in the journal.
    struct Level {
        Level() { run(*document, "select id 2 5\nrotate z 90\nset a b\nflip x\nmove 1 0 0\nrotate x 90\nundo"); }

        Folder folder;
        Path map = folder.put("a.map", richLevel);
        MapOptions options{.limits = {smallCap, 2}, .journalFolder = folder / "journals"};
        std::unique_ptr<MapDocument> document = openDocument(map, options);
    };

    static std::pair<std::string, StepId> stateOf(const MapDocument& document)
    {
        const bool isSound = document.scene().table().root().isKnownEqual(document.history().table().root()) &&
                             document.selection() == document.selection().existingIn(document.scene());
        return {isSound ? textOf(document) : "between", document.history().current()};
    }
};

} // namespace brushback

BRUSHBACK_SUITE(FaultsTest)
#include "tst_Faults.moc"
