#include "edit/Problems.h"
#include "edit/TextureUse.h"
#include "geometry/Csg.h"
#include "storage/Opening.h"
#include "support/Suites.h"
#include "tools/Toolbox.h"
#include "ui/Editor.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace brushback {
namespace {

/// A cube of 64 at the origin, selected.
struct CubeEditor : Editor {
    CubeEditor() : Editor{worldWith("")} { run(document(), "box 0 0 0 64 64 64"); }

    Polyhedron solid() { return buildPolyhedron(document().scene().brush(document().selection().nodes().at(0))); }
    std::vector<Vec3> handles() { return document().selection().handles().points; }
};

constexpr double cube = 64 * 64 * 64;

} // namespace

class MouseToolsTest : public QObject {
    Q_OBJECT

private slots:
    void clipsByTwoPointsAndUndoBringsThemBack()
    {
        CubeEditor editor;
        editor.keys("C");
        editor.click({17, -30, 0});
        editor.click({15, 99, 0});
        const auto points = editor.handles();
        QCOMPARE(points, (std::vector<Vec3>{{16, -32, 64}, {16, 96, 64}}));
        QCOMPARE(editor.steps(), 1U);
        const auto colours = std::pair{editor.colourAt({8, 40, 0}), editor.colourAt({40, 40, 0})};
        editor.keys("Return");
        const double front = editor.solid().volume();
        QVERIFY(editor.handles().empty());
        QCOMPARE(colours.first.blue() > colours.second.blue(), front == cube / 4); // the preview showed that side

        editor.keys("Ctrl+Z");
        QCOMPARE(editor.handles(), points);
        editor.keys("Ctrl+Return");
        editor.keys("Return");
        QCOMPARE(front + editor.solid().volume(), cube);
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Return");
        editor.drag({16, 96, 0}, {64, 64, 0});
        editor.keys("Return");
        QCOMPARE(editor.document().selection().nodes().size(), 2U);
    }

    void clipsByThreePointsIn3D()
    {
        CubeEditor editor;
        editor.use(ViewKind::Perspective);
        editor.keys("C");
        for (const Vec3& point : {Vec3{32, 2, 64}, Vec3{48, 48, 64}, Vec3{62, 32, 64}, Vec3{62, 0, 32}}) {
            editor.click(point);
            if (point.x == 48) {
                editor.keys("Del");
            }
        }
        editor.keys("Return");
        QCOMPARE(std::round(std::min(editor.solid().volume(), cube - editor.solid().volume())),
                 std::round(32.0 * 32 * 32 / 6));
    }

