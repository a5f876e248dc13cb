#include "edit/Exchange.h"
#include "edit/Selecting.h"
#include "geometry/Alignment.h"
#include "geometry/Solid.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <ranges>

namespace brushback {

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_document = documentOf(worldWith(""));
        run(*m_document, "box 0 0 0 64 64 64");
    }

    void leavesTheRightVolume_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<double>("volume");
        constexpr double whole = 64 * 64 * 64;
        QTest::newRow("clip") << "clip 0 0 16 0 8 16 8 0 16 back" << whole / 4;
        QTest::newRow("subtract") << "box 16 -8 0 48 72 32\nsubtract" << whole * 3 / 4;
        QTest::newRow("intersect") << "box 32 32 0 96 96 64\nselect all\nintersect" << whole / 4;
        QTest::newRow("merge") << "box 128 0 0 192 64 64\nselect all\nmerge" << whole * 3;
        QTest::newRow("hollow") << "hollow 16" << whole * 7 / 8;
        QTest::newRow("extrude") << "extrude 0 0 1 32" << whole * 3 / 2;
        QTest::newRow("scale") << "scale 2 -1 1.5" << whole * 3;
        QTest::newRow("edge") << "corners 0 0 -64 0 0 64 0 64 64" << whole / 2;
        QTest::newRow("snap") << "resize 1 0 0 3\nsnap 16" << whole;
        QTest::newRow("wedge") << "delete\nshape wedge 0 0 0 64 64 64" << whole / 2;
        QTest::newRow("stairs") << "delete\nshape stairs 0 0 0 64 64 64 4" << whole * 5 / 8;
        QTest::newRow("repeat") << "duplicate\nmove 64 0 0\nrepeat\nselect all\nmerge" << whole * 3;
    }

    void leavesTheRightVolume()
    {
        QFETCH(QString, script);
        QFETCH(double, volume);
        run(*m_document, script.toStdString());
        QCOMPARE(totalVolume(), volume);
        QVERIFY(survivesSaving(*m_document));
    }

    void carvingConservesVolume()
    {
        std::mt19937 random{7};
        const auto any = [&] { return random() % 90; };
        for (const auto* shape : {"cylinder", "cone", "wedge", "cylinder", "cone", "wedge"}) {
            init();
            run(*m_document, fmt::format("rotate x {}\nrotate z {}", any(), any()));
            const double target = totalVolume();
            run(*m_document,
                fmt::format("shape {} 16 16 16 96 96 96 7\nrotate y {}\nbegin Try\nselect all\nintersect\nend", shape,
                            any()));
            const double common = totalVolume();
            run(*m_document, "undo\nsubtract\nselect all\nclip 1 2 30 3 50 41 60 4 22 both");
            QVERIFY(common > 1 && std::abs(totalVolume() + common - target) < 1);
            QVERIFY(survivesSaving(*m_document));
        }
    }

    void aCutterIsAllThatUndoSelects()
    {
        for (const auto* box : {"box 16 16 16 96 96 96", "box 200 0 0 208 8 8"}) {
            run(*m_document, box);
            const auto cutter = m_document->selection();
            run(*m_document, "subtract\nundo");
            QVERIFY(m_document->selection() == cutter);
        }
    }

    void aSlantedEndThatPokesOutIsAllThatRemains()
    {
        run(*m_document, "delete\nshape wedge 0 0 0 128 32 64\nbox 0 0 0 96 32 64\nsubtract");
        QCOMPARE(m_document->tree().count(NodeKind::Brush), 1U);
        QCOMPARE(totalVolume(), 32.0 * 32 * (48 + 64) / 2);
    }

    void aDeletedLayerLeavesItsContentsInTheDefaultLayer()
    {
        run(*m_document,
            "select none\nlayer Upstairs\nentity light 0 0 0\ngroup Lamp\nbox 0 0 0 8 8 8\nbox 0 0 0 4 4 4");
        const auto doomed = m_document->selection().nodes().front();
        m_document->select(Selection{{m_document->scene().parent(doomed), doomed}});
        run(*m_document, "delete");
        const auto text = textOf(*m_document);
        QVERIFY(text.find("_tb_layer") == std::string::npos);
        m_document = documentOf(text);
        QCOMPARE(m_document->tree().count(NodeKind::Group), 1U);
        QCOMPARE(m_document->tree().count(NodeKind::Entity), 1U);
        QCOMPARE(totalVolume(), 64.0 * 64 * 64 + 8 * 8 * 8);
    }

    void roundShapesHaveAllTheirSides()
    {
        for (const int size : {8, 32, 64, 101, 1024}) {
            for (const std::size_t sides : {3, 7, 16, 24, 32, 64}) {
                run(*m_document, fmt::format("shape cylinder 0 0 0 {0} {0} 64 {1}", size, sides));
                QCOMPARE(selectedBrush().faces.size(), sides + 2);
                run(*m_document, fmt::format("shape cone 0 0 0 {0} {0} 64 {1}", size, sides));
                QCOMPARE(selectedBrush().faces.size(), sides + 1);
                for (const auto* shape : {"arch", "stairs"}) {
                    run(*m_document, fmt::format("shape {} 0 0 0 {} 4 16 {}", shape, size, sides));
                    QCOMPARE(m_document->selection().nodes().size(), sides);
                }
            }
        }
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "shape cylinder 0 0 0 0.1 0.1 8 64"); }), "64 segments");
    }

    void aShapeFillsABoxOfAnySize()
    {
        run(*m_document, "shape cylinder 0 0 0 32.5 20.25 7.5 8");
        QCOMPARE(selectionBounds(*m_document), (Box{Vec3{0}, {32.5, 20.25, 7.5}}));
    }

    void theWallsOfAConeAreNoBlades()
    {
        run(*m_document, "delete\nshape cone -512 -512 0 512 512 768 32\nhollow 16");
        QCOMPARE(m_document->selection().nodes().size(), 33U);
        std::vector<double> volumes;
        for (const auto id : m_document->selection().nodes() | std::views::take(32)) {
            volumes.push_back(buildPolyhedron(m_document->scene().brush(id)).volume());
        }
        QVERIFY(std::ranges::min(volumes) > 0.8 * std::ranges::max(volumes));
    }

    void theEndsOfAPrismFitBetweenItsWalls()
    {
        run(*m_document, "delete\nshape cylinder -256 -256 0 256 256 400 8\nrotate x 0.1\nhollow 16\n"
                         "select all\nrotate x -0.1");
        std::vector<long> heights;
        for (const auto id : m_document->selection().nodes()) {
            heights.push_back(std::lround(buildPolyhedron(m_document->scene().brush(id)).bounds.size().z));
        }
        QCOMPARE(std::ranges::count(heights, 400), 8);
        QCOMPARE(std::ranges::count(heights, 16), 2);
    }

    void sidesThatHardlyBendShareAWall()
    {
        run(*m_document, "corners 0 0 0.125 64 64 64");
        QCOMPARE(selectedBrush().faces.size(), 7U);
        run(*m_document, "hollow 8");
        QCOMPARE(m_document->selection().nodes().size(), 6U);
    }

    void subtractingLeavesNoSpeck()
    {
        run(*m_document, "delete\nshape wedge 29968 1008 1040 30032 1040 1041\nrotate z 5\n"
                         "shape cone 29968 912 768 30032 1168 1280 12\nrotate x 6\nsubtract");
        QVERIFY(m_document->selection().nodes().size() > 1);
        for (const auto id : m_document->selection().nodes()) {
            QVERIFY(buildPolyhedron(m_document->scene().brush(id)).volume() >= 0.01);
        }
    }

    void aCutterThatStopsShortLeavesTheWallClosed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<double>("removed");
        const double depth = 64 - leastThickness;
        QTest::newRow("a niche") << "box 16 16 -8 48 48 63.995" << 32 * 32 * depth;
        QTest::newRow("barely short") << "box -8 16 16 63.999 48 48" << 32 * 32 * depth;
        QTest::newRow("all but a film") << "box -8 -8 -8 72 72 63.99" << 64 * 64 * depth;
        QTest::newRow("short of two sides") << "box -8 16 -8 63.99 48 63.99" << 32 * depth * depth;
        QTest::newRow("a slanted end") << "box 16 16 -8 48 48 63.995\nrotate x 0.001" << 32 * 32 * depth;
        QTest::newRow("a narrow one") << "box 16 16 -8 16.5 16.5 63.995" << 0.25 * (64 - 4 * leastThickness);
        QTest::newRow("thick enough") << "box 16 16 -8 48 48 63.875" << 32 * 32 * 63.875;
        QTest::newRow("flush, which opens it") << "box 16 16 -8 48 48 64" << 32.0 * 32 * 64;
    }

    void aCutterThatStopsShortLeavesTheWallClosed()
    {
        QFETCH(QString, script);
        QFETCH(double, removed);
        run(*m_document, script.toStdString() + "\nsubtract");
        QVERIFY2(std::abs(64 * 64 * 64 - removed - totalVolume()) < 1e-3,
                 qPrintable(QString::number(totalVolume(), 'f')));
        for (const auto id : m_document->selection().nodes()) {
            QVERIFY(isSound(buildPolyhedron(m_document->scene().brush(id))));
        }
    }

    void whatClosesANicheHasTheCuttersTexture()
    {
        run(*m_document, "box 16 16 -8 48 48 63.995\ntexture niche\nsubtract");
        const auto brush = m_document->scene().brush(m_document->selection().nodes().back());
        QCOMPARE(buildPolyhedron(brush).bounds, (Box{{16, 16, 64 - leastThickness}, {48, 48, 64}}));
        for (const auto& face : brush.faces) {
            QCOMPARE(face.texture == "niche", face.plane()->normal.z < 1);
        }
    }

    void cornersOnTheGridGivePlanePointsOnIt_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<double>("grid");
        QTest::newRow("snap") << "rotate z 15\nsnap 1" << 1.0;
        QTest::newRow("snap to tenths") << "rotate z 15\nsnap 0.1" << 0.1;
        QTest::newRow("snap from near by") << "move 0.0002 0 0.00005\nsnap 1" << 1.0;
        QTest::newRow("clip") << "clip 0.3 0.3 0.7 9.1 9.1 0.2 5.5 5.5 33.3 both" << 1.0;
        QTest::newRow("subtract") << "box -99 -99 32 99 99 99\nrotate z 10\nsubtract" << 1.0;
        QTest::newRow("intersect") << "box -99 -99 32 99 99 99\nrotate z 10\nselect all\nintersect" << 1.0;
        QTest::newRow("merge") << "box 24 24 0 40 40 64\nrotate z 10\ngroup First\nselect all\nmerge" << 1.0;
        QTest::newRow("resize") << "delete\nshape wedge 0 0 0 64 64 48\nresize -3 0 4 12" << 1.0;
    }

    void cornersOnTheGridGivePlanePointsOnIt()
    {
        QFETCH(QString, script);
        QFETCH(double, grid);
        run(*m_document, script.toStdString() + "\nselect all");
        for (const auto id : selectedBrushes(*m_document)) {
            for (const auto& face : m_document->scene().brush(id).faces) {
                for (const auto& point : std::get<PlanePoints>(face.definition)) {
                    QVERIFY(glm::distance(point, glm::round(point / grid) * grid) < 1e-12);
                }
            }
        }
    }

    void aBrushKeepsOneContentsValue()
    {
        for (const auto* tool : {"subtract", "select all\nintersect", "select all\nmerge"}) {
            for (const auto& [own, other] : {std::pair{"face flag contents 134217728", "face flag contents 0"},
                                             {"texture wall", "face flag contents 32"},
                                             {"texture *water0", "texture wall"},
                                             {"texture wall", "texture e1u1/clip"}}) {
                m_document = newDocument(dialectNamed("quake2"));
                run(*m_document, fmt::format("box 0 0 0 128 16 128\n{}", own));
                const auto wanted = selectedBrush().faces.front();
                run(*m_document, fmt::format("box 48 -8 0 80 24 96\n{}\n{}\nselect all", other, tool));
                for (const auto id : selectedBrushes(*m_document)) {
                    for (const auto& face : m_document->scene().brush(id).faces) {
                        QCOMPARE(face.flags.values[0], wanted.flags.values[0]);
                        COMPARE_TEXT(face.texture, wanted.texture);
                    }
                }
            }
        }
    }

    void aMergeIsLimitedByItsBrushesAndByTheCornersOfItsResult()
    {
        for (int box = 1; box < 500; ++box) {
            run(*m_document, fmt::format("box {} 0 0 {} 64 64", box * 64, box * 64 + 64));
        }
        run(*m_document, "select all\nmerge");
        QCOMPARE(selectedBrush().faces.size(), 6U);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "undo\nbox 0 0 0 8 8 8\nselect all\nmerge"); }), "500");

        // A barrel of four cylinders has 8 rings of 64 corners, and a cone adds its tip.
        m_document = documentOf(worldWith(""));
        for (const auto& [radius, height] : {std::pair{8192, 512}, {7680, 1024}, {6656, 1536}, {5120, 2048}}) {
            run(*m_document, fmt::format("shape cylinder -4096 -4096 -{0} 4096 4096 {0} 64\nscale {1} {1} 1", height,
                                         radius / 4096.0));
        }
        run(*m_document, "select all\nmerge");
        QCOMPARE(cornersOf(buildPolyhedron(selectedBrush())).size(), 512U);
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "shape cone -8 -8 0 8 8 2200\nselect all\nmerge"); }), "512");
    }

    void noToolReachesBeyondTheWorld()
    {
        run(*m_document, "box 999936 0 0 999999 64 64\nresize 1 0 0 1");
        for (const auto* script : {"resize 1 0 0 1", "resize 1 0 0 1e7", "extrude 1 0 0 1", "snap 24",
                                   "corners 1 0 0 1000000 0 0", "entity light 999999 0 0\nsnap 600000"}) {
            const auto selection = m_document->selection();
            VERIFY_CONTAINS(failureOf([&] { run(*m_document, script); }), "1000000");
            m_document->select(selection);
        }
    }

    void anArchSurvivesTenSaves()
    {
        run(*m_document, "shape arch 0 0 0 250 32 100 7\ncorners -3 0 0.3 0 0 0\nrotate z 90\nflip x");
        const auto first = textOf(*m_document);
        QVERIFY(survivesSaving(*m_document));
        for (int round = 0; round < 10; ++round) {
            m_document = documentOf(textOf(*m_document));
            COMPARE_TEXT(textOf(*m_document), first);
        }
    }

    void wholeCornersStayWhole()
    {
        run(*m_document, "delete\nshape cylinder 1 2 3 100 77 48 11\nrotate x 90\nflip z\nrotate z 270\nrotate y 90");
        const auto corners = buildPolyhedron(readMap(textOf(*m_document)).scene.brush(NodeId{2})).corners;
        QVERIFY(corners.size() > 60 &&
                std::ranges::all_of(corners, [](const Vec3& corner) { return glm::round(corner) == corner; }));
    }

    void snappingWhatIsThinnerThanTheGridIsRefused()
    {
        run(*m_document, "box 0 0 0 64 64 2\nselect all");
        VERIFY_CONTAINS(failureOf([&] { run(*m_document, "snap 8"); }), "brush 3 is thinner than the grid");
        QCOMPARE(totalVolume(), 64.0 * 64 * 66);
    }

    void textureLockHoldsForASlantedFaceInTheStandardFormat()
    {
        for (const auto* place : {"0 0 0", "512 -48 16", "-1000 3001 77"}) {
            m_document = newDocument(dialectNamed("standard"));
            run(*m_document, fmt::format("shape wedge 0 0 0 64 64 64\nface shift 5 9\nmove {}", place));
            const auto before = m_document->scene().brush(NodeId{2});
            run(*m_document, "rotate z 90 8 8 0");
            const auto saved = readMap(textOf(*m_document)).scene.brush(NodeId{2});
            QVERIFY(saved == m_document->scene().brush(NodeId{2}));
            QVERIFY(textureSlip(before, saved, Transform::rotation(2, 90).about({8, 8, 0})) < 1e-4);
        }
    }

    void whatWouldBreakABrushIsRefused()
    {
        const auto before = textOf(*m_document);
        for (const auto* script :
             {"hollow 32", "scale 1 0 1", "corners -48 -48 -48 64 64 64", "face set width 0", "hollow 0.005",
              "resize 1 0 0 -63.995", "extrude 1 0 0 0.005", "box 0 0 0 8 8 0.005"}) {
            QVERIFY2(failureOf([&] { run(*m_document, script); }) != "no failure", script);
            COMPARE_TEXT(textOf(*m_document), before);
        }
    }

    void facesAreTexturedAndSelectedAgainByUndo()
    {
        run(*m_document, "select face 2 1\ntexture brick\nface shift 8 4\nface turn 90\nface flip u\nselect face 2 "
                         "2\nface copy 2 1\nreplace BRICK stone");
        const auto faces = m_document->scene().brush(NodeId{2}).faces;
        COMPARE_TEXT(faces[0].texture + faces[1].texture + faces[2].texture, "stonestonedefault");
        const auto alignment = alignmentOf(faces[1], Vec2{64});
        QCOMPARE((std::array{alignment.offset.x, alignment.offset.y, alignment.scale.x, alignment.rotation}),
                 (std::array{8.0, 4.0, -1.0, 90.0}));
        run(*m_document, "select none\nundo 3");
        QCOMPARE(m_document->selection().faces(), (std::vector<FaceId>{{NodeId{2}, 0}}));
    }

    void filtersAndVolumesChooseWhatIsSelected()
    {
        run(*m_document, "box 8 8 8 16 16 16\nbox 60 0 0 90 8 8\ntexture CLIP\nselect id 2\nselect inside");
        QCOMPARE(m_document->selection().nodes(), NodeIds{NodeId{3}});
        run(*m_document, "select id 2\nselect touching");
        QCOMPARE(m_document->selection().nodes(), (NodeIds{NodeId{3}, NodeId{4}}));
        run(*m_document, "filter clip on\nselect all");
        QCOMPARE(m_document->selection().nodes(), (NodeIds{NodeId{2}, NodeId{3}}));
    }

    void pastedTextTakesTheLevelsDialect()
    {
        const auto other = newDocument(dialectNamed("doom3"));
        for (const auto& text : {copyText(*m_document), boxText}) {
            other->apply({"Paste", [&](Draft& draft) { paste(draft, readPastedText(text)); }});
            QCOMPARE(syntaxOf(other->scene().brush(other->selection().nodes().at(0)).faces[0]), FaceSyntax::BrushDef3);
        }
        QCOMPARE(selectionBounds(*other), (Box{Vec3{0}, {64, 32, 16}}));
        VERIFY_CONTAINS(failureOf([] { readPastedText("Dear reader"); }), "cannot be pasted");
    }

private:
    Brush selectedBrush() const { return m_document->scene().brush(m_document->selection().nodes().front()); }

    double totalVolume() const
    {
        double volume = 0;
        for (const auto id : m_document->tree().fileOrder()) {
            volume += m_document->scene().kind(id) == NodeKind::Brush
                          ? buildPolyhedron(m_document->scene().brush(id)).volume()
                          : 0;
        }
        return volume;
    }

    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(ToolsTest)
#include "tst_Tools.moc"
