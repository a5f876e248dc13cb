#include "copies/Instance.h"
#include "edit/Problems.h"
#include "scene/Bounds.h"
#include "support/Levels.h"
#include "support/OtherEditors.h"
#include "support/Suites.h"

#include <algorithm>

namespace brushback {

class PrefabsTest : public QObject {
    Q_OBJECT

private slots:
    /// A frame, a door, and a button that opens it; placed three times, the last one turned.
    void init()
    {
        m_folder.emplace();
        std::filesystem::create_directory(*m_folder / "parts");
        m_prefab = *m_folder / "parts/door.map";
        const auto maker = documentOf(worldWith(""));
        run(*maker,
            "box 0 0 0 128 16 8\nbox 0 0 8 64 16 128\ntie func_door\nset targetname door\nset speed 100\n"
            "box 96 0 48 112 8 64\ntie func_button\nset target door\nset killtarget outside\nselect all\nprefab save " +
                m_prefab.string());
        m_document = openDocument(m_folder->put("level.map", worldWith(boxText)));
        for (const auto* place : {" 0 0 0", " 0 256 0", " 0 512 0"}) {
            run(*m_document, "prefab place " + m_prefab.string() + place);
        }
        run(*m_document, "rotate z 90");
    }

    void instancesAreWrittenInFullWithNamesOfTheirOwn()
    {
        COMPARE_TEXT(value(instance(0), "_bb_prefab"), "parts/door.map");
        COMPARE_TEXT(value(child(1, 1), "targetname") + value(child(1, 3), "target") + value(child(1, 3), "killtarget"),
                     "door_p2door_p2outside");
        QVERIFY(overridesOf(m_document->tree(), instance(2)).empty());
        select(instance(0));
        run(*m_document, "duplicate\nprefab update");
        COMPARE_TEXT(value(child(3, 1), "targetname") + value(child(3, 3), "target"), "door_p4door_p4");
        QVERIFY(survivesSaving(*m_document));
    }

    void overridesSurviveSavingAndUpdating()
    {
        select(child(2, 1));
        run(*m_document, "set speed 7\nundo\nredo");
        select(child(2, 0));
        run(*m_document,
            "begin Both\nmove 0 0 -8\nselect id " + std::to_string(number(instance(2))) + "\nmove 32 0 0\nend");
        select(child(1, 3));
        run(*m_document, "delete");
        select(instance(0));
        run(*m_document, "open\nbox 0 0 -64 8 8 -32\nclose\nsave");
        const auto movedFrame = bounds(child(2, 0));

        changePrefab("select classname func_door\nset speed 300\nset lip 2\nselect id 2\nresize 1 0 0 64\nselect "
                     "classname func_button\nmove 0 0 16\nentity light 0 0 200");
        m_document = openDocument(*m_folder / "level.map");
        const auto saved = textOf(*m_document);
        const auto door = child(2, 1);
        run(*m_document, "prefab update");
        QCOMPARE(child(2, 1), door);
        COMPARE_TEXT(value(door, "speed") + value(door, "lip") + value(child(1, 1), "speed"), "72300");
        QCOMPARE(bounds(child(2, 0)), movedFrame);
        QCOMPARE(bounds(child(1, 0)).size().x, 192.0);
        QCOMPARE(bounds(child(2, 4)).min.z, 64.0);
        QCOMPARE(contentsOf(0).size(), 7U);
        QCOMPARE(contentsOf(1).size(), 4U);
        QCOMPARE(overridesOf(m_document->tree(), instance(2)).size(), 2U);
        QVERIFY(survivesSaving(*m_document));
        run(*m_document, "prefab update\nundo");
        COMPARE_TEXT(textOf(*m_document), saved);
    }

    void aMovedChildStillFollowsItsTexture()
    {
        select(child(0, 0));
        run(*m_document, "move 0 0 -8");
        writeFile(m_prefab, {QByteArray::fromStdString(readFile(m_prefab)).replace("default", "brick").toStdString()});
        run(*m_document, "prefab update");
        COMPARE_TEXT(m_document->scene().brush(child(0, 0)).faces[0].texture, "brick");
        QCOMPARE(bounds(child(0, 0)).min.z, -8.0);
    }