    void aVertexDraggedOntoAnotherIsOneStepWithItsHandles()
    {
        CubeEditor editor;
        editor.use(ViewKind::Perspective);
        editor.keys("V");
        editor.press({64, 0, 64});
        editor.moveTo({48, 16, 64});
        editor.moveTo({0, 0, 64});
        editor.release();
        const auto after = textOf(editor.document());
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(cornersOf(editor.solid()).size(), 7U);
            QCOMPARE(editor.handles(), (std::vector<Vec3>{{0, 0, 64}}));
            editor.keys("Ctrl+Z");
            QCOMPARE(editor.solid().volume(), cube);
            QCOMPARE(editor.handles(), (std::vector<Vec3>{{64, 0, 64}}));
            editor.keys("Ctrl+Y");
            COMPARE_TEXT(textOf(editor.document()), after);
        }
        editor.keys("Del");
        QCOMPARE(cornersOf(editor.solid()).size(), 6U);
    }

    void edgesAndFacesMoveAcrossBrushes()
    {
        CubeEditor editor;
        run(editor.document(), "box -64 0 0 0 64 64\nselect all");
        editor.use(ViewKind::Front);
        editor.keys("E");
        editor.drag({0, 0, 64}, {0, 0, 96});
        QCOMPARE(editor.solid().volume(), cube * 1.25);
        editor.hold(Qt::Key_Down, 1);
        QCOMPARE(editor.selected().max.z, 64.0);
        editor.keys("F");
        editor.drag({64, 0, 32}, {96, 0, 32});
        QCOMPARE(editor.selected().size(), Vec3(160, 64, 64));
        editor.keys("V");
        editor.drag({-90, 0, 90}, {120, 0, 50});
        QCOMPARE(editor.handles().size(), 6U);
        editor.drag({0, 0, 64}, {0, 0, 32});
        QCOMPARE(editor.selected().max.z, 32.0);
        for (const auto wanted : {ToolKind::Vertices, ToolKind::None}) {
            editor.keys("Esc");
            QCOMPARE(editor.window().workspace().toolbox().kind(), wanted);
            QCOMPARE(editor.document().selection().nodes().size(), 2U);
        }
    }

    void rotatesAboutAMovedPivotAndRepeatMakesASpiral()
    {
        CubeEditor editor;
        editor.keys("R");
        editor.drag({32, 32, 0}, {-30, 2, 0});
        QCOMPARE(editor.window().workspace().toolbox().pivot.point(), Vec3(-32, 0, 32));
        editor.keys("Ctrl+D");
        editor.drag({40, 0, 0}, {-28, 90, 0});
        editor.keys("PgUp");
        QCOMPARE(editor.selected(), (Box{{-96, 32, 16}, {-32, 96, 80}}));
        const auto steps = editor.steps();
        editor.keys("Ctrl+R");
        editor.keys("Ctrl+R");
        QCOMPARE(editor.selected(), (Box{{-32, -96, 48}, {32, -32, 112}}));
        QCOMPARE(editor.steps(), steps + 2);
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 4U);
    }

    void rotatesIn3DAndByTypedNumbers()
    {
        CubeEditor editor;
        editor.use(ViewKind::Perspective);
        editor.keys("R");
        const Vec3 pivot{32};
        const double radius =
            RotateTool::ringPixels / editor.pane(ViewKind::Perspective).camera().pixelsPerUnitAt(pivot);
        editor.drag(pivot + Vec3{directionOf(-30), 0} * radius, pivot + Vec3{directionOf(12), 0} * radius);
        QCOMPARE(std::round(editor.selected().size().x), 91.0);
        editor.fill("angle", "-45");
        editor.clickButton("Turn");
        QVERIFY(isSamePoint(editor.selected().size(), Vec3{64}));
    }

    void scalesByHandlesAndByTypedNumbers()
    {
        CubeEditor editor;
        editor.keys("T");
        editor.drag({64, 64, 0}, {130, 95, 0});
        QCOMPARE(editor.selected(), (Box{Vec3{0}, {128, 96, 64}}));
        editor.drag({0, 48, 0}, {32, 48, 0}, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(editor.selected(), (Box{{32, 24, 16}, {96, 72, 48}}));
        editor.use(ViewKind::Perspective);
        editor.drag({96, 48, 32}, {160, 48, 32});
        QCOMPARE(editor.selected().max.x, 160.0);
        editor.fill("scaleZ", "2");
        editor.clickButton("Scale");
        QCOMPARE(editor.selected().size(), Vec3(128, 48, 64));
    }

    void extrudesAndDrawsShapes()
    {
        CubeEditor editor;
        editor.drag({66, 32, 0}, {114, 32, 0}, Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(editor.selected(), (Box{{64, 0, 0}, {112, 64, 64}}));
        for (int shape = 1; const auto* name : {"Cylinder", "Cone", "Wedge", "Arch", "Stairs"}) {
            editor.keys("Esc");
            editor.window().findChild<QComboBox*>("shape")->setCurrentIndex(shape);
            editor.drag({-190, -60, 0}, {-66, -2, 0});
            QCOMPARE(editor.selected(), (Box{{-192, -64, 0}, {-64, 0, 64}}));
            QCOMPARE(editor.document().selection().nodes().size(), shape++ < 4 ? 1U : 8U);
            QCOMPARE(editor.action("Undo").text(), QString{"Undo Create "} + name);
        }
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 21U);
    }

    void undoCancelsEachToolsDrag_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QPointF>("from");
        QTest::newRow("vertex") << "V" << QPointF{64, 64};
        QTest::newRow("edge") << "E" << QPointF{64, 64};
        QTest::newRow("face") << "F" << QPointF{64, 32};
        QTest::newRow("scale") << "T" << QPointF{64, 64};
        QTest::newRow("rotate") << "R" << QPointF{104, 32};
    }
    void undoCancelsEachToolsDrag()
    {
        QFETCH(QString, key);
        QFETCH(QPointF, from);
        CubeEditor editor;
        const auto before = textOf(editor.document());
        editor.keys(key);
        editor.press({from.x(), from.y(), 0});
        editor.moveTo({100, 100, 0});
        QVERIFY(textOf(editor.shown()) != before);
        editor.keys("Ctrl+Z");
        editor.moveTo({130, 100, 0});
        editor.release();
        COMPARE_TEXT(textOf(editor.shown()), before);
        QCOMPARE(editor.document().history().current(), StepId{1});
    }

    void pastesAtThePointerAndRefusesOtherText()
    {
        CubeEditor editor;
        editor.keys("Ctrl+C");
        editor.keys("Ctrl+V");
        QCOMPARE(editor.selected(), (Box{{-32, -32, 0}, {32, 32, 64}}));
        QApplication::clipboard()->setText("Dear reader");
        editor.keys("Ctrl+V");
        VERIFY_CONTAINS(editor.toastText(), "cannot be pasted: line 1");
        QCOMPARE(editor.steps(), 2U);
    }

    void buildsTwoRoomsFromNothing()
    {
        const Folder folder;
        const auto empty = emptyLevel(dialects().front());
        const auto path = folder.put("rooms.map", empty);
        Editor editor{path};
        const auto draw = [&](const char* texture, const Box& box) {
            editor.keys("Esc");
            editor.search("Ctrl+Shift+T", texture);
            editor.use(ViewKind::Top);
            editor.drag(box.min + 2.0, box.max - 2.0);
            editor.use(ViewKind::Front);
            const double x = box.centre().x;
            for (const auto& [from, to] : {std::pair{editor.selected().max.z + 2, box.max.z + 2},
                                           {editor.selected().min.z - 2, box.min.z - 2}}) {
                if (from != to) {
                    editor.drag({x, 0, from}, {x, 0, to}, Qt::ShiftModifier);
                }
            }
            QCOMPARE(editor.selected(), box);
        };
        editor.pane(ViewKind::Front).setCamera({ViewKind::Front, {0, 0, 64}});
        QTRY_VERIFY(!editor.window().workspace().textures().names().isEmpty());
        draw("wall_brick", {{-208, -112, 0}, {0, 112, 128}});
        editor.keys("Ctrl+Shift+K");
        draw("wall_plaster", {{0, -112, 0}, {208, 112, 128}});
        editor.keys("Ctrl+Shift+K");
        draw("trim_metal", {{-16, -32, 16}, {16, 32, 96}});
        editor.keys("Ctrl+K");

        draw("wood_planks", {{-128, 48, 16}, {-16, 96, 64}});
        editor.keys("C");
        editor.click({-128, 0, 16});
        editor.click({-16, 0, 64});
        editor.keys("Return");
        editor.keys("C");
        const auto ramp = editor.document().selection().nodes().at(0);

        draw("stone_block", {{-80, -80, 16}, {-32, -32, 48}});
        editor.keys("V");
        editor.drag({-80, 0, 48}, {-64, 0, 64});
        editor.use(ViewKind::Perspective);
        editor.pane(ViewKind::Perspective).setCamera({.position = {-188, -8, 72}, .pitch = -12});
        editor.drag({-64, -32, 64}, {-64, -32, 80}, Qt::AltModifier);
        editor.keys("V");
        const auto rock = editor.document().selection().nodes().at(0);

        editor.keys("Esc");
        editor.click({-100, 0, 16}, Qt::ShiftModifier);
        editor.search("Ctrl+Shift+T", "floor");
        for (const auto* classname : {"light", "info_player_start"}) {
            editor.use(ViewKind::Perspective);
            editor.search("Ctrl+Shift+E", classname);
            editor.use(ViewKind::Perspective);
            editor.hold(classname[0] == 'l' ? Qt::Key_PageUp : Qt::Key_Up, 3);
            COMPARE_TEXT(*editor.document().scene().value(editor.document().selection().nodes().at(0), "classname"),
                         classname);
        }
        editor.keys("Esc");
        editor.keys("Ctrl+S");
        editor.photograph("two-rooms");

        const auto reopened = openDocument(path);
        QVERIFY(survivesSaving(editor.document()));
        QVERIFY(findProblems(reopened->tree()).empty());
        QCOMPARE(countLevel(reopened->tree()).entities, 3U);
        QCOMPARE(texturesInUse(reopened->tree()).size(), 6U);
        const auto wallHit = [&](double y) {
            return reopened->spatialIndex().pick({{-180, y, 90}, unitVector(0)}).at(0).hit.distance - 180;
        };
        QCOMPARE(wallHit(24), 192.0); // through the doorway
        QCOMPARE(wallHit(40), -16.0);
        const auto& scene = editor.document().scene();
        QVERIFY(holdsPoint(buildPolyhedron(scene.brush(ramp)).corners, {-16, 48, 16}));
        QCOMPARE(buildPolyhedron(scene.brush(ramp)).volume(), 112.0 * 48 * 48 / 2);
        QVERIFY(holdsPoint(buildPolyhedron(scene.brush(rock)).corners, {-64, -32, 80}));

        while (editor.action("Undo").isEnabled()) {
            editor.keys("Ctrl+Z");
        }
        COMPARE_TEXT(textOf(editor.document()), empty);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(MouseToolsTest)
#include "tst_MouseTools.moc"
