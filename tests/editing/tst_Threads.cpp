#include "edit/TextureUse.h"
#include "storage/Opening.h"
#include "support/Heartbeat.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <future>

namespace brushback {

/// Levels that are large enough for work to be shared out, as ThreadSanitizer needs.
class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsCheckedOnAnotherThreadWhileItIsEdited()
    {
        const Folder folder;
        const auto text = worldWith(manyBoxes());
        const auto document = openDocument(folder.put("a.map", text), {.journalFolder = folder / "journals"});
        auto check = std::async(std::launch::async, [tree = document->tree(), textures = document->textures()] {
            return findProblems(tree).size() + findTextureProblems(tree, *textures).size();
        });
        int beats = 0;
        const Heartbeat heartbeat{[&] { ++beats; }};
        run(*document,
            "select all\nrotate z 30\nface fit 1 1\nfilter sky on\nselect texture wall\nduplicate\nsave\nundo 3");
        QCOMPARE(check.get(), 2U);
        QVERIFY(textOf(*document) == text && hasFreshIndexes(*document) && beats > 10);
    }

    void shapesThatOnlyLookLikeShapesAreNotTakenForThem()
    {
        const auto decoys = "/*\n" + boxText + "*/\n\"a\" \"\n{\n( 1 2 3 )\n\"\n";
        const auto text = worldWith(manyBoxes() + decoys + manyBoxes());
        const auto document = documentOf(text);
        QCOMPARE(document->tree().count(NodeKind::Brush), 6000U);
        QVERIFY(textOf(*document) == text);
        VERIFY_CONTAINS(failureOf([&] { readMap(worldWith(manyBoxes() + "{\n( 1 x\n" + manyBoxes())); }),
                        "line 24004: expected a number");
    }

private:
    static std::string manyBoxes() { return QByteArray::fromStdString(boxText).repeated(3000).toStdString(); }
};

} // namespace brushback

BRUSHBACK_SUITE(ThreadsTest)
#include "tst_Threads.moc"
