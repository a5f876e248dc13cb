#include "edit/Exchange.h"
#include "support/CompilerView.h"
#include "support/GameData.h"
#include "support/RandomCommands.h"
#include "support/RandomLevels.h"
#include "support/Suites.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace brushback {
namespace {

/// What the compilers and TrenchBroom accept, stated apart from the editor's own table.
struct Grammar {
    CompiledFace::Form form;
    std::set<std::size_t> flagCounts;
    std::set<std::string> patches;
    bool hasEscapes;
};

const Grammar& grammarOf(const std::string& kind)
{
    using enum CompiledFace::Form;
    static const std::map<std::string, Grammar> grammars{
        {"quark", {Standard, {0}, {}, true}},
        {"valve", {Valve, {0}, {}, true}},
        {"standard", {Standard, {0}, {}, true}},
        {"halflife", {Valve, {0}, {}, true}},
        {"hexen2", {Standard, {0, 1}, {}, true}},
        {"quake2", {Standard, {0, 3}, {}, true}},
        {"quake2-valve", {Valve, {0, 3}, {}, true}},
        {"quake3", {Standard, {0, 3}, {"patchDef2"}, false}},
        {"quake3-brushdef", {BrushDef, {0, 3}, {"patchDef2"}, false}},
        {"doom3", {BrushDef3, {3}, {"patchDef2", "patchDef3"}, false}},
        {"quake4", {BrushDef3, {0}, {"patchDef2", "patchDef3"}, false}}};
    return grammars.at(kind);
}

/// The first thing in `text` that a file of that kind cannot hold; empty if there is none.
std::string breachOf(const std::string& text, const std::string& kind)
{
    const auto& grammar = grammarOf(kind);
    const auto map = compiledMap(text);
    for (const auto& brush : map.brushes) {
        for (const auto& face : brush) {
            const bool mayHaveMark = face.form == CompiledFace::Form::Standard && grammar.patches.empty();
            if (face.form != grammar.form || !grammar.flagCounts.contains(face.trailer.size()) ||
                (face.hasMark && !mayHaveMark)) {
                return fmt::format("a face of form {} with {} flags", number(face.form), face.trailer.size());
            }
        }
    }
    for (const auto& keyword : map.patches) {
        if (!grammar.patches.contains(keyword)) {
            return keyword;
        }
    }
    for (const auto& line : map.keyLines) {
        if (!grammar.hasEscapes && std::ranges::count(line, '"') != 4) {
            return line;
        }
    }
    return {};
}

std::string boxEnding(const char* ending)
{
    return QByteArray::fromStdString(boxText).replace("000\n", QByteArray{"000 "} + ending + '\n').toStdString();
}

void pasteText(MapDocument& document, const std::string& text)
{
    document.apply({"Paste", [&](Draft& draft) { paste(draft, readPastedText(text)); }});
}

QString afterPasting(const std::string& level, const std::string& text)
{
    const auto document = documentOf(level);
    pasteText(*document, text);
    return QString::fromStdString(textOf(*document));
}

std::string emptyLevelIn(std::string_view name)
{
    return emptyLevel(dialectNamed(name));
}

} // namespace

