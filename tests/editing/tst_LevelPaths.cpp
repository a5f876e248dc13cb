#include "cli/Cli.h"
#include "compile/Compilation.h"
#include "game/LevelPaths.h"
#include "support/Levels.h"
#include "support/Suites.h"
#include "support/Text.h"

#include <QRegularExpression>

#include <random>

namespace brushback {

/// Each file that a level names says in its first line which it is, so paths are compared by what they lead to.
class LevelPathsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_root = std::make_unique<Folder>();
        for (const auto* folder : folders) {
            std::filesystem::create_directories(*m_root / folder);
            // The same names in every folder, so that a path that is left as it was finds the wrong file.
            for (const auto* name : {"one.wad", "two.wad", "own.fgd", "part.map"}) {
                writeFile(*m_root / folder / name, {fmt::format("// {}/{}\n", folder, name), worldWith(boxText)});
            }
        }
    }

    void everyPathLeadsToTheSameFile_data()
    {
        QTest::addColumn<QString>("route");
        for (const auto* route :
             {"save", "export", "checkout", "compile", "prefab save", "prefab place", "prefab apply", "paste"}) {
            QTest::newRow(route) << route;
        }
    }
    void everyPathLeadsToTheSameFile()
    {
        QFETCH(QString, route);
        for (unsigned seed = 0; seed < 12; ++seed) {
            m_random.seed(seed);
            const auto source = anyFolder() / fmt::format("source{}.map", seed);
            const auto target = anyFolder() / fmt::format("target{}.map", seed);
            writeFile(source, {randomLevelIn(source.parent_path())});
            const bool isWholeLevel = route == "save" || route == "export" || route == "checkout";
            const auto* keys = isWholeLevel         ? "wad|_wad|_tb_def|_external_map|_bb_prefab"
                               : route == "compile" ? "_wad|_external_map"
                                                    : "_external_map";
            if (isWholeLevel) {
                run(*openDocument(source),
                    fmt::format("prefab place {} 0 0 0\nsave", quoted(anyFolder() / "part.map")));
            }
            const auto before = filesNamedBy(source, keys);
            QVERIFY(before.size() >= 2 && before.filter("nowhere").isEmpty());
            for (const auto& written : writeBy(route, source, target)) {
                QVERIFY2(filesNamedBy(written, keys) == before,
                         fmt::format("seed {}: {}\n{}", seed, utf8Of(written), readFile(written)).c_str());
            }
        }
    }

    void aPathThatNeedsNoChangeGetsNone()
    {
        std::filesystem::create_directories(*m_root / "game/id1/gfx");
        m_root->put("game/id1/gfx/base.wad", "");
        setGameProfiles({{"Quake", "valve", "id1", *m_root / "game"}});
        const auto whole = utf8Of(*m_root / "a/one.wad");
        const auto kept = whole + R"(; gfx\base.wad;D:\quake\absent.wad;absent.wad;..\C\ONE.wad;)";
        COMPARE_TEXT(wadsAfterMoving(kept, "a", "x y"), kept);
        COMPARE_TEXT(wadsAfterMoving("ONE.wad; ../c/absent.wad;D:\\q\\two.wad", "a", "a/b/deep"),
                     "../../one.wad; ../../../c/absent.wad;../../two.wad");
    }

    void stepsFromBeforeSaveAsStillFindTheirFiles()
    {
        std::filesystem::create_directories(*m_root / "empty");
        const auto document = openDocument(m_root->put("a/level.map", randomLevelIn(*m_root / "a")));
        const auto before = filesNamedBy(*m_root / "a/level.map");
        run(*document, "save " + quoted(*m_root / "empty/level.map") + "\nundo\nexport " +
                           quoted(*m_root / "c/copy.map") + "\nsave");
        QCOMPARE(filesNamedBy(*m_root / "c/copy.map"), before);
        QCOMPARE(filesNamedBy(*m_root / "empty/level.map"), before);
    }

    void aPathThatNoKeyCanHoldIsRefused()
    {
        std::filesystem::create_directories(*m_root / "a;b");
        m_root->put("a;b/one.wad", "");
        VERIFY_CONTAINS(failureOf([&] { wadsAfterMoving("one.wad", "a;b", "c"); }), "a key cannot hold that path");
    }

