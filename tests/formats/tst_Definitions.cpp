#include "editing/DefinitionFiles.h"
#include "editing/Problems.h"
#include "support/Levels.h"
#include "support/Suites.h"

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

    void readsDef()
    {
        const auto definitions = loadDefinitions(
            m_folder.put("game.def", "/*QUAKED lamp (0 .5 1) (-8 -8 -8) (8 8 16) OFF - LOUD\n\"wait\" how long\n*/\n"
                                     "/*QUAKED broken (0 1)\n*/\n/*QUAKED door (0 0 0) ? OPEN\n*/"));
        const auto& lamp = *definitions->find("lamp");
        QCOMPARE(lamp.box->max.z, 16.0);
        COMPARE_TEXT(lamp.find("spawnflags")->options.at(1).value + lamp.find("wait")->help, "4how long");
        QVERIFY(definitions->find("door")->kind == EntityClass::Kind::Brush);
        QCOMPARE(definitions->faults.at(0).line, 4U);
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
    Folder m_folder;
};

} // namespace brushback

BRUSHBACK_SUITE(DefinitionsTest)
#include "tst_Definitions.moc"
