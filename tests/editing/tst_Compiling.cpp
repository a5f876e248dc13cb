#include "compile/Compilation.h"
#include "formats/Dialects.h"
#include "game/TextureCatalog.h"
#include "storage/Opening.h"
#include "support/GameData.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <QProcess>
#include <QStandardPaths>

namespace brushback {

/// Shell scripts stand in for the compilers and the game.
class CompilingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // Only the stand-ins are on the path, whatever compilers and engines this computer has.
        std::filesystem::create_directories(m_folder / "bin");
        for (const auto* tool : {"cat", "cp", "echo", "false", "grep", "sed", "sleep", "true"}) {
            std::filesystem::create_symlink(QStandardPaths::findExecutable(tool).toStdString(),
                                            m_folder / "bin" / tool);
        }
        writeCompilers(m_folder / "bin");
        qputenv("PATH", (m_folder / "bin").c_str());
    }

    void init()
    {
        std::filesystem::create_directories(m_folder / "the game/id1");
        m_folder.put("a.wad", wadBytes({}));
        m_document = openDocument(m_folder.put("-my map;quit.map", worldWith("\"wad\" \"a.wad\"\n" + boxText)));
        m_output.clear();
    }

    void theCopyLeavesOutOmittedLayersAndFindsItsWads()
    {
        run(*m_document, "box 0 0 0 8 8 8\nlayer Notes\nselect id 4\nset _tb_layer_omit_from_export 1\nselect "
                         "none\nbox 1 1 1 2 2 2\nunset _bb_active_layer");
        const auto before = textOf(*m_document);
        const auto compilation = compile(program("qbsp", "cp \"$1\" \"$2\"") +
                                         " ${MAP} ${BSP}\n\n// a comment\ncopy ${BSP} ${MOD_FOLDER}/maps");
        COMPARE_TEXT(readFile(m_folder / "the game/id1/maps/_my_map_quit.bsp"),
                     worldWith("\"wad\" \"a.wad\"\n" + boxText));
        COMPARE_TEXT(textOf(*m_document), before);
        QCOMPARE(compilation.nodeOnLine(6), NodeId{2});
        QVERIFY(compilation.pointFile().empty());
    }

    void argumentsGoAsAListAndAMapChoosesNothing()
    {
        const auto print = program("print", "printf '<%s>' \"$@\"");
        std::filesystem::create_directories(m_folder / "the game/$(x) ${MAP}");
        for (const auto& [mod, wanted] :
             {std::pair{"$(x) ${MAP}", "$(x) ${MAP}"}, {"..", "id1"}, {"/tmp", "id1"}, {"absent", "id1"}}) {
            run(*m_document, fmt::format("set _tb_mod \"{}\"", mod));
            m_output.clear();
            compile(print + " \"a b;c\" ${MOD} *");
            QCOMPARE(m_output.last(), QString{"<a b;c><%1><*>"}.arg(wanted));
        }
        m_folder.put("the game/readme", "a file");
        for (const auto& mod : {std::string{"readme"}, std::string{"readme\0", 7}, std::string{"\0x", 2}}) {
            QVERIFY(modFolders(m_game, mod) == std::vector{m_folder / "the game/id1"});
        }
        QVERIFY(modFolders({.baseMod = "mistyped", .folder = m_game.folder}, {}).empty());
        VERIFY_CONTAINS(failureOf([&] { compile("${MOD_FOLDER}/run"); }), "${MOD_FOLDER} cannot stand there");
        VERIFY_CONTAINS(failureOf([&] { compile("./print"); }), "./print was not found");
    }

    void aDeviceIsNotHandedToACompiler()
    {
        run(*m_document, "set wad /dev/zero");
        VERIFY_CONTAINS(failureOf([&] { compile("true"); }), "no ordinary file");
    }

    void theStockProfileLeavesTheLevelAndItsLightInTheGame_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::newRow("today's") << QString::fromStdString(gameProfiles().at(0).compileProfiles.at(0).steps);
        QTest::newRow("as stored by the first release")
            << "qbsp ${MAP}\nvis -fast ${BSP}\nlight ${BSP}\ncopy ${BSP} ${MOD_FOLDER}/maps\n"
               "quakespasm -basedir ${GAME_FOLDER} -game ${MOD} +map ${NAME}\n";
    }
    void theStockProfileLeavesTheLevelAndItsLightInTheGame()
    {
        QFETCH(QString, steps);
        const auto maps = m_folder / "the game/id1/maps";
        std::filesystem::remove_all(maps);
        const auto compileWithoutEngine = [&] { return failureOf([&] { compile(steps.toStdString()); }); };
        run(*m_document, "entity light 0 0 64\nset _color \"1 0 0\"");
        VERIFY_CONTAINS(compileWithoutEngine(), "quakespasm was not found");
        QVERIFY(isPresent(maps / "_my_map_quit.bsp"));
        VERIFY_CONTAINS(readFile(maps / "_my_map_quit.lit").c_str(), "1 0 0");
        run(*m_document, "unset _color");
        VERIFY_CONTAINS(compileWithoutEngine(), "quakespasm was not found");
        QVERIFY(isPresent(maps / "_my_map_quit.bsp") && !isPresent(maps / "_my_map_quit.lit"));
    }

    void withoutAGameFolderTheCompilersStillRun()
    {
        const Compilation compilation{*m_document, {"Quake"}, {"", "qbsp ${MAP}\ncopy ${BSP} ${MOD_FOLDER}/maps"}};
        const auto failure = failureOf([&] { compilation.run(printer()); });
        VERIFY_CONTAINS(failure, "needs the game's folder");
        QVERIFY(isPresent(failure.section("The compiled level is ", 1).toStdString()));
    }

    void qbspFindsWhatTheLevelNames_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("found");
        const auto beside = R"("wad" "Parts\A.WAD; own.wad;C:\Users\me\absent.wad")";
        QTest::newRow("wad") << beside << "" << "<inner><own><part>";
        QTest::newRow("two of a name") << R"("wad" "parts/a.wad;a.wad")" << "" << "<inner><outer><part>";
        QTest::newRow("_wad") << "\"wad\" \"a.wad\"\n\"_wad\" \"parts/a.wad\"" << "" << "<inner><part>";
        QTest::newRow("the map's own") << "" << "" << "<own><part>";
        QTest::newRow("wadpath") << R"("wad" "a.wad;only.wad")" << "-wadpath \"${GAME_FOLDER}/wads\""
                                 << "<outer><only><part>";
    }
    void qbspFindsWhatTheLevelNames()
    {
        QFETCH(QString, keys);
        QFETCH(QString, options);
        QFETCH(QString, found);
        std::filesystem::create_directories(m_folder / "secret/parts");
        std::filesystem::create_directories(m_folder / "the game/wads");
        for (const auto& [name, content] : {std::pair{"secret/parts/a.wad", "<inner>"},
                                            {"secret/a.wad", "<outer>"},
                                            {"secret/own.wad", "<own>"},
                                            {"secret/parts/rock.map", "<part>"},
                                            {"the game/wads/only.wad", "<only>"}}) {
            m_folder.put(name, content);
        }
        m_document = openDocument(m_folder.put("secret/own.map", worldWith(keys.toStdString() + "\n" + boxText)));
        run(*m_document, "entity misc_external_map 0 0 0\nset _external_map PARTS\\rock.map");
        const auto bsp = compiledBsp(options.toStdString());
        QVERIFY2(bsp.startsWith(found + '{'), qPrintable(bsp));
        QVERIFY2(!options.isEmpty() || (!bsp.contains("secret") && !bsp.contains("Users")), qPrintable(bsp));
    }

    void manyWadsInADeepFolderFitTheLine()
    {
        std::string list;
        QString contents;
        for (int index = 0; index < 60; ++index) {
            const auto name = fmt::format("a_long_name_for_textures_{}.wad", index);
            m_folder.put(name, fmt::format("<{}>", index));
            list += name + ';';
            contents += QString{"<%1>"}.arg(index);
        }
        m_document = openDocument(m_folder.put("many.map", worldWith("\"wad\" \"" + list + "\"\n")));
        QVERIFY(compiledBsp().startsWith(contents));
    }

    void builtInTexturesAreCompiledInTheGamesColours()
    {
        m_folder.put("palette.lmp", paletteBytes());
        run(*m_document, "select all\ntexture wall_brick\nselect face 2 1\ntexture sky_dusk");
        const auto bsp = compiledBsp().toLatin1().toStdString();
        const auto wad = readWadDirectory([&](auto offset, auto size) { return bsp.substr(offset, size); });
        QCOMPARE(wad.textures.size(), 2U);
        const auto imageOf = [&](const ArchiveEntry& entry) {
            return decodeMiptex(std::string_view{bsp}.substr(entry.offset, entry.size), paletteBytes(), false, false);
        };
        QCOMPARE(imageOf(wad.textures[0]).width, 256U); // the only width of a sky in Quake
        COMPARE_TEXT(wad.textures[1].name, "wall_brick");
        const auto compiled = imageOf(wad.textures[1]);
        const auto original = decodePicture(readFile(builtInTextures().at("wall_brick")));
        QCOMPARE(compiled.rgba.size(), original.rgba.size());
        for (std::size_t red = 0; red < original.rgba.size(); red += 4) {
            // The palette is a line from green to red, and this is the point of it that is nearest.
            const auto nearest = std::min(223.0, (original.rgba[red] + 255 - original.rgba[red + 1]) / 2.0);
            QVERIFY(std::abs(compiled.rgba[red] - nearest) <= 0.5);
        }
    }

    void halfLifeGetsBuiltInTexturesInTheirOwnColours()
    {
        m_document = openDocument(m_folder.put("lab.map", emptyLevel(dialectNamed("halflife"))));
        run(*m_document, "texture wood_crate\nbox 0 0 0 8 8 8");
        const auto bsp = compiledBsp().toLatin1().toStdString();
        const auto wad = readWadDirectory([&](auto offset, auto size) { return bsp.substr(offset, size); });
        QVERIFY(wad.hasOwnColours);
        const auto compiled = decodeMiptex(bsp.substr(wad.textures.at(0).offset), {}, true, false);
        const auto original = decodePicture(readFile(builtInTextures().at("wood_crate")));
        QCOMPARE(compiled.rgba.size(), original.rgba.size());
        double error = 0;
        for (std::size_t index = 0; index < original.rgba.size(); ++index) {
            error += std::abs(compiled.rgba[index] - original.rgba[index]);
        }
        QVERIFY(error / static_cast<double>(original.rgba.size()) < 2);
    }

    void aCopyOfTheCopyStillFindsItsWads()
    {
        compile("copy ${MAP} ${MOD_FOLDER}/source");
        VERIFY_CONTAINS(readFile(m_folder / "the game/id1/source/_my_map_quit.map").c_str(),
                        canonicalOf(m_folder / "a.wad").c_str());
    }

    void noCompilerWritesToAFileThatTheLevelNames()
    {
        const auto precious = m_folder.put("_my_map_quit.bsp", "precious");
        run(*m_document, "set _tb_def external:_my_map_quit.bsp\nentity misc_external_map 0 0 0\n"
                         "set _external_map _my_map_quit.bsp");
        compile("qbsp ${MAP}");
        COMPARE_TEXT(readFile(precious), "precious");
    }

    void progressDoesNotCrowdOutWarnings()
    {
        QStringList progress;
        Compilation{*m_document, m_game, {"", "qbsp ${MAP}"}}.run(
            printer(), {}, [&](std::string_view text) { progress.append(QString::fromStdString(std::string{text})); });
        QCOMPARE(m_output.mid(1), (QStringList{"*** WARNING 06: No info_player_deathmatch", "done"}));
        QVERIFY(progress.contains(" 50%"));
    }

    void aFailureEndsTheRunAndALeakIsFound()
    {
        const auto game = m_game;
        const Compilation leaky{
            *m_document,
            game,
            {"", program("leak", "echo '0 0 0' > \"$1.pts\"; echo oops >&2; exit 3") + " ${NAME}\necho after"}};
        VERIFY_CONTAINS(failureOf([&] { leaky.run(printer()); }), "ended with status 3");
        QCOMPARE(m_output.last(), "oops");
        QVERIFY(!leaky.pointFile().empty());
        QVERIFY(compile("true").pointFile().empty());
    }

    void outputIsLiveAndStopEndsTheProgram()
    {
        const std::stop_source source;
        const Compilation endless{*m_document, m_game, {"", program("endless", "echo working; exec sleep 500")}};
        QCOMPARE(failureOf([&] {
                     endless.run([&](std::string_view line) { line == "working" && source.request_stop(); },
                                 source.get_token());
                 }),
                 "stopped");
    }

    void theCommandLineRunsAProfile()
    {
        auto game = m_game;
        game.compileProfiles = {{"First", "false"}, {"Second", "echo made ${NAME}"}};
        setGameProfiles({game});
        QProcess process;
        process.start(BRUSHBACK_CLI, {"compile", m_document->file().path().c_str(), "Second"});
        QVERIFY(process.waitForFinished() && process.exitCode() == 0);
        QVERIFY(process.readAll().endsWith("\nmade _my_map_quit\n"));
    }

private:
    std::string program(const std::string& name, const std::string& script)
    {
        return writeProgram(m_folder / name, script);
    }
    std::function<void(std::string_view)> printer()
    {
        return [this](std::string_view line) { m_output.append(QString::fromStdString(std::string{line})); };
    }
    Compilation compile(const std::string& steps)
    {
        Compilation compilation{*m_document, m_game, {"Test", steps}};
        compilation.run(printer());
        return compilation;
    }

    QString compiledBsp(const std::string& options = {})
    {
        compile("qbsp " + options + " ${MAP}\ncopy ${BSP} ${GAME_FOLDER}");
        const auto name = m_document->file().path().stem().string();
        const auto bsp = readFile(m_game.folder / ((name.starts_with('-') ? "_my_map_quit" : name) + ".bsp"));
        return QString::fromLatin1(bsp.data(), std::ssize(bsp));
    }

    Folder m_folder;
    GameProfile m_game{"Quake", "valve", "id1", m_folder / "the game"};
    std::unique_ptr<MapDocument> m_document;
    QStringList m_output;
};

} // namespace brushback

BRUSHBACK_SUITE(CompilingTest)
#include "tst_Compiling.moc"
