#include "edit/Aligning.h"
#include "edit/TextureUse.h"
#include "formats/PointFile.h"
#include "game/LevelPaths.h"
#include "geometry/Polyhedron.h"
#include "storage/Opening.h"
#include "support/GameData.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <algorithm>

namespace brushback {

class TexturesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<Folder>();
        setGameProfiles(
            {{"Quake", "valve", "id1", *m_folder / "game"}, {"Quake 2", "quake2", "id1", *m_folder / "game"}});
    }

    void thePaletteComesFromTheWadOrBesideItOrTheGame()
    {
        put("work/a.wad", wadBytes({{"Wall", miptexBytes(7)}}));
        open("\"wad\" \"a.wad\"\n");
        VERIFY_CONTAINS(problems(), "no palette.lmp");
        put("game/id1/PAK0.PAK", pakBytes({{"gfx/palette.lmp", paletteBytes(1)}}));
        QCOMPARE(firstPixel("wall"), (QList{7, 248, 1, 255}));
        put("work/palette.lmp", paletteBytes(2));
        QCOMPARE(firstPixel("WALL"), (QList{7, 248, 2, 255}));
        put("work/a.wad", wadBytes({{"wall", miptexBytes(7)}, {"PALETTE", paletteBytes(3)}}));
        QCOMPARE(firstPixel("wall"), (QList{7, 248, 3, 255}));
        put("work/a.wad", wadBytes({{"wall", miptexBytes(7, paletteBytes(4))}}, '3'));
        QCOMPARE(firstPixel("wall"), (QList{7, 248, 4, 255}));
    }

    void onlyMaskedTexturesAreSeeThrough()
    {
        put("work/a.wad", wadBytes({{"{fence", miptexBytes(-1)}, {"wall", miptexBytes(-1)}}));
        open("\"wad\" \"a.wad\"\n");
        QCOMPARE(firstPixel("{fence")[3], 0);
        QCOMPARE(firstPixel("wall")[3], 255);
    }

    void wadsAreFoundHoweverTheirPathsAreWritten()
    {
        for (const auto* file : {"wads/one.wad", "work/two.wad", "game/id1/gfx/three.wad", "game/four.wad"}) {
            put(file, wadBytes({{Path{file}.stem().string(), miptexBytes(1, paletteBytes())}}, '3'));
        }
        open("\"wad\" \"..\\WADS\\One.wad;D:\\quake\\two.wad;gfx/three.wad;;four.wad;five.wad\"\n");
        QCOMPARE(m_document->textures()->names(), (std::vector<std::string>{"four", "one", "three", "two"}));
        VERIFY_CONTAINS(problems(), "five.wad: this WAD is neither");
    }

    void theWadsAreThoseThatACompilerTakes()
    {
        for (const auto& [name, colour] : {std::pair{"one", 1}, {"two", 2}, {"level", 3}}) {
            put(fmt::format("work/{}.wad", name),
                wadBytes({{"wall", miptexBytes(static_cast<char>(colour), paletteBytes())}}, '3'));
        }
        for (const auto& [keys, colour] : {std::pair{R"("wad" "one.wad; two.wad ;")", 2},
                                           {R"("wad" "two.wad;one.wad")", 1},
                                           {"\"_wad\" \"one.wad\"\n\"wad\" \"two.wad\"", 1},
                                           {R"("wad" "absent.wad")", 3},
                                           {"", 3}}) {
            open(std::string{keys} + '\n');
            QCOMPARE(firstPixel("wall")[0], colour);
        }
    }

    void aWadIsAddedOnce()
    {
        const auto one = put("work/one.wad", wadBytes({}));
        const auto two = put("wads/two.wad", wadBytes({}));
        open("\"wad\" \"C:\\quake\\ONE.WAD; \"\n");
        const auto listWith = [&](const Path& wad) {
            return wadListWith(m_document->scene(), m_document->file().location(), wad);
        };
        COMPARE_TEXT(listWith(two), "C:\\quake\\ONE.WAD;../wads/two.wad");
        VERIFY_CONTAINS(failureOf([&] { listWith(one); }), "one.wad is among the level's WADs already");
    }

    void anArchiveOverridesLooseFilesButInDoom3()
    {
        put("work/textures/a.tga", tgaBytes(1));
        writeZip(*m_folder / "work/pak0.pk3", {{"textures/a.tga", tgaBytes(2)}});
        open("");
        QCOMPARE(firstPixel("a")[0], 2);
        m_document = openDocument(put("work/doom.map", emptyLevel(dialectNamed("doom3"))));
        QCOMPARE(firstPixel("textures/a")[0], 1);
    }

    void aMaterialShowsItsBestImage_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("red");
        QTest::newRow("editor image") << "textures/own\n{\nQER_EditorImage\ttextures/b.jpg\n}" << 2;
        QTest::newRow("own image") << "textures/own { qer_editorimage textures/absent { map textures/b } }" << 1;
        QTest::newRow("one line") << "textures/x{{map $lightmap}{map textures/b.tga blendFunc add}}" << 2;
        QTest::newRow("clampmap") << "textures/x { { clampMap textures\\B.TGA } }" << 2;
        QTest::newRow("animMap") << "textures/x { { animMap 2.5 textures/b.tga textures/own.tga } }" << 2;
        QTest::newRow("loose elsewhere") << "textures/x { qer_editorimage \"models/c.tga\" }" << 3;
        QTest::newRow("packed elsewhere") << "textures/x { { map absent.tga } { map /env/d.tga } }" << 4;
        QTest::newRow("comments") << "textures/x /* { */ // }\n{ /* map textures/own\n*/ { map textures/b//\n} }" << 2;
        QTest::newRow("Doom 3") << "table t { { 0, 1 } } material textures/x { { blend bumpmap map textures/own } "
                                   "{ blend diffusemap map textures/b } }"
                                << 2;
    }
    void aMaterialShowsItsBestImage()
    {
        QFETCH(QString, script);
        QFETCH(int, red);
        put("work/textures/own.tga", tgaBytes(1));
        put("work/textures/b.tga", tgaBytes(2));
        put("work/Models/c.tga", tgaBytes(3));
        writeZip(*m_folder / "work/pak0.pk3", {{"env/d.tga", tgaBytes(4)}, {"scripts/a.shader", script.toStdString()}});
        open("");
        QCOMPARE(firstPixel(script.startsWith("textures/own") ? "own" : "x")[0], red);
    }

    void modsAndLaterArchivesOverride()
    {
        put("game/id1/pak0.pak", pakBytes({{"pics/colormap.pcx", "header" + paletteBytes(9)},
                                           {"textures/e1/a.wal", walBytes(1)},
                                           {"textures/e1/b.wal", walBytes(2)},
                                           {"textures/e1/c.wal", walBytes(3)}}));
        writeZip(*m_folder / "game/id1/pak1.pk3",
                 {{"textures/e1/B.tga", tgaBytes(20)},
                  {"scripts/e1.shader",
                   "textures/e1/glow // {\r\n{\r\n qer_editorimage textures/e1/b.jpg\r\n { map $lightmap }\r\n}"}});
        put("game/mine/Textures/e1/c.tga", tgaBytes(30));
        open("\"_tb_mod\" \"mine;../work\"\n", "// Game: Quake 2\n");
        QCOMPARE(firstPixel("e1/a"), (QList{1, 254, 9, 255}));
        QCOMPARE(firstPixel("textures/e1/b"), (QList{20, 0, 0, 255}));
        QCOMPARE(firstPixel("e1/glow"), (QList{20, 0, 0, 255}));
        QCOMPARE(firstPixel("e1/c"), (QList{30, 0, 0, 255}));

        // A face without flags has its texture's, and keeps them when one is set.
        run(*m_document, "select face 2 1\ntexture e1/a\nface bits surface 1 on");
        VERIFY_CONTAINS(textOf(*m_document).c_str(), " 32 9 300\n");
    }

    void whatIsMissingOrDamagedIsAProblemAndNoFailure()
    {
        put("work/a.wad", wadBytes({{"short", miptexBytes(1).substr(0, 99)},
                                    {"huge", std::string(99, '\x7F')},
                                    {"PALETTE", paletteBytes()}}));
        put("work/b.wad", "WAD2\x01");
        put("work/x.pk3", "no archive");
        put("work/textures/blank.png", "");
        open("\"wad\" \"a.wad;b.wad\"\n");
        run(*m_document, "select face 2 1\ntexture short\nselect face 2 2\ntexture huge\nselect face 2 3 4\ntexture "
                         "blank\nselect face 2 5\ntexture default");
        for (const auto* line :
             {"b.wad: it is cut short", "x.pk3: it is no ZIP", "short, on 1 face, is damaged: it is cut short",
              "from 1 to 8192", "blank, on 2 faces, is damaged", "default, on 1 face, is missing"}) {
            VERIFY_CONTAINS(problems(), line);
        }
    }

    void theSampleLevelHasAllItsTextures()
    {
        m_document = newDocument(readMapFile(BRUSHBACK_SOURCE "/resources/sample.map"));
        QCOMPARE(problems(), "");
    }

    void profilesAreChosenByTheGameLineAndGiveDefinitions()
    {
        const std::vector<GameProfile> games{{"Quake", "valve"},
                                             {"Ünique",
                                              "standard",
                                              "base",
                                              "/a, b",
                                              put("own.fgd", "@PointClass = thing []"),
                                              {{"All", "a \"b c\"\nd"}}},
                                             {"Mine", "quake2", {}, {}, *m_folder / "own.fgd"}};
        setGameProfiles(games);
        QVERIFY(gameProfiles() == games);
        m_document = documentOf(emptyLevel(games.back()));
        QVERIFY(m_document->tree().definitions()->find("thing") != nullptr);
        QVERIFY(gameOf(readMap("// Game: Other\r\n{}").scene) == GameProfile{"Other"});
    }

    void fitAndAlignGoByTheImagesSize_data()
    {
        QTest::addColumn<QString>("format");
        for (const auto* format : {"standard", "valve", "quake3-brushdef", "doom3"}) {
            QTest::newRow(format) << format;
        }
    }
    void fitAndAlignGoByTheImagesSize()
    {
        QFETCH(QString, format);
        m_document = newDocument(dialectNamed(format.toStdString()));
        run(*m_document, "texture wall_brick\nbox 5 7 9 105 57 39\nselect face 2 6\nface turn 90\nface fit 2 1");
        const auto shown = [&] {
            const auto brush = m_document->scene().brush(NodeId{2});
            const auto solid = buildPolyhedron(brush);
            Box texels;
            std::ranges::for_each(solid.cornersOf(*solid.sideOf(5)), [&](const Vec3& corner) {
                texels.add(Vec3{texelMappingOf(brush.faces[5], Vec2{128})(corner), 0});
            });
            return std::pair{glm::mod(glm::round(Vec2{texels.min}), 128.0), glm::round(Vec2{texels.size()})};
        };
        QCOMPARE(shown(), std::pair(Vec2{0}, Vec2{256, 128}));
        run(*m_document, "face fit 0.25 0.5\nface align right\nface align bottom");
        QCOMPARE(shown(), std::pair(Vec2{96, 64}, Vec2{32, 64}));
        run(*m_document, "face align centre\nface turn 180 centre");
        QCOMPARE(shown().first, Vec2(48, 32));
    }

    void pointFilesAreReadOrRefusedByLine()
    {
        QCOMPARE(readPointFile("\xEF\xBB\xBF"
                               "1 2 3\r\n\r\n1 2 3\r\n 4.5\t5 6\x1A"),
                 (std::vector<Vec3>{{1, 2, 3}, {4.5, 5, 6}}));
        VERIFY_CONTAINS(failureOf([] { readPointFile("1 2 3\n\n1 nan 3"); }), "line 3");
    }

private:
    Path put(const std::string& name, const std::string& bytes)
    {
        std::filesystem::create_directories((*m_folder / name).parent_path());
        return m_folder->put(name, bytes);
    }
    void open(const std::string& keys, const std::string& header = {})
    {
        m_document = openDocument(put("work/level.map", header + worldWith(keys + boxText)));
    }
    QList<int> firstPixel(const std::string& name)
    {
        m_document->reloadTextures();
        const auto image = m_document->textures()->load(name);
        return {image.rgba.begin(), image.rgba.begin() + 4};
    }
    QString problems() const
    {
        QString text;
        for (const auto& problem : findTextureProblems(m_document->tree(), *m_document->textures())) {
            text += QString::fromStdString(problem.text() + '\n');
        }
        return text;
    }

    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<MapDocument> m_document;
};

} // namespace brushback

BRUSHBACK_SUITE(TexturesTest)
#include "tst_Textures.moc"