private:
    static constexpr std::array folders{"a", "a/b", "a/b/deep", "c", "x y", "x y/maps"};

    static std::string quoted(const Path& path) { return '"' + utf8Of(path) + '"'; }

    Path anyFolder() { return *m_root / folders.at(m_random() % folders.size()); }

    /// As people write them: whole or relative, and in Windows' letter case and slashes.
    std::string anyPathFrom(const Path& folder, const char* name)
    {
        const auto file = anyFolder() / name;
        if (m_random() % 5 == 0) {
            return utf8Of(file);
        }
        auto path = QString::fromStdString((m_random() % 4 == 0 ? "./" : "") + utf8Of(file.lexically_relative(folder)));
        if (m_random() % 3 == 0) {
            path = path.toUpper().replace('/', '\\');
        }
        return path.toStdString();
    }

    std::string randomLevelIn(const Path& folder)
    {
        const auto key = [&](std::string_view name, const std::string& value) {
            return fmt::format("\"{}\" \"{}\"\n", name, value);
        };
        auto keys = key("wad", anyPathFrom(folder, "one.wad"));
        auto list = anyPathFrom(folder, "one.wad") + "; ";
        keys += key("_wad", list + anyPathFrom(folder, "two.wad"));
        keys += key("_tb_def", "external:" + anyPathFrom(folder, "own.fgd"));
        auto text = worldWith(keys + boxText);
        for (int index = 0; index < 2; ++index) {
            text += "{\n" + key("classname", "misc_external_map") + key("origin", fmt::format("{} 0 0", index * 64)) +
                    key("_external_map", anyPathFrom(folder, "part.map")) + "}\n";
        }
        return text;
    }

    /// From the saved text, and without the editor's own way of finding files.
    static QStringList filesNamedBy(const Path& map, const QString& keys = "wad|_wad|_tb_def|_external_map")
    {
        QStringList found;
        const QRegularExpression line{"^\"(" + keys + ")\" \"(?:external:)?(.*)\"$",
                                      QRegularExpression::MultilineOption};
        for (const auto& match : line.globalMatch(QString::fromStdString(readFile(map)))) {
            for (auto entry : match.captured(2).split(';')) {
                entry = entry.trimmed().replace('\\', '/');
                const auto file = map.parent_path() / (entry.startsWith('/') ? entry : entry.toLower()).toStdString();
                const auto name = QString::fromStdString(isPresent(file) ? readFile(file) : "nowhere");
                found.append(match.captured(1) + ' ' + name.section('\n', 0, 0));
            }
        }
        found.sort();
        return found;
    }

    /// The files into which the source's paths have gone.
    std::vector<Path> writeBy(const QString& route, const Path& source, const Path& target)
    {
        if (route == "checkout") {
            const Cli edit{{"run", argument(source)}, "box 0 0 0 8 8 8\ncheckpoint boxed\nsave\n"};
            const Cli checkout{{"checkout", argument(source), "boxed", "--output", argument(target)}};
        } else if (route == "compile") {
            Path copy;
            Compilation{*openDocument(source), {}, {"", "echo ${MAP}"}}.run(
                [&](std::string_view line) { copy = line; });
            return {copy};
        } else if (route == "prefab place" || route == "prefab apply" || route == "paste") {
            // By way of a level that has no file yet, half of the time.
            const auto document = documentOf(worldWith(""));
            const auto save = "save " + quoted(target) + '\n';
            run(*document, m_random() % 2 == 0 ? save : "");
            run(*document,
                (route == "paste" ? "paste " + quoted(source) : "prefab place " + quoted(source) + " 0 0 0") + '\n' +
                    save);
            if (route == "prefab apply") {
                run(*document, "select classname misc_external_map\nset wait 1\nprefab apply\nsave");
                return {source, target};
            }
        } else {
            run(*openDocument(source), fmt::format("select all\n{} {}", route.toStdString(), quoted(target)));
        }
        return {target};
    }

    std::string wadsAfterMoving(const std::string& wads, std::string_view from, std::string_view to) const
    {
        const auto document = documentOf(worldWith("\"wad\" \"" + wads + "\"\n"));
        const auto scene = withPathsRebased(document->tree(), {*m_root / from / "a.map"}, *m_root / to / "a.map");
        return std::string{worldValue(scene, keys::wad)};
    }

    std::unique_ptr<Folder> m_root;
    std::mt19937 m_random;
};

} // namespace brushback

BRUSHBACK_SUITE(LevelPathsTest)
#include "tst_LevelPaths.moc"
