#include "edit/Selecting.h"
#include "edit/Texturing.h"
#include "storage/JournalFolder.h"
#include "support/CompilerView.h"
#include "support/RandomLevels.h"
#include "support/Suites.h"

#include <QDirIterator>

namespace brushback {
namespace {

constexpr double texelTolerance = 0.01;

struct Motion {
    std::string command;
    Transform change;
};

Motion randomMotion(std::mt19937& random)
{
    const auto oneOf = [&](std::initializer_list<double> choices) {
        return std::data(choices)[random() % choices.size()];
    };
    const auto anyLength = [&] { return oneOf({0, 16, -40, 0.1, 333.3, 7}); };
    const Vec3 point{anyLength(), anyLength(), anyLength()};
    const auto words = fmt::format("{} {} {}", point.x, point.y, point.z);
    switch (random() % 4) {
    case 0:
        return {"move " + words, {.translation = point}};
    case 1: {
        const Vec3 factors{oneOf({1, -1, 2}), oneOf({1, -1, 0.5}), oneOf({1, -1})};
        return {fmt::format("scale {} {} {} {}", factors.x, factors.y, factors.z, words),
                Transform::scaling(factors).about(point)};
    }
    default:
        const auto axis = static_cast<int>(std::min<std::size_t>(random() % 5, 2));
        const double degrees = oneOf({15, 15, 45, -45, 90, 30, 12.5});
        return {fmt::format("rotate {} {} {}", "xyz"[axis], degrees, words),
                Transform::rotation(axis, degrees).about(point)};
    }
}

/// How many texels down the image a Standard face must be off for each unit from where it is exact, since its two axes
/// stand at right angles. Any other face can show any mapping.
double shearOf(const CompiledFace& face, const std::array<Vec3, 2>& wanted)
{
    if (face.along < 0) {
        return 0;
    }
    const auto flat = [&](const Vec3& axis) {
        return axis - face.plane.normal * (axis[face.along] / face.plane.normal[face.along]);
    };
    return std::abs(glm::dot(glm::normalize(flat(wanted[0])), flat(wanted[1])));
}

/// The first corner at which `after` does not show the texel that `before` had there; empty if there is none.
std::string slipOf(const CompiledBrush& before, const CompiledBrush& after, const Transform& change)
{
    for (std::size_t index = 0; index < before.size(); ++index) {
        const auto& old = before[index];
        const auto& now = after.at(index);
        const auto axisChange = change.inverseTranspose();
        const double shear = shearOf(now, {axisChange * old.axes[0], axisChange * old.axes[1]});
        for (const auto& corner : cornersOn(old, before)) {
            const auto moved = change(corner);
            const auto slip = glm::abs(now.texelAt(moved) - old.texelAt(corner));
            const bool isHeld = slip.x < texelTolerance &&
                                slip.y < texelTolerance + shear * glm::distance(moved, now.anchor) &&
                                std::abs(now.plane.distanceTo(moved)) < 0.01;
            if (!isHeld) {
                return fmt::format("face {} is off by {} {} at {} {} {}", index + 1, slip.x, slip.y, moved.x, moved.y,
                                   moved.z);
            }
        }
    }
    return {};
}

/// As slipOf(), for each face that lies on a face of the old brush that holds it.
std::string slipOnSurfaceOf(const std::vector<CompiledBrush>& before, const std::vector<CompiledBrush>& after)
{
    for (const auto& piece : after) {
        for (const auto& face : piece) {
            for (const auto& corner : cornersOn(face, piece)) {
                for (const auto& brush : before) {
                    const auto old = std::ranges::find_if(
                        brush, [&](const auto& each) { return each.plane.coincidesWith(face.plane); });
                    const bool holdsIt = std::ranges::all_of(
                        brush, [&](const auto& each) { return each.plane.distanceTo(corner) < 0.01; });
                    if (old != brush.end() && holdsIt &&
                        glm::distance(old->texelAt(corner), face.texelAt(corner)) > texelTolerance) {
                        return fmt::format("a texel is off at {} {} {}", corner.x, corner.y, corner.z);
                    }
                }
            }
        }
    }
    return {};
}

CompiledMap compiledLevel(const MapDocument& document)
{
    return compiledMap(textOf(document), rulesOf(document.scene()).hasTieMargin ? Compiler::Q3map2 : Compiler::Qbsp);
}

/// Moves the selection, and looks at up to some 300 of its brushes in the saved text.
std::string slipAfter(MapDocument& document, const Motion& motion)
{
    const auto before = compiledLevel(document);
    const Selection moved{affectedNodes(document)};
    auto brushes = document.tree().fileOrder();
    std::erase_if(brushes, [&](NodeId id) { return document.scene().kind(id) != NodeKind::Brush; });
    run(document, motion.command);
    const auto after = compiledLevel(document);
    for (std::size_t index = 0; index < brushes.size(); index += 1 + brushes.size() / 300) {
        const auto change = moved.contains(brushes[index]) ? motion.change : Transform{};
        if (const auto slip = slipOf(before.brushes.at(index), after.brushes.at(index), change); !slip.empty()) {
            return fmt::format("{}: brush {}, {}", motion.command, number(brushes[index]), slip);
        }
    }
    return {};
}

/// A tetrahedron, of which the second face is sheared.
std::string quarkLevel()
{
    return readFile(BRUSHBACK_SOURCE "/tests/fixtures/version-1-quark-0.map");
}

} // namespace

/// Where a texture lies in the game, as a compiler works it out from the saved text.
class TexelsTest : public QObject {
    Q_OBJECT

private slots:
    void texelsFollowEveryTransform_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("rounds");
        std::mt19937 random{1};
        for (const auto& kind : levelKinds()) {
            QTest::newRow(kind.c_str()) << QByteArray::fromStdString(randomLevel(kind, random)) << 10;
        }
        const auto corpus = qEnvironmentVariable("BRUSHBACK_CORPUS");
        for (QDirIterator files{corpus, {"*.map"}, QDir::Files, QDirIterator::Subdirectories};
             !corpus.isEmpty() && files.hasNext();) {
            const auto file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.fileName()))
                << QByteArray::fromStdString(readFile(file.filePath().toStdString())) << 1;
        }
    }
    void texelsFollowEveryTransform()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, rounds);
        std::mt19937 random{static_cast<unsigned>(text.size())};
        const auto document = documentOf(text.toStdString());
        for (int round = 0; round < rounds; ++round) {
            document->jumpTo(StepId::Start);
            run(*document, "select all");
            for (int count = 0; count < 3; ++count) {
                COMPARE_TEXT(slipAfter(*document, randomMotion(random)), "");
            }
        }
    }

    void compilersAgreeOnAWallTurnedTo45Degrees()
    {
        for (int place = 0; place < 40; ++place) {
            const auto document = newDocument(dialectNamed(place % 2 == 0 ? "standard" : "quake3"));
            run(*document, fmt::format("box {0} {1} 0 {2} {3} 128", 80 * place - 544, 48 * place - 976,
                                       80 * place - 416, 48 * place - 960));
            const auto box = compiledLevel(*document).brushes.at(0);
            run(*document, "rotate z 15 3 5 0\nrotate z 15 3 5 0\nrotate z 15 3 5 0\nmove 0.1 77.7 0");
            const auto change =
                Transform{.translation = {0.1, 77.7, 0}}.after(Transform::rotation(2, 45).about({3, 5, 0}));
            for (const auto compiler : {Compiler::Qbsp, Compiler::Q3map2}) {
                COMPARE_TEXT(slipOf(box, compiledMap(textOf(*document), compiler).brushes.at(0), change), "");
            }
        }
    }

    void aFaceJustPast45DegreesIsProjectedAsItsOwnCompilerWould()
    {
        for (const auto* name : {"standard", "quake3"}) {
            const auto document = newDocument(dialectNamed(name));
            run(*document, "box 0 0 0 128 16 64\nface shift 5 0\nrotate z 45.002");
            const auto compiled = compiledLevel(*document).brushes.at(0);
            const auto shown = document->scene().brush(document->selection().nodes().at(0));
            for (std::size_t index = 0; index < compiled.size(); ++index) {
                const auto corner = cornersOn(compiled[index], compiled).at(0);
                QVERIFY(glm::distance(mappingOf(shown.faces[index])(corner), compiled[index].texelAt(corner)) < 1e-6);
            }
            COMPARE_TEXT(slipAfter(*document, {"rotate z 90 0 0 0", Transform::rotation(2, 90)}), "");
        }
    }

    void withLockOffValveFacesLookAsStandardOnesDo()
    {
        for (const std::string edit : {"flip z", "flip x", "rotate z 90", "rotate z 180", "rotate x 90", "rotate z 30",
                                       "rotate y 60", "scale 2 1 -1", "move 3 5 7"}) {
            std::vector<CompiledBrush> results;
            for (const auto* name : {"standard", "valve"}) {
                const auto document = newDocument(dialectNamed(name));
                run(*document, "box 8 0 0 72 32 16\nface shift 3 5\ntexturelock off\n" + edit);
                results.push_back(compiledLevel(*document).brushes.at(0));
            }
            COMPARE_TEXT(edit + slipOf(results[0], results[1], {}), edit);
        }
    }

    void withLockOffTexturesStayInTheWorld()
    {
        std::mt19937 random{2};
        for (const auto& kind : levelKinds()) {
            const auto document = documentOf(randomLevel(kind, random));
            const auto before = compiledLevel(*document).brushes;
            run(*document, "select all\ntexturelock off\nmove 13 0.1 -7");
            const auto after = compiledLevel(*document).brushes;
            for (std::size_t brush = 0; brush < before.size(); ++brush) {
                for (std::size_t index = 0; index < before[brush].size(); ++index) {
                    const auto& face = after.at(brush).at(index);
                    const auto corner = cornersOn(face, after[brush]).at(0);
                    QVERIFY2(glm::distance(face.texelAt(corner), before[brush][index].texelAt(corner)) < texelTolerance,
                             kind.c_str());
                }
            }
        }
    }

    void doom3TexturesStayWhenOnlyTheOriginOrTheOwnerChanges()
    {
        const auto document = newDocument(dialectNamed("doom3"));
        run(*document, "shape wedge 0 0 0 64 32 48\nrotate z 20");
        const auto wedge = compiledLevel(*document).brushes.at(0);
        for (const auto* edit :
             {"tie func_static", "set origin \"10 20 30\"", "duplicate", "set origin \"1 2 3\"", "untie"}) {
            run(*document, edit);
            for (const auto& text : {textOf(*document), textOf(*documentOf(textOf(*document)))}) {
                for (const auto& brush : compiledMap(text).brushes) {
                    COMPARE_TEXT(slipOf(wedge, brush, {}), "");
                }
            }
            QVERIFY2(survivesSaving(*document), edit);
        }
    }

    void markedFacesKeepTheirTexelsThroughOtherEdits()
    {
        const auto original = compiledMap(quarkLevel()).brushes.at(0);
        for (const auto* edit : {"duplicate", "texture other", "flip x\nflip x", "face turn 90\nface turn -90",
                                 "face flip u\nface flip u"}) {
            const auto document = documentOf(quarkLevel());
            run(*document, std::string{"select all\n"} + edit);
            COMPARE_TEXT(edit + slipOf(original, compiledLevel(*document).brushes.back(), {}), edit);
            QVERIFY2(survivesSaving(*document), edit);
        }
        const auto document = documentOf(quarkLevel());
        run(*document, "select all\nface shift 3 5");
        auto shifted = original;
        for (auto& face : shifted) {
            face.offset += Vec2{3, 5};
        }
        COMPARE_TEXT(slipOf(shifted, compiledLevel(*document).brushes.at(0), {}), "");
    }

    void carvingLeavesTheTexelsOfTheOldSurface()
    {
        std::mt19937 random{3};
        for (const auto& kind : levelKinds()) {
            const auto level = randomLevel(kind, random);
            for (const std::string edit :
                 {"hollow 4", "clip 0 0 8 0 8 8 8 0 8 both", "resize 0 0 -1 8", "duplicate\nmove 9 9 9\nsubtract"}) {
                const auto document = documentOf(level);
                run(*document, "select all\nrotate z 15 0 0 0\nrotate z 30 0 0 0");
                const auto before = compiledLevel(*document).brushes;
                run(*document, edit);
                const auto where = fmt::format("{}, {}: ", kind, edit);
                COMPARE_TEXT(where + slipOnSurfaceOf(before, compiledLevel(*document).brushes), where);
                QVERIFY2(survivesSaving(*document), where.c_str());
            }
        }
    }

    void replacingATextureReachesWhatIsHiddenAndTellsOfWhatIsLocked()
    {
        const auto document = documentOf(worldWith(boxText + boxText));
        run(*document, "select id 2\nhide\nselect id 3\nlock");
        document->apply({"Replace", [](Draft& draft) { replaceTexture(draft, "floor", "tile"); }});
        const auto brushes = compiledLevel(*document).brushes;
        COMPARE_TEXT(brushes.at(0).at(3).texture, "tile");
        COMPARE_TEXT(brushes.at(1).at(3).texture, "floor");
        COMPARE_TEXT(document->takeNotices().at(0), "1 locked object keeps that texture");
    }

    void aNewFaceDoesNotTakeTheMarkOfTheLineThatItReplaces()
    {
        const auto document = documentOf(quarkLevel());
        run(*document, "select all\ncorners 0 0 16 0 0 64\nclip 0 0 8 0 8 8 8 0 8 both");
        QVERIFY(survivesSaving(*document));
    }

    void earlyJournalsSaveWhatTheyDidAndThenLockTextures_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Doom 3") << "doom3";
        QTest::newRow("QuArK") << "quark";
    }
    void earlyJournalsSaveWhatTheyDidAndThenLockTextures()
    {
        QFETCH(QString, name);
        const auto stem = BRUSHBACK_SOURCE "/tests/fixtures/version-1-" + name.toStdString();
        const auto savedAt = [&](unsigned step) { return readFile(fmt::format("{}-{}.map", stem, step)); };
        const Folder folder;
        const auto map = folder.put("old.map", savedAt(2));
        const MapOptions options{.journalFolder = folder / "journals"};
        std::filesystem::create_directory(options.journalFolder);
        std::filesystem::copy(stem + ".sqlite", JournalFolder{options.journalFolder}.fileFor(map));
        const auto document = openDocument(map, options);
        QVERIFY(document->takeNotices().empty() && !document->isModified());
        run(*document, "select all\nmove 0 0 0");
        QCOMPARE(number(document->history().current()), 2U);
        for (const unsigned step : {2, 1, 0}) {
            document->jumpTo(StepId{step});
            COMPARE_TEXT(textOf(*document), savedAt(step));
            QVERIFY(survivesSaving(*document));
            run(*document, "select all");
            COMPARE_TEXT(slipAfter(*document, {"move 5 6 7", {.translation = {5, 6, 7}}}), "");
            COMPARE_TEXT(slipAfter(*document, {"scale -1 1 1 0 0 0", Transform::scaling({-1, 1, 1})}), "");
        }
    }
};

} // namespace brushback

BRUSHBACK_SUITE(TexelsTest)
#include "tst_Texels.moc"
