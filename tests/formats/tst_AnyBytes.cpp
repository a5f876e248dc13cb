#include "support/FuzzTargets.h"
#include "support/Levels.h"
#include "support/Suites.h"

#include <random>

namespace brushback {

/// The fuzzers' targets, on a few seeded changes of their seeds and on all that the fuzzers have found.
class AnyBytesTest : public QObject {
    Q_OBJECT

private slots:
    void seedsSurviveRandomChanges_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& [name, target] : fuzzTargets()) {
            QTest::newRow(name.c_str()) << name.c_str();
        }
    }
    void seedsSurviveRandomChanges()
    {
        QFETCH(QString, name);
        const auto& target = fuzzTargets().at(name.toStdString());
        std::mt19937 random{1};
        for (std::size_t round = 0; round < 300; ++round) {
            auto bytes = target.seeds[round % target.seeds.size()];
            for (auto changes = round / target.seeds.size() % 4; changes > 0 && !bytes.empty(); --changes) {
                bytes.replace(random() % bytes.size(), random() % 3,
                              bytes.substr(random() % bytes.size(), random() % 6));
            }
            QVERIFY_THROWS_NO_EXCEPTION(target.run(bytes));
        }
    }

    void findingsStayMended_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* title, const char* name, const std::string& bytes) {
            QTest::newRow(title) << name << QByteArray::fromStdString(bytes);
        };
        add("a selection of a billion ids", "chunks", std::string{"\0\xFE\xFF\xFF\xFF\x03", 6});
        add("a pack that claims 4 GiB", "chunks", std::string{"\x28\xB5\x2F\xFD\xA0\xFF\xFF\xFF\xFF\x01\0\0", 12});
        const auto entityWith = [](const std::string& keys) {
            return "{\n\"classname\" \"func_group\"\n" + keys + boxText + "}\n";
        };
        const std::string group = "\"_tb_type\" \"_tb_group\"\n\"_tb_id\" \"1\"\n";
        add("an object of a group that is gone", "map",
            worldWith("") + entityWith(group) + entityWith("\"_tb_group\" \"2\"\n"));
        add("a bare texture name with a quote", "map",
            "Version 2\n" + worldWith("{\nbrushDef3\n{\n( 1 0 0 1 ) ( ( 1 0 0 ) ( 0 1 0 ) ) a\"b\n}\n}\n"));
    }
    void findingsStayMended()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QVERIFY_THROWS_NO_EXCEPTION(fuzzTargets().at(name.toStdString()).run(bytes.toStdString()));
    }
};

} // namespace brushback

BRUSHBACK_SUITE(AnyBytesTest)
#include "tst_AnyBytes.moc"
