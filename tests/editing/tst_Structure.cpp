#include "edit/Problems.h"
#include "edit/Selecting.h"
#include "edit/Structure.h"
#include "support/Levels.h"
#include "support/Suites.h"

namespace brushback {

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_document = documentOf(richLevel); }
    void cleanup() { QVERIFY(survivesSaving(*m_document)); }

    void anEntityComesBackWithItsKeysAndBrushes()
    {
        run(*m_document, "select id 2 4\ntie func_wall\nset wait 3\nuntie");
        QVERIFY(!m_document->scene().contains(NodeId{15}));
        run(*m_document, "undo\ngroup Walls");
        QCOMPARE(m_document->tree().sortedChildren(NodeId{15}), (NodeIds{NodeId{2}, NodeId{4}}));
        COMPARE_TEXT(value(15, "wait") + value(15, "_tb_group") + value(16, "_tb_id"), "344");
        run(*m_document, "ungroup\nundo 4");
        COMPARE_TEXT(textOf(*m_document), richLevel);
    }

    void renamingAKeyNeverWipesAnother()
    {
        run(*m_document, "select id 5\nset spare 1");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "rename spare target"); }), "already");
        run(*m_document, "rename spare wait\nselect id 5 6\nflag spawnflags 4 on\nset target both\nundo");
        COMPARE_TEXT(value(5, "target") + value(5, "wait") + value(6, "spawnflags") + value(6, "target"), "gate14");
    }

    void layersComeBackBeforeTheirBrushes()
    {
        run(*m_document, "layer Cellar\nbox 0 0 0 8 8 8");
        QCOMPARE(m_document->scene().parent(NodeId{16}), NodeId{15});
        run(*m_document, "delete\nselect id 15\ndelete");
        QCOMPARE(activeLayerOf(m_document->tree()), NodeId{1});
        run(*m_document, "undo");
        QVERIFY(m_document->scene().contains(NodeId{15}) && !m_document->scene().contains(NodeId{16}));
        run(*m_document, "undo");
        QCOMPARE(m_document->scene().parent(NodeId{16}), NodeId{15});
    }

    void theActiveLayerSurvivesSavingAndNothingGoesIntoAHiddenOne()
    {
        run(*m_document, "set _tb_layer_hidden 1\nset _tb_layer_locked 1");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "box 0 0 0 8 8 8"); }), "\"Default Layer\", which is hidden");
        run(*m_document, "activate 9");
        m_document = documentOf(textOf(*m_document));
        run(*m_document, "entity light 0 0 0");
        COMPARE_TEXT(value(15, "_tb_layer"), "1");
    }

    void reparentsAndReorders()
    {
        run(*m_document, "select id 8\nreparent 6 before 7");
        QCOMPARE(m_document->tree().sortedChildren(NodeId{6}), (NodeIds{NodeId{8}, NodeId{7}}));
        run(*m_document, "select id 5\nreparent 13 before 14");
        QCOMPARE(m_document->tree().sortedChildren(NodeId{13}), (NodeIds{NodeId{5}, NodeId{14}}));
        for (const auto* line : {"select id 11\nreparent 11", "select id 11\nreparent 13"}) {
            VERIFY_CONTAINS(failureOf([&] { run(*m_document, line); }), "into itself");
        }
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "select id 2\nreparent 5"); }),
                        "a brush cannot go into that entity");
        const auto before = deepCopy(m_document->scene());
        run(*m_document, "select id 9\ndelete\nundo");
        QVERIFY(deepCopy(m_document->scene()) == before);
    }

    void hiddenAndLockedObjectsAreSafeAndHidingIsNoStep()
    {
        run(*m_document,
            "set a 1\nundo\nselect id 7 5\nhide\nselect id 12\nlock\nredo\nselect all\nmove 8 0 0\nset b 1\ndelete");
        QCOMPARE(m_document->tree().fileOrder(),
                 (NodeIds{NodeId{1}, NodeId{5}, NodeId{6}, NodeId{7}, NodeId{9}, NodeId{11}, NodeId{12}}));
        COMPARE_TEXT(value(5, "origin") + value(5, "b"), "8 16 24");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "select id 5\nmove 8 0 0"); }), "hidden or locked");
        run(*m_document, "undo 3");
        QVERIFY(!isVisible(*m_document, NodeId{5}));
        run(*m_document, "show");
        QVERIFY(isVisible(*m_document, NodeId{5}));
    }

    void anOpenGroupTakesClicksAndNewObjects()
    {
        QCOMPARE(clickTarget(*m_document, NodeId{14}), NodeId{11});
        run(*m_document, "select id 11\nopen\nbox 0 0 0 8 8 8\nselect all");
        QCOMPARE(clickTarget(*m_document, NodeId{14}), NodeId{13});
        QCOMPARE(m_document->selection().nodes(), (NodeIds{NodeId{12}, NodeId{13}, NodeId{15}}));
        QVERIFY(!isSelectable(*m_document, NodeId{2}));
    }

    void copiesGetFreshNamesOnlyWhereBothEndsAreCopied()
    {
        run(*m_document, "select id 5\nduplicate\nselect id 5 6\nduplicate\nduplicate");
        COMPARE_TEXT(value(15, "target") + value(16, "target") + value(17, "targetname") + value(20, "target"),
                     "gategate2gate2gate3");
    }

    void linkingInsideALinkedGroupReachesEveryCopy()
    {
        m_document = documentOf(worldWith(boxText));
        run(*m_document, "select id 2\ngroup outer\nlink\nmove 256 0 0\nselect id 2\ngroup inner\nlink");
        QCOMPARE(m_document->tree().count(NodeKind::Brush), 4U);
        run(*m_document, "select id 2\nduplicate");
        QCOMPARE(m_document->tree().count(NodeKind::Brush), 8U);
    }

    void anOutdatedCopyComesBackUnlinked()
    {
        m_document = documentOf(worldWith(boxText + boxText));
        run(*m_document, "select id 2 3\ngroup g\nlink\ndelete\nrevert 3\nselect id 3\ndelete");
        QCOMPARE(m_document->tree().count(NodeKind::Brush), 2U);
        run(*m_document, "goto 3\nselect id 2\ndelete\nrevert 3\nselect id 6\nmove 0 0 8");
        QCOMPARE(m_document->tree().count(NodeKind::Brush), 3U);
        QVERIFY(m_document->scene().contains(NodeId{3}));
    }

    void aLinkedLightGainsNoAngle()
    {
        m_document = documentOf(worldWith(""));
        run(*m_document, "entity light 0 0 0\ngroup g\nlink\nrotate z 90");
        // As another editor would have saved it.
        m_document =
            documentOf(QByteArray::fromStdString(textOf(*m_document)).replace("\"angle\"", "\"style\"").toStdString());
        run(*m_document, "select id 3\nset light 200");
        COMPARE_TEXT(value(5, "light") + value(5, "angle"), "200");
    }

    void linkedCopiesFollowEachOther()
    {
        run(*m_document, "select id 2 5\ngroup Lamp\nlink\nmove 100 0 0\nrotate z 90\nselect id 17\nset "
                         "_tb_protected_properties style\nset style 2");
        const auto copy = [&] { return m_document->tree().sortedChildren(NodeId{18}); };
        COMPARE_TEXT(value(18, "_tb_transformation"), "0 -1 0 148 1 0 0 -16 0 0 1 0 0 0 0 1");
        run(*m_document, "select id 5\nbegin Edit\nset style 5\nset light 9\nmove 0 4 0\nend");
        COMPARE_TEXT(value(17, "style") + value(17, "light") + " " + value(17, "origin"), "29 128 -8 24");
        run(*m_document, "select id 2\nduplicate\nmove 0 0 64");
        QCOMPARE(boundsOf(m_document->scene().shape(copy().at(1))), (Box{{116, -16, 64}, {148, 48, 80}}));
        run(*m_document, "select id 16\ndelete");
        QVERIFY(!m_document->scene().contains(NodeId{2}));
        run(*m_document, "revert 10");
        QVERIFY(m_document->scene().contains(NodeId{2}) && copy().size() == 3);
    }

    void problemsAreFoundAndFixed()
    {
        m_document = documentOf(
            richLevel + "{\n\"classname\" \"func_wall\"\n}\n{\n\"classname\" \"novelty\"\n\"target2\" \"nobody\"\n}\n");
        const auto messages = [&] {
            std::string all;
            std::ranges::for_each(findProblems(m_document->tree()),
                                  [&](const Problem& problem) { all += problem.message + "; "; });
            return all;
        };
        COMPARE_TEXT(messages(), "invalid brush: its faces do not close it; this func_wall has no brushes; unknown "
                                 "class novelty; the target \"nobody\" names nothing; ");
        run(*m_document, "select id 3 15 16\nfix");
        COMPARE_TEXT(messages(), "unknown class novelty; ");
    }

private:
    std::string value(std::uint32_t id, std::string_view key) const
    {
        return std::string{m_document->scene().value(NodeId{id}, key).value_or("")};
    }

    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(StructureTest)
#include "tst_Structure.moc"

#include <algorithm>
