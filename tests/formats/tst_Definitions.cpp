#include "edit/Problems.h"
#include "game/DefinitionFiles.h"
#include "support/Levels.h"
#include "support/Suites.h"
#include "support/Text.h"

#include <random>

namespace brushback {

using Type = KeyDefinition::Type;

class DefinitionsTest : public QObject {
    Q_OBJECT

private slots:
    void readsFgdAndGoesOnAfterAFault_data()
    {
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("clean") << QByteArray{"\n"} << QByteArray{};
        QTest::newRow("from Windows") << QByteArray{"\r\n"} << QByteArray{"\xEF\xBB\xBF"};
    }

    void readsFgdAndGoesOnAfterAFault()
    {
        QFETCH(QByteArray, lineEnd);
        QFETCH(QByteArray, start);
        m_folder.put(
            "base.fgd",
            "@include \"GAME.FGD\"\n@baseclass color(255 0 0) = Base [ spawnflags(Flags) = [ 256 : \"Hard\" : 1 ] ]");
        QByteArray text = "@include \"base.fgd\" // and a loop\n"
                          "@mapsize(-4096, 4096)\n"
                          "@PointClass base(Base) size(-1 -2 -3, 4 5 6) model({ \"path\": \":a).mdl\" }) = lamp : "
                          "\"Lights \" + \"up\"\n"
                          "[\n"
                          "    style(choices) : Style : 0 : \"Help\" = [ 0 : \"Steady\" \"a b\" : \"Odd\" ]\n"
                          "    spawnflags(flags) = [ 1 : \"Off\" : : \"More\" ]\n"
                          "    next(target_destination) : : :\n"
                          "    tint(color255) readonly : \"Tint\"\n"
                          "]\n"
                          "@PointClass = broken [ key string ]\n"
                          "@SolidClass = door []\n";
        const auto definitions =
            loadDefinitions(m_folder.put("GAME.FGD", (start + text.replace("\n", lineEnd)).toStdString()));
        const auto& lamp = *definitions->find("lamp");
        COMPARE_TEXT(lamp.description, "Lights up");
        QCOMPARE(lamp.colour, Vec3(1, 0, 0));
        QCOMPARE(lamp.box, (Box{{-1, -2, -3}, {4, 5, 6}}));
        COMPARE_TEXT(lamp.find("style")->label + lamp.find("style")->help + lamp.find("style")->options.at(1).value,
                     "StyleHelpa b");
        QCOMPARE(lamp.find("spawnflags")->options.size(), 2U);
        QVERIFY(lamp.find("next")->type == Type::Target && lamp.find("tint")->type == Type::Colour);
        QVERIFY(definitions->find("door")->kind == EntityClass::Kind::Brush && definitions->find("Base") == nullptr);
        QCOMPARE(definitions->faults.size(), 1U);
        QCOMPARE(definitions->faults[0].line, 10U);
        COMPARE_TEXT(definitions->faults[0].message, "expected '(', found 'string'");
    }

    void aBaseMayStandAnywhere()
    {
        m_folder.put("Late.fgd", "@BaseClass size(-4 -4 -4, 4 4 4) = Included [ speed(integer) ]");
        const auto definitions = loadDefinitions(
            m_folder.put("game.fgd", "@PointClass base(later) = thing [ own(string) speed(integer) : \"Mine\" ]\n"
                                     "@BaseClass base(Included) = Later [ wait(integer) ]\n"
                                     "@include \".\\LATE.FGD\"\n"
                                     "@PointClass base(thing) = thing [ more(string) ]\n"
                                     "@BaseClass = thing []\n"
                                     "@PointClass base(Ring) = looped []\n"
                                     "@BaseClass base(looped, Nowhere) = Ring []\n"));
        COMPARE_TEXT(summaryOf(*definitions->find("thing")), "thing 8: speed=Mine/ wait=/ own=/ more=/");
        QCOMPARE(definitions->faults.size(), 2U);
        COMPARE_TEXT(definitions->faults[0].message, "the base class looped inherits from itself");
        COMPARE_TEXT(definitions->faults[1].message, "the base class Nowhere is not defined");
        QCOMPARE(definitions->faults[1].line, 7U);
    }

