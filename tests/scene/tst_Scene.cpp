#include "scene/Encoding.h"
#include "support/Levels.h"
#include "support/Suites.h"

namespace brushback {

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void numbersKeepEveryBit()
    {
        for (const double value : {-0.0, 0.1, 6.123233995736766e-17, -1e300, 999'999'999'999'999.0, 1e15, -7.0}) {
            auto brush = makeBox({Vec3{0}, Vec3{8}}, {FaceSyntax::Valve, 3, "name"});
            std::get<PlanePoints>(brush.faces[2].definition)[1].y = value;
            const auto decoded = std::get<Brush>(decodeShape(NodeKind::Brush, encode(Shape{brush})));
            QVERIFY(decoded == brush);
            QCOMPARE(std::signbit(std::get<PlanePoints>(decoded.faces[2].definition)[1].y), std::signbit(value));
        }
    }

    void aRecordCutShortIsAFailure()
    {
        const auto record = encode(Shape{makeBox({Vec3{0}, Vec3{8}}, {})});
        for (std::size_t size = 0; size < record.size(); ++size) {
            VERIFY_CONTAINS(failureOf([&] { decodeShape(NodeKind::Brush, record.substr(0, size)); }), "damaged");
        }
    }

    void aChangeSetNamesWhatDiffers()
    {
        const auto document = documentOf(richLevel);
        const auto before = document->scene();
        run(*document, "select id 2\nmove 8 0 0\nselect id 5\nset light 1\nselect id 7\ndelete\nbox 0 0 0 8 8 8");
        const auto changes = changesBetween(before, document->scene());
        QCOMPARE(changes.added, NodeIds{NodeId{15}});
        QCOMPARE(changes.removed, NodeIds{NodeId{7}});
        QCOMPARE(changes.changed, (NodeIds{NodeId{2}, NodeId{5}}));
        QCOMPARE(changes.reshaped, NodeIds{NodeId{5}});
    }

    void selectionsEncodeAsRuns()
    {
        NodeIds many(100'000);
        std::ranges::generate(many, [next = 0U]() mutable { return NodeId{++next}; });
        QVERIFY(Selection{many}.encode().size() <= 4);
        const auto gappy = Selection{many}.without({NodeId{1}, NodeId{77}}).with({NodeId{5'000'000}});
        QCOMPARE(Selection::decode(gappy.encode()), gappy);
    }

    void pickingFollowsEditsAndUndo()
    {
        const auto document = documentOf(worldWith(boxText));
        const auto pickedAt = [&](double x) {
            const auto picks = document->spatialIndex().pick({{x, 8, 1000}});
            return picks.empty() ? 0 : number(picks.front().node);
        };
        QCOMPARE(pickedAt(8), 2U);
        run(*document, "select all\nmove 5000 0 0\nentity light 5008 8 100");
        QCOMPARE(pickedAt(8), 0U);
        QCOMPARE(pickedAt(5008), 3U);
        QCOMPARE(pickedAt(5040), 2U);
        run(*document, "undo 2");
        QCOMPARE(pickedAt(8), 2U);
        QCOMPARE(pickedAt(5008), 0U);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(SceneTest)
#include "tst_Scene.moc"

#include <algorithm>