    void whatThePrefabLosesGoesUnlessItWasEdited()
    {
        select(child(0, 3));
        run(*m_document, "set wait 9\nselect none");
        changePrefab("select classname func_button\ndelete");
        run(*m_document, "prefab update");
        QCOMPARE(contentsOf(0).size(), 5U);
        QCOMPARE(contentsOf(1).size(), 3U);
    }

    void revertAndUnpack()
    {
        const auto before = textOf(*m_document);
        select(child(1, 1));
        run(*m_document, "set speed 7\nduplicate");
        select(instance(1));
        run(*m_document, "prefab revert");
        COMPARE_TEXT(textOf(*m_document), before);
        run(*m_document, "prefab unpack");
        QCOMPARE(m_document->scene().entity(m_document->selection().nodes().at(0)).keys.size(), 4U);
    }

    void applyWritesTheFileAndUndoLeavesIt()
    {
        select(child(0, 1));
        run(*m_document, "set speed 1");
        select(child(2, 1));
        run(*m_document, "set wait 5\nmove 0 0 8\nprefab apply");
        const auto file = readFile(m_prefab);
        QVERIFY(file.find("\"targetname\" \"door\"\n") != std::string::npos && file.find("_bb_") == std::string::npos);
        COMPARE_TEXT(value(child(0, 1), "wait") + value(child(0, 1), "speed"), "51");
        QCOMPARE(bounds(child(1, 2)), (Box{{0, 256, 16}, {64, 272, 136}}));
        QVERIFY(overridesOf(m_document->tree(), instance(2)).empty());
        run(*m_document, "undo");
        COMPARE_TEXT(readFile(m_prefab), file);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "prefab apply"); }), "update first");
    }

    void aLinkCannotMakeApplyWriteElsewhere()
    {
        const auto other = m_folder->put("other.map", richLevel);
        select(instance(0));
        run(*m_document, "set _bb_prefab other.map");
        QVERIFY(failureOf([&] { run(*m_document, "prefab apply"); }) != "no failure");
        COMPARE_TEXT(readFile(other), richLevel);
    }

    void aMissingFileLeavesInstancesWhole()
    {
        std::filesystem::remove(m_prefab);
        const auto before = textOf(*m_document);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "prefab update"); }), "door.map: cannot read it");
        COMPARE_TEXT(textOf(*m_document), before);
        const auto problems = findProblems(m_document->tree(), m_document->file().location());
        QCOMPARE(std::ranges::count(problems, "the prefab parts/door.map is missing", &Problem::message), 3);
    }

    void anInstanceInAPrefabIsAPlainGroupAndLinksFollowSaveAs()
    {
        run(*m_document, "save " + (*m_folder / "parts/level.map").string());
        COMPARE_TEXT(value(instance(0), "_bb_prefab"), "door.map");
        QVERIFY(!m_document->isModified());
        m_document = newDocument(dialectNamed("doom3"));
        run(*m_document, "prefab place " + (*m_folder / "parts/level.map").string() + " 0 0 0");
        QCOMPARE(std::ranges::count_if(m_document->tree().containers(),
                                       [&](NodeId id) { return isInstance(m_document->scene(), id); }),
                 1);
        QCOMPARE(m_document->tree().count(NodeKind::Group), 4U);
        QCOMPARE(syntaxOf(m_document->scene().brush(child(0, 0)).faces[0]), FaceSyntax::BrushDef3);
        QCOMPARE(bounds(child(0, 0)), (Box{Vec3{0}, {64, 32, 16}}));
    }

    void linksStillLeadToThePrefabAfterUndoingPastSaveAs()
    {
        m_folder->put("own.fgd", "@PointClass = lamp []\n");
        run(*m_document, "select none\nset _tb_def external:own.fgd\nsave " + (*m_folder / "parts/level.map").string() +
                             "\nundo\nprefab update");
        COMPARE_TEXT(value(instance(0), "_bb_prefab"), "parts/door.map");
        QVERIFY(m_document->tree().definitions()->find("lamp") != nullptr);
        for (const auto& problem : findProblems(m_document->tree(), m_document->file().location())) {
            QVERIFY2(!problem.message.ends_with("is missing"), problem.message.c_str());
        }
        run(*m_document, "save");
        COMPARE_TEXT(value(instance(0), "_bb_prefab"), "door.map");
    }

    void anOverrideStaysWithItsObjectWhenALikeOneGoesAndTheRestMove()
    {
        changePrefab("entity light 0 0 200\nentity light 64 0 200\nentity light 128 0 200");
        run(*m_document, "select none\nprefab update");
        const auto middle = child(2, 6);
        select(middle);
        run(*m_document, "set style 5\nselect none");
        changePrefab("select id 7\ndelete\nselect classname light\nmove 0 0 16");
        const auto before = m_document->scene().entity(middle).origin();
        run(*m_document, "prefab update");
        QCOMPARE(m_document->scene().entity(middle).origin(), (before + Vec3{0, 0, 16}));
        COMPARE_TEXT(value(middle, "style"), "5");
        QCOMPARE(contentsOf(2).size(), 7U);
    }

    void aRestoredChildFollowsThePrefabAgain()
    {
        const auto door = child(0, 1);
        select(door);
        run(*m_document, fmt::format("delete\nrestore 4 {}\nselect none", number(door)));
        QVERIFY(overridesOf(m_document->tree(), instance(0)).empty());
        changePrefab("select classname func_door\nset wait 7");
        run(*m_document, "prefab update");
        COMPARE_TEXT(value(door, "wait"), "7");
    }

    void partOfADeletedInstanceComesBackAsItself()
    {
        const auto button = child(0, 3);
        select(instance(0));
        run(*m_document, fmt::format("delete\nrestore 4 {}\nselect none", number(button)));
        const auto restored = textOf(*m_document);
        run(*m_document, "prefab update");
        COMPARE_TEXT(textOf(*m_document), restored);
    }

    void editsOfDifferentChildrenAreRevertedSeparately()
    {
        const auto button = child(0, 3);
        select(child(0, 1));
        run(*m_document, fmt::format("delete\nselect id {}\nset a 1\nrevert 5", number(button)));
        QCOMPARE(overridesOf(m_document->tree(), instance(0)), (std::map<NodeId, Aspects>{{button, {"key:a"}}}));
    }

    void duplicatesOfLinkedInstancesGetTheirOwnNames()
    {
        select(instance(0));
        run(*m_document, "link");
        m_document->select(Selection{{instance(0), instance(3)}});
        run(*m_document, "duplicate");
        COMPARE_TEXT(value(child(4, 1), "targetname") + value(child(5, 1), "targetname") + value(child(5, 3), "target"),
                     "door_p4door_p5door_p5");
    }

    void applyKeepsTheDialectTheLayersAndTheLinks()
    {
        m_document = newDocument(dialectNamed("doom3"));
        const auto dialect = readMap(readFile(m_prefab)).scene.info().syntax;
        run(*m_document, "prefab place " + m_prefab.string() + " 0 0 0\nprefab apply");
        QCOMPARE(readMap(readFile(m_prefab)).scene.info().syntax, dialect);
        changePrefab("select classname func_door\ngroup Leaf\nlink\nmove 0 64 0\nlayer Second");
        const auto file = readFile(m_prefab);
        run(*m_document, "prefab update\nprefab apply");
        COMPARE_TEXT(readFile(m_prefab), file);
        m_document->select(Selection{{doorsOf(*m_document).front()}});
        run(*m_document, "set lip 3\nprefab apply");
        const auto applied = openDocument(m_prefab);
        QCOMPARE(applied->tree().count(NodeKind::Layer), 1U);
        for (const auto* document : {applied.get(), m_document.get()}) {
            QCOMPARE(doorsOf(*document).size(), 2U);
            for (const auto door : doorsOf(*document)) {
                COMPARE_TEXT(*document->scene().value(door, "lip"), "3");
            }
        }
    }

    void applyWritesOnlyWhatWasEdited()
    {
        const auto skewed = QByteArray::fromStdString(readFile(m_prefab))
                                .replace("\"speed\" \"100\"\n", "\"speed\" \"100\" // slow\n")
                                .replace(" 0 0 0 1 1\n", " 0.000 0 0 1.000000 1\n");
        writeFile(m_prefab, {skewed.toStdString()});
        run(*m_document,
            fmt::format("select id {}\nset speed 250\nselect face {} 1\ntexture rust\nselect id {}\nprefab apply",
                        number(child(2, 1)), number(child(2, 0)), number(instance(2))));
        const auto before = skewed.split('\n');
        const auto after = QByteArray::fromStdString(readFile(m_prefab)).split('\n');
        QCOMPARE(after.size(), before.size());
        QByteArrayList changed;
        for (qsizetype line = 0; line < before.size(); ++line) {
            if (before[line] != after[line]) {
                changed.append(after[line]);
            }
        }
        QCOMPARE(changed.size(), 2);
        QVERIFY(changed[0].contains(" rust ") && changed[1].startsWith("\"speed\" \"250\""));
    }

    void applyRefusesEveryKindOfChangeToTheFile_data()
    {
        QTest::addColumn<QString>("change");
        for (const auto* change : {"select id 2\nreparent 3", "select id 2\nface shift 1 0", "select id 2\nduplicate",
                                   "select id 3\nset speed 101", "select id 2\ndelete", "select id 2\nmove 0 0 1"}) {
            QTest::newRow(change) << change;
        }
    }
    void applyRefusesEveryKindOfChangeToTheFile()
    {
        QFETCH(QString, change);
        changePrefab(change.toStdString());
        const auto file = readFile(m_prefab);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "prefab apply"); }), "update first");
        COMPARE_TEXT(readFile(m_prefab), file);
    }

    void instancesOutliveTrenchBroomWithTheEditsMadeThere()
    {
        select(child(2, 1));
        run(*m_document, "set speed 7");
        const auto theirs = QByteArray::fromStdString(asTrenchBroomSaves(textOf(*m_document)))
                                .replace("\"target\" \"door_p2\"\n", "\"target\" \"door_p2\"\n\"wait\" \"4\"\n")
                                .replace("\"_tb_name\" \"door\"", "\"_tb_name\" \"gate\"")
                                .toStdString();
        QVERIFY(theirs.find("\"_bb_prefab\"") == std::string::npos);
        m_document = openDocument(m_folder->put("theirs.map", theirs));
        COMPARE_TEXT(textOf(*m_document), theirs);
        QVERIFY(overridesOf(m_document->tree(), instance(0)).empty());
        changePrefab(
            "select classname func_door\nset speed 300\nselect classname func_button\nset wait 9\nmove 0 0 16\n"
            "select id 2\ntexture brick");
        run(*m_document, "prefab update");
        COMPARE_TEXT(value(child(2, 1), "speed") + value(child(1, 1), "speed"), "7300");
        COMPARE_TEXT(value(child(1, 3), "wait") + value(child(2, 3), "wait"), "49");
        QCOMPARE(bounds(child(2, 4)).min.z, 64.0);
        COMPARE_TEXT(m_document->scene().brush(child(2, 0)).faces[0].texture, "brick");
        QVERIFY(survivesSaving(*m_document));
    }

    void anInstanceThatTrenchBroomHasMovedFollowsWhereItNowStands()
    {
        // To us it is a plain linked group once the world's keys are hidden, and so it moves as it would there.
        const auto hidden = QByteArray::fromStdString(asTrenchBroomSaves(textOf(*m_document))).replace("_bb_", "_xx_");
        m_document = documentOf(hidden.toStdString());
        select(instance(0));
        run(*m_document, "rotate z 180 0 0 0\nmove 0 0 1000");
        const auto theirs = QByteArray::fromStdString(textOf(*m_document)).replace("_xx_", "_bb_");
        m_document = openDocument(m_folder->put("theirs.map", theirs.toStdString()));
        changePrefab("select id 2\nmove 8 0 0\nentity light 10 20 30");
        run(*m_document, "prefab update");
        QCOMPARE(bounds(child(0, 0)), (Box{{-136, -16, 1000}, {-8, 0, 1008}}));
        COMPARE_TEXT(value(child(0, 5), "origin"), "-10 -20 1030");
    }

    void anotherGroupWithAnInstancesIdIsNoInstance()
    {
        const auto saved = asTrenchBroomSaves(textOf(*m_document));
        const auto world = saved.substr(0, saved.find("{\n\"classname\" \"func_group\""));
        m_document = documentOf(world +
                                "{\n\"classname\" \"func_group\"\n\"_tb_type\" \"_tb_group\"\n\"_tb_name\" \"crate\"\n"
                                "\"_tb_id\" \"1\"\n" +
                                boxText + "}\n");
        QVERIFY(!isInstance(m_document->scene(), instance(0)));
    }

    void theWorldsKeysStayWithinWhatCompilersRead()
    {
        std::string boxes;
        for (int index = 0; index < 80; ++index) {
            boxes += fmt::format("box {} 0 0 {} 8 8\n", index * 8, index * 8 + 4);
        }
        changePrefab(boxes);
        run(*m_document, "select none\nprefab update");
        for (const auto& line : QByteArray::fromStdString(textOf(*m_document)).split('\n')) {
            const auto pieces = line.split('"');
            QVERIFY(pieces.size() != 5 || (pieces[1].size() < 32 && pieces[3].size() < 1024));
        }
        m_document = documentOf(asTrenchBroomSaves(textOf(*m_document)));
        QVERIFY(isInstance(m_document->scene(), instance(2)) && overridesOf(m_document->tree(), instance(2)).empty());
    }

    void anUpdateKeepsTheNamesThatTheLevelPointsAt()
    {
        changePrefab("select classname func_button\nunset target\nset targetname knob");
        run(*m_document, "entity trigger_relay 0 0 0\nset target knob\nselect none\nprefab update");
        changePrefab("entity trigger_relay 0 0 0\nset target knob");
        run(*m_document, "prefab update");
        COMPARE_TEXT(value(child(1, 1), "targetname"), "door_p2");
        COMPARE_TEXT(value(child(1, 3), "targetname") + value(child(1, 5), "target"), "knobknob");
    }

    void aRowThatMovesByItsOwnSpacingKeepsItsOverrides()
    {
        changePrefab("entity light 0 0 200\nentity light 64 0 200");
        run(*m_document, "select none\nprefab update");
        const auto first = child(0, 5);
        run(*m_document, fmt::format("select id {}\nset light 111\nselect none", number(first)));
        changePrefab("select classname light\nmove 64 0 0");
        run(*m_document, "prefab update");
        COMPARE_TEXT(value(first, "origin"), "64 0 200");
        QCOMPARE(contentsOf(0).size(), 7U);
    }

    void anEditThatComesByRestoringIsKept()
    {
        const auto door = child(0, 1);
        changePrefab("select classname func_door\nset speed 300");
        run(*m_document, fmt::format("select none\nprefab update\nrestore 4 {}\nselect none", number(door)));
        changePrefab("select classname func_door\nset speed 400\nset lip 1");
        run(*m_document, "prefab update");
        COMPARE_TEXT(value(door, "speed") + value(door, "lip"), "1001");
    }

    void turningAnInstanceIsNoOverride()
    {
        run(*m_document, "rotate x 33\nrotate y 20\nflip z\nscale 2 1 1\nrotate z 7");
        QVERIFY(overridesOf(m_document->tree(), instance(2)).empty());
        const auto before = textOf(*m_document);
        run(*m_document, "prefab update");
        QCOMPARE(boundsOf(documentOf(before)->tree(), {instance(2)}).grown(0.001).contains(bounds(instance(2))), true);
    }

    void anEditAndItsOppositeLeaveNoOverride()
    {
        const auto before = textOf(*m_document);
        select(child(2, 0));
        run(*m_document,
            fmt::format("move 8 0 0\nmove -8 0 0\nselect id {}\nset speed 1\nset speed 100", number(child(2, 1))));
        COMPARE_TEXT(textOf(*m_document), before);
    }

    void updateReachesHiddenInstancesAndTellsOfLockedOnes()
    {
        run(*m_document, fmt::format("hide\nselect id {}\nlock\nselect none", number(instance(1))));
        changePrefab("select classname func_door\nset speed 300");
        run(*m_document, "prefab update");
        COMPARE_TEXT(value(child(2, 1), "speed") + value(child(1, 1), "speed"), "300100");
        QCOMPARE(m_document->takeEditNotices(), std::vector<std::string>{"1 locked instance was not updated"});
    }

    void linkedCopiesOfAnInstanceKeepFollowingThePrefab()
    {
        run(*m_document, "link\nmove 512 0 0");
        for (const auto* speed : {"300", "400"}) {
            changePrefab(std::string{"select classname func_door\nset speed "} + speed);
            select(instance(speed[0] == '3' ? 2 : 3));
            run(*m_document, "prefab update");
            COMPARE_TEXT(value(child(2, 1), "speed") + value(child(3, 1), "speed"), std::string{speed} + speed);
        }
    }

    /// The level has a plain instance; a turned one with its own `speed` and a moved frame; and one that has lost its
    /// button and gained a box.
    void keysOfTheFirstFormKeepTheirInstancesAndOverrides_data()
    {
        QTest::addColumn<bool>("passesTrenchBroom");
        QTest::newRow("directly") << false;
        QTest::newRow("after an edit and TrenchBroom") << true;
    }
    void keysOfTheFirstFormKeepTheirInstancesAndOverrides()
    {
        QFETCH(bool, passesTrenchBroom);
        const Path fixtures = BRUSHBACK_SOURCE "/tests/fixtures";
        m_prefab = m_folder->put("first-form-door.map", readFile(fixtures / "first-form-door.map"));
        // Another editor has changed the first instance's light, and noted nothing.
        auto text = readFile(fixtures / "first-form-instances.map");
        text.replace(text.find("\"light\" \"200\""), 13, "\"light\" \"777\"");
        m_document = openDocument(m_folder->put("old.map", text));
        COMPARE_TEXT(textOf(*m_document), text);
        if (passesTrenchBroom) {
            run(*m_document, "entity info_null 0 0 0");
            m_document = openDocument(m_folder->put("old.map", asTrenchBroomSaves(textOf(*m_document))));
        }
        QCOMPARE(overridesOf(m_document->tree(), instance(1)),
                 (std::map<NodeId, Aspects>{{child(1, 0), {"shape"}}, {child(1, 1), {"key:speed"}}}));
        const auto movedFrame = bounds(child(1, 0));
        changePrefab("select classname func_door\nset speed 300\nset lip 2\nselect id 2\ntexture brick\nmove 0 0 -32\n"
                     "select classname light\nset style 1\nselect classname func_button\nset wait 3");
        run(*m_document, "select none\nprefab update");
        COMPARE_TEXT(value(child(0, 1), "speed") + value(child(1, 1), "speed") + value(child(1, 1), "lip"), "30072");
        COMPARE_TEXT(value(child(0, 5), "light") + value(child(0, 5), "style") + value(child(1, 5), "light"),
                     "7771200");
        QCOMPARE(bounds(child(1, 0)), movedFrame);
        COMPARE_TEXT(m_document->scene().brush(child(1, 0)).faces[0].texture, "brick");
        QCOMPARE(bounds(child(2, 0)).min.z, -32.0);
        QCOMPARE(contentsOf(2).size(), 5U);
    }

    /// Maps hold these hashes, so a change in how they are worked out would turn every object into an override.
    void storedRecordsKeepTheirMeaning()
    {
        m_document = openDocument(BRUSHBACK_SOURCE "/tests/fixtures/instances.map");
        QVERIFY(isInstance(m_document->scene(), instance(0)) && overridesOf(m_document->tree(), instance(0)).empty());
        QCOMPARE(overridesOf(m_document->tree(), instance(1)),
                 (std::map<NodeId, Aspects>{{child(1, 0), {"shape"}}, {child(1, 1), {"key:speed"}}}));
    }

private:
    NodeId instance(std::size_t index) const { return m_document->tree().containers().at(index); }
    static NodeIds doorsOf(const MapDocument& document)
    {
        auto nodes = document.tree().fileOrder();
        std::erase_if(nodes, [&](NodeId id) {
            return isShape(document.scene().kind(id)) || document.scene().value(id, "classname") != "func_door";
        });
        return nodes;
    }
    NodeIds contentsOf(std::size_t index) const { return GroupContents{m_document->tree(), instance(index)}.nodes(); }
    NodeId child(std::size_t index, std::size_t position) const { return contentsOf(index).at(position); }
    std::string value(NodeId id, std::string_view key) const
    {
        return std::string{m_document->scene().value(id, key).value_or("")};
    }
    Box bounds(NodeId id) const { return boundsOf(m_document->tree(), {id}); }
    void select(NodeId id) { m_document->select(Selection{{id}}); }
    void changePrefab(const std::string& script) { run(*openDocument(m_prefab), script + "\nsave"); }

    std::optional<Folder> m_folder;
    Path m_prefab;
    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(PrefabsTest)
#include "tst_Prefabs.moc"
