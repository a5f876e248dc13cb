#include "cli/Cli.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <QScopeGuard>

#include <sys/resource.h>

namespace brushback {
namespace {

std::string repeated(std::size_t count, const std::function<std::string(std::size_t)>& make)
{
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        text += make(index);
    }
    return text;
}

/// A prism with `sides` + 2 faces.
std::string prismText(std::size_t sides)
{
    const auto rim = [&](std::size_t index, int height) {
        const auto point = directionOf(360.0 * static_cast<double>(index) / static_cast<double>(sides)) * 4096.0;
        return fmt::format("( {} {} {} )", point.x, point.y, height);
    };
    return "{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a 0 0 0 1 1\n( 0 0 64 ) ( 0 1 64 ) ( 1 0 64 ) a 0 0 0 1 1\n" +
           repeated(sides,
                    [&](std::size_t index) {
                        return rim(index + 1, 0) + rim(index, 0) + rim(index, 64) + " a 0 0 0 1 1\n";
                    }) +
           "}\n";
}

} // namespace

/// Files at and past the limits, and as people really have them, through the real program.
class OddInputTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptsLinesMayEndInAnyWay()
    {
        for (const auto* end : {"\n", "\r\n", "\r"}) {
            const Cli cli{{"run"}, QByteArray{"// a room\necho one\n\necho two\nnonsense"}.replace("\n", end)};
            QCOMPARE(cli.output, "one\ntwo\n");
            VERIFY_CONTAINS(cli.errors, "line 5: ");
        }
    }

    void aScriptInUtf16IsRefusedAsThat()
    {
        for (const auto& script : {QByteArray{"\xFF\xFE/\0/\0", 6}, QByteArray{"/\0/\0\n\0", 6}}) {
            const Cli cli{{"run"}, script};
            QCOMPARE(cli.status, 1);
            VERIFY_CONTAINS(cli.errors, "the script is UTF-16");
        }
    }

    void aFileWhoseNameIsNotUtf8IsEditedInPlace()
    {
        const Folder folder;
        const auto map = folder.put("caf\xE9.map", worldWith(""));
        std::filesystem::permissions(map, std::filesystem::perms::owner_all);
        run(*openDocument(map), "entity light 0 0 0\nsave");
        VERIFY_CONTAINS(readFile(map).c_str(), "light");
        QCOMPARE(std::filesystem::status(map).permissions(), std::filesystem::perms::owner_all);
        QCOMPARE(std::distance(std::filesystem::directory_iterator{folder / ""}, {}), 1);
        std::filesystem::remove(map); // Qt could not
    }

    void whatIsPastALimitIsRefused_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* cause, const std::string& map, const std::string& script = {}) {
            QTest::newRow(cause) << QByteArray::fromStdString(map) << QByteArray::fromStdString(script) << cause;
        };
        add("4096 faces at most", worldWith(prismText(100'000)));
        add("from 1 to 1023 points", worldWith("{\npatchDef2\n{\na\n( 99999999 99999999 0 0 0 )\n("));
        add("nest more than 256 deep", repeated(100'000, [](std::size_t id) {
                return fmt::format("{{\n\"classname\" \"func_group\"\n\"_tb_type\" \"_tb_group\"\n\"_tb_id\" "
                                   "\"{}\"\n\"_tb_group\" \"{}\"\n}}\n",
                                   id, id + 1);
            }));
        add("line 1: expected a face", QByteArray(10'000'000, '{').toStdString());
        add("nest 1000 deep at most", "", repeated(2000, [](std::size_t) { return "begin a\n"; }));
        add("beyond the world", "", "box 0 0 0 8 8 8\nmove 1e300 0 0");
        add("not a finite number", "", "box 0 0 0 8 8 nan");
        add("more than 512 corners", worldWith(prismText(998)), "select all\ncorners 0 0 8 4096 0 64");
    }
    void whatIsPastALimitIsRefused()
    {
        QFETCH(QByteArray, map);
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        const auto result = runCapped(m_folder.put("a.map", map.toStdString()), script);
        VERIFY_CONTAINS(result.errors, cause);
        QCOMPARE(result.status, 1);
    }

    void hugeAndEndlessFilesAreRefusedUnread()
    {
        std::filesystem::resize_file(m_folder.put("huge.map", ""), largestFile + 1);
        VERIFY_CONTAINS(runCapped(m_folder / "huge.map", "").errors, "larger than the limit of 2 GiB");
        const auto map =
            m_folder.put("a.map", worldWith("\"_tb_def\" \"external:/dev/zero\"\n\"wad\" \"/dev/zero\"\n" + boxText));
        QCOMPARE(runCapped(map, "select all\nface fit 1 1").status, 0);
        VERIFY_CONTAINS(Cli({"check", argument(map)}).output, "/dev/zero: this is no ordinary file");
    }

    void whatIsLargeButAllowedIsNotQuadratic_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QByteArray>("script");
        const auto add = [](const char* name, const std::string& map, const char* script) {
            QTest::newRow(name) << QByteArray::fromStdString(map) << QByteArray{script};
        };
        const auto entityWith = [](const std::string& keys) {
            return "{\n\"classname\" \"light\"\n\"origin\" \"0 0 0\"\n" + keys + "}\n";
        };
        constexpr auto keyEdits = "set a b\nunset k7\nrename k9 z\nmove 8 0 0\nduplicate\ngroup A\nlink\nopen\nselect "
                                  "all\nset c d\nclose\nselect id 1\nrestore 2";
        add("100,000 keys",
            entityWith(repeated(100'000, [](std::size_t index) { return fmt::format("\"k{}\" \"v\"\n", index); })),
            keyEdits);
        add("one key 100,000 times",
            entityWith(repeated(100'000, [](std::size_t index) { return fmt::format("\"k9\" \"{}\"\n", index); })),
            keyEdits);
        add("100,000 of one name",
            repeated(100'000, [&](std::size_t) { return entityWith("\"targetname\" \"a\"\n\"target\" \"a\"\n"); }),
            "duplicate\nset targetname b\ndelete");
        add("1,000 faces", worldWith(prismText(998)),
            "rotate z 10\nface fit 1 1\nclip 0 0 9 0 8 9 8 0 9 both\nbox -9 -9 -9 9 9 99\nsubtract\nundo "
            "3\nduplicate\nmove 64 0 0\nselect all\nintersect\nbox -5000 -5000 8 5000 5000 9\nselect id 2\nsubtract");
    }
    void whatIsLargeButAllowedIsNotQuadratic()
    {
        QFETCH(QByteArray, map);
        QFETCH(QByteArray, script);
        const auto path = m_folder.put("a.map", map.toStdString());
        const auto result = runCapped(path, "select all\n" + script + "\nsave\ngoto 0\nsave");
        QCOMPARE(result.errors, "");
        QVERIFY(result.status == 0 && readFile(path) == map.toStdString());
    }

    void localesAndNamesMakeNoDifference()
    {
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", argument(m_folder / "de_DE")}), 0);
        const auto restore = qScopeGuard([] { qunsetenv("LC_ALL"); });
        qputenv("LOCPATH", (m_folder / "").c_str());
        std::filesystem::create_directory(m_folder / "моя карта");
        for (const auto* locale : {"C", "de_DE"}) {
            qputenv("LC_ALL", locale);
            const auto map = m_folder.put("моя карта/地図 1.MAP", worldWith(boxText));
            QCOMPARE(Cli({"run", argument(map)}, "select all\nface set u 12.5\nsave").errors, "");
            VERIFY_CONTAINS(readFile(map).c_str(), " wall 12.5 0 0 1 1\n");
            QCOMPARE(Cli({"run", argument(map)}, "select all\nface shift 0.25 0\nsave").errors, "");
            VERIFY_CONTAINS(readFile(map).c_str(), " wall 12.75 0 0 1 1\n");
            QCOMPARE(Cli({"check", argument(map)}).status, 0);
        }
    }

    void textFromAFileStaysText()
    {
        const std::string nasty = "'); DROP TABLE steps; --\x1B]0;x\x07\\";
        const auto map = m_folder.put("b.map", worldWith("") + "{\n\"classname\" \"" + nasty + "a\"\n\"target\" \"" +
                                                   nasty + "b\"\n}\n");
        const Cli edit{
            {"run", argument(map)},
            QByteArray::fromStdString("select all\nset \"" + nasty + "c\" 1\nlist selection\nhistory\nsave")};
        QCOMPARE(edit.json()["keys"][0][1].toString(), QString::fromStdString(nasty + "a"));
        for (const auto& output : {edit.output, Cli({"check", argument(map)}).output,
                                   Cli({"log", argument(map)}).output, Cli({"diff", argument(map), "0", "1"}).output}) {
            QVERIFY2(output.contains("DROP TABLE") && !output.contains('\x1B'), qPrintable(output));
        }
    }

private:
    /// With 2 GiB, and 20 seconds of processor time: quadratic work on these would need far more.
    static Cli runCapped(const Path& map, const QByteArray& script)
    {
        return Cli{{"run", argument(map), "--no-journal"}, script, [] {
                       const rlimit memory{rlim_t{2} << 30, RLIM_INFINITY};
                       const rlimit seconds{20, 20};
                       setrlimit(RLIMIT_DATA, &memory);
                       setrlimit(RLIMIT_CPU, &seconds);
                   }};
    }

    Folder m_folder;
};

} // namespace brushback

BRUSHBACK_SUITE(OddInputTest)
#include "tst_OddInput.moc"