/// A file holds only what its dialect can.
class DialectsTest : public QObject {
    Q_OBJECT

private slots:
    void whateverEntersIsConvertedOrRefused_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& kind : levelKinds()) {
            QTest::newRow(kind.c_str()) << kind.c_str();
        }
    }
    void whateverEntersIsConvertedOrRefused()
    {
        QFETCH(QString, name);
        const auto kind = name.toStdString();
        const auto kinds = levelKinds();
        const auto seed = static_cast<unsigned>(std::ranges::find(kinds, kind) - kinds.begin());
        std::mt19937 random{seed};
        int entered = 0;
        for (const auto& otherKind : kinds) {
            // Another program converts the file, so that the past is in the other dialect too.
            const Folder folder;
            const auto foreign = randomLevel(otherKind, random);
            const auto other = folder.put("other.map", foreign).string();
            const auto document = openDocument(folder.put("level.map", foreign), {});
            run(*document, "select id 3 4\nmove 8 0 0\nsave");
            folder.put("level.map", randomLevel(kind, random));
            document->checkDisk();

            std::vector<std::vector<std::string>> lines{{"restore", "0", "3"},
                                                        {"restore", "1", "1"},
                                                        {"goto", "2"},
                                                        {"revert", "2"},
                                                        {"paste", other},
                                                        {"prefab", "place", other, "8", "0", "0"},
                                                        {"prefab", "apply"},
                                                        {"select", "all"},
                                                        {"face", "flag", "surface", "1"},
                                                        {"set", "message", "a\\\"b"},
                                                        {"group", "a\\\"b"}};
            // Only edits, since travel in the history would go back to the other dialect.
            for (RandomCommands commands{static_cast<unsigned>(random()), folder}; lines.size() < 25;) {
                if (auto line = commands.next(*document);
                    line.command->kind == Command::Kind::Edit || line.words[0] == "select") {
                    lines.push_back(std::move(line.words));
                }
            }
            for (const auto& words : lines) {
                std::ostringstream output;
                const bool hasWorked = failureOf([&] { execute(*document, words, output); }) == "no failure";
                entered += hasWorked && (words[0] == "paste" || words[0] == "restore") ? 1 : 0;
                const auto where = fmt::format("{} from {}: ", words[0], otherKind);
                COMPARE_TEXT(where + breachOf(textOf(*document), kind), where);
            }
            QVERIFY2(survivesSaving(*document), otherKind.c_str());
            COMPARE_TEXT(breachOf(readFile(other), otherKind), "");
        }
        QVERIFY(entered > std::ssize(kinds));
    }

    void pastedFacesKeepTheirTexels()
    {
        const auto source = newDocument(dialectNamed("valve"));
        run(*source, "texture missing\nbox 0 0 0 64 32 16\nface turn 30\nface shift 3 5\nrotate z 90");
        const auto wanted = compiledMap(textOf(*source)).brushes.at(0);
        auto text = textOf(*source);
        for (const auto& dialect : dialects()) {
            text = afterPasting(emptyLevel(dialect), text).toStdString();
            const auto brush = compiledMap(text).brushes.at(0);
            for (std::size_t index = 0; index < wanted.size(); ++index) {
                for (const auto& corner : cornersOn(wanted[index], wanted)) {
                    QVERIFY2(glm::distance(brush.at(index).texelAt(corner), wanted[index].texelAt(corner)) < 1e-4,
                             text.c_str());
                }
            }
        }
    }

    void texelsBecomeRepeatsByTheSizeOfTheImage()
    {
        const Folder folder;
        folder.put("a.wad", wadBytes({{"wall", miptexBytes(1, paletteBytes())}}, '3'));
        const auto level = "// Format: brushDef\n" + worldWith("\"wad\" \"a.wad\"\n");
        const auto document = openDocument(folder.put("level.map", level), {});
        pasteText(*document, boxText);
        VERIFY_CONTAINS(textOf(*document).c_str(), "( ( 0.03125 0 0 ) ( 0 0.0625 0 ) ) wall");
    }

    void pastedFlagsKeepTheirMeaning()
    {
        const auto quake2 = emptyLevelIn("quake2");
        const std::string header = "// Format: Quake2\n";
        VERIFY_CONTAINS(afterPasting(emptyLevelIn("standard"), boxEnding("134217728 0 0")), "wall 0 0 0 1 1\n");
        VERIFY_CONTAINS(afterPasting(emptyLevelIn("hexen2"), boxEnding("134217728 0 0")), "wall 0 0 0 1 1 0\n");
        VERIFY_CONTAINS(afterPasting(emptyLevelIn("quake3"), boxEnding("134217728 0 0")), " 1 1 134217728 0 0\n");
        VERIFY_CONTAINS(afterPasting(quake2, boxEnding("1 2 3 255 0 0")), "wall 0 0 0 1 1 1 2 3\n");
        VERIFY_CONTAINS(afterPasting(quake2, boxEnding("-1")), "wall 0 0 0 1 1\n");
        // In Quake 2, no flags means those of the texture, and zeros override them.
        VERIFY_CONTAINS(afterPasting(quake2, boxEnding("0 0 0")), "wall 0 0 0 1 1 0 0 0\n");
        VERIFY_CONTAINS(afterPasting(quake2, "// Format: Quake3\n" + worldWith(boxEnding("0 0 0"))),
                        "wall 0 0 0 1 1\n");
        VERIFY_CONTAINS(afterPasting(header + worldWith(boxEnding("1 0 0")), boxText), "wall 0 0 0 1 1\n");
    }

    void flagsAreSetOnlyWhereTheyCanBeSaved()
    {
        const auto document = documentOf("// Format: Quake2\n" + worldWith(boxText));
        run(*document, "select all\nface bits surface 2147483648 on\nface bits surface 1 on");
        VERIFY_CONTAINS(textOf(*document).c_str(), " 0 -2147483647 0\n");
        VERIFY_CONTAINS(failureOf([&] { run(*document, "face flag contents 0.5"); }), "whole numbers");
        const auto quake = documentOf(worldWith(boxText));
        QCOMPARE(failureOf([&] { run(*quake, "select all\nface flag value 1"); }),
                 "a level in Quake's format has no surface flags");
    }

    void patchesGoByTheFormatAndNotByFlags()
    {
        for (const std::string format : {"Quake3", "Quake3 (legacy)", "Quake3 (Valve)"}) {
            VERIFY_CONTAINS(afterPasting("// Format: " + format + "\r\n" + worldWith(boxText), patchText), "patchDef2");
        }
        VERIFY_CONTAINS(
            failureOf([&] { afterPasting("// Format: Quake2\n" + worldWith(boxEnding("1 0 0")), patchText); }),
            "patches, which a level in Quake 2's format cannot hold");
    }

    void doom3NamesTexturesInFull()
    {
        const auto quake3 =
            QByteArray::fromStdString(worldWith(patchText)).replace("curve", "base/curve").toStdString();
        const auto doom3 = afterPasting(emptyLevelIn("doom3"), quake3);
        VERIFY_CONTAINS(doom3, "\n\"textures/base/curve\"\n");
        VERIFY_CONTAINS(afterPasting(emptyLevelIn("quake3"), doom3.toStdString()), "\nbase/curve\n");
    }

    void aDoom3DoorStaysWhereItIsInQuake()
    {
        const auto source = newDocument(dialectNamed("doom3"));
        run(*source, "box 64 0 0 72 8 8\ntie func_door\nset origin \"68 4 4\"");
        const auto document = newDocument(dialectNamed("valve"));
        pasteText(*document, textOf(*source));
        QCOMPARE(selectionBounds(*document), (Box{{64, 0, 0}, {72, 8, 8}}));
        const auto door = document->scene().entity(document->selection().nodes().at(0));
        QVERIFY(door.classname() == "func_door" && !door.find("origin") && !door.find("model"));
    }

    void trenchBroomsQuake3MeansOrdinaryFaces()
    {
        const auto document = documentOf("// Game: Quake 3\n// Format: Quake3\n" + worldWith(""));
        run(*document, "box 0 0 0 8 8 8");
        COMPARE_TEXT(breachOf(textOf(*document), "quake3"), "");
        QVERIFY(emptyLevelIn("quake3-brushdef").find("Format: Quake3") == std::string::npos);
    }

    void medalOfHonorsWordsStayWithTheirFaces()
    {
        const auto patch =
            QByteArray::fromStdString(patchText).replace("3 3 0 0 0", "3 3 0 0 0 subdivisions 4").toStdString();
        const auto text = worldWith(boxEnding("0 0 0 +surfaceparm detail surfaceDensity 64 ") + patch);
        const auto document = documentOf(text);
        COMPARE_TEXT(textOf(*document), text);
        run(*document, "select all\nduplicate\nselect all\nflip x");
        pasteText(*document, copyText(*document));
        const auto saved = QString::fromStdString(textOf(*document));
        QCOMPARE(saved.count("0 0 0 +surfaceparm detail surfaceDensity 64"), 24);
        QCOMPARE(saved.count("0 0 0 subdivisions 4 )"), 4);
        QVERIFY(survivesSaving(*document));
        COMPARE_TEXT(breachOf(afterPasting(emptyLevelIn("quake3"), text).toStdString(), "quake3"), "");
    }
};

} // namespace brushback

BRUSHBACK_SUITE(DialectsTest)
#include "tst_Dialects.moc"