    void anythingBlankMayStandBetweenTwoWords()
    {
        const auto words = splitAt(
            "@BaseClass size ( -4 -4 -4 , 4 4 4 ) = Base [ report ( string ) ] "
            "@PointClass base ( Base ) model ( { \"path\" : \"a//b\" } ) = lamp : \"a\" + \"b\" [ "
            "wait ( integer ) readonly : \"Wait\" : -1 style ( choices ) report : \"Style\" : 2 : \"Help\" = "
            "[ 0 : \"Steady\" 2 : \"Slow\" ] empty ( string ) : \"Empty\" : : \"Help\" input Off ( void ) : \"x\" "
            "spawnflags ( flags ) = [ 1 : \"Off\" : 0 2 : \"On\" : 1 : \"Help\" 4 : \"Loud\" : 1 ] ]",
            " ");
        const std::array gaps{" ", "\t", "\n", "\r\n\t", "\r", "// a: \"b (c) [d] = @e\n", " // it's )\r\n"};
        std::mt19937 random{1};
        for (std::size_t round = 0; round < 200; ++round) {
            std::string text;
            for (const auto word : words) {
                text.append(word).append(gaps.at(round < gaps.size() ? round : random() % gaps.size()));
            }
            const auto definitions = loadDefinitions(m_folder.put("spaced.fgd", text));
            QVERIFY2(definitions->faults.empty(), text.c_str());
            COMPARE_TEXT(summaryOf(*definitions->find("lamp")),
                         "lamp 8: report=/ wait=Wait/-1 style=Style/2 0:Steady 2:Slow empty=Empty/ "
                         "spawnflags=/ 1:Off 2:On* 4:Loud*");
        }
    }

    void readsDef_data()
    {
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::newRow("LF") << QByteArray{"\n"};
        QTest::newRow("CRLF") << QByteArray{"\r\n"};
        QTest::newRow("CR") << QByteArray{"\r"};
    }
    void readsDef()
    {
        QFETCH(QByteArray, lineEnd);
        QByteArray text = "/*QUAKED lamp (0 .5 1) (-8 -8 -8) (8 8 16) OFF - LOUD\nA lamp.\n\"wait\" how long\n*/\n"
                          "/*QUAKED broken (0 1)\n*/\n/*QUAKED door (0 0 0) ? OPEN\n*/";
        const auto definitions = loadDefinitions(m_folder.put("game.def", text.replace("\n", lineEnd).toStdString()));
        const auto& lamp = *definitions->find("lamp");
        QCOMPARE(lamp.box->max.z, 16.0);
        COMPARE_TEXT(lamp.find("spawnflags")->options.at(1).value + lamp.find("wait")->help, "4how long");
        QVERIFY(definitions->find("door")->kind == EntityClass::Kind::Brush);
        QCOMPARE(definitions->faults.at(0).line, 5U);
    }

    void ourOwnHaveNoFaultAndSizeEntities()
    {
        const auto document = documentOf(richLevel);
        QVERIFY(document->tree().definitions()->faults.empty());
        run(*document, "entity monster_ogre 0 0 0");
        QCOMPARE(selectionBounds(*document), (Box{{-32, -32, -24}, {32, 32, 64}}));
    }

    void aMapNamesItsOwnAndUndoTakesThatBack()
    {
        m_folder.put("own.fgd", "@PointClass size(2 2 2) = light []");
        const auto document = openDocument(m_folder.put("level.map", richLevel));
        run(*document, "set _tb_def external:.\\own.fgd");
        QCOMPARE(document->spatialIndex().boundsOf(NodeId{5}).size(), Vec3{2});
        run(*document, "undo");
        QCOMPARE(document->spatialIndex().boundsOf(NodeId{5}).size(), Vec3{16});
        run(*document, "set _tb_def external:missing.fgd");
        VERIFY_CONTAINS(findProblems(document->tree()).at(0).text().c_str(), "missing.fgd: cannot read it");
    }

    void realOnesLoadWithoutAFault()
    {
        const Path corpus = qgetenv("BRUSHBACK_CORPUS").toStdString();
        if (corpus.empty()) {
            QSKIP("BRUSHBACK_CORPUS is not set");
        }
        for (const auto* name : {"unvanquished.fgd", "unvanquished.def"}) {
            const auto definitions = loadDefinitions(corpus / "assets" / name);
            QVERIFY(definitions->faults.empty() && definitions->find("light")->find("_color") != nullptr);
            QCOMPARE(definitions->classes.size(), 115U);
        }
    }

private:
    static std::string summaryOf(const EntityClass& found)
    {
        auto text = fmt::format("{} {}:", found.name, found.box.value_or(Box{}).size().x);
        for (const auto& key : found.keys) {
            text += fmt::format(" {}={}/{}", key.key, key.label, key.defaultValue);
            for (const auto& option : key.options) {
                text += fmt::format(" {}:{}{}", option.value, option.label, option.isDefault ? "*" : "");
            }
        }
        return text;
    }

    Folder m_folder;
};

} // namespace brushback

BRUSHBACK_SUITE(DefinitionsTest)
#include "tst_Definitions.moc"
