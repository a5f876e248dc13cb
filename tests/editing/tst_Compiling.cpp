#include "editing/Opening.h"
#include "editing/games/Compilation.h"
#include "support/GameData.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <QProcess>

namespace brushback {

/// Shell scripts stand in for the compilers and the game.
class CompilingTest : public QObject {
    Q_OBJECT

private slots:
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
                     worldWith("\"wad\" \"" + canonicalOf(m_folder / "a.wad").string() + "\"\n" + boxText));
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

    void wadsThatACompilerCouldNotReadAreRefused()
    {
        run(*m_document, "set wad /dev/zero");
        VERIFY_CONTAINS(failureOf([&] { compile("true"); }), "no ordinary file");
        std::filesystem::create_directories(m_folder / "a;b");
        m_folder.put("a;b/b.wad", wadBytes({}));
        m_document = openDocument(m_folder.put("a;b/a.map", worldWith("\"wad\" \"b.wad\"\n")));
        VERIFY_CONTAINS(failureOf([&] { compile("true"); }), "a wad key cannot hold that path");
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

    Folder m_folder;
    GameProfile m_game{"Quake", "valve", "id1", m_folder / "the game"};
    std::unique_ptr<Document> m_document;
    QStringList m_output;
};

} // namespace brushback

BRUSHBACK_SUITE(CompilingTest)
#include "tst_Compiling.moc"
