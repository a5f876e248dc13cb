#include "support/Suites.h"
#include "ui/Editor.h"

namespace brushback {
namespace {

const Box firstBox{Vec3{0}, {64, 32, 16}};
constexpr Vec3 onBox{32, 16, 16};

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void drawsABoxInTheTopView()
    {
        Editor editor{worldWith("")};
        editor.drag({-60, -28, 0}, {60, 28, 0});
        QCOMPARE(editor.selected(), (Box{{-64, -32, 0}, {64, 32, 64}}));
        QCOMPARE(editor.steps(), 1U);
        QCOMPARE(editor.action("Undo").text(), "Undo Create New Box");
    }

    void drawsABoxOnASurfaceAndAltSetsItsHeight()
    {
        Editor editor{worldWith(boxText)};
        editor.use(ViewKind::Perspective);
        editor.press({8, 8, 16});
        editor.moveTo({120, 72, 16});
        QCOMPARE(editor.selected(), (Box{{0, 0, 16}, {128, 80, 32}}));
        editor.moveTo({120, 72, 88}, Qt::AltModifier);
        editor.release(Qt::AltModifier);
        QCOMPARE(editor.selected(), (Box{{0, 0, 16}, {128, 80, 96}}));
    }

    void dragsSnapToTheGrid()
    {
        Editor editor{worldWith(boxText)};
        editor.click(onBox);
        editor.drag(onBox, onBox + Vec3{37, -70, 0});
        QCOMPARE(editor.selected(), firstBox.moved({32, -64, 0}));
        editor.keys("Ctrl+Z");
        editor.keys("3");
        editor.press(onBox);
        editor.moveTo(onBox + Vec3{10, 0, 0});
        editor.moveTo(onBox + Vec3{37, -9, 0}, Qt::ShiftModifier);
        editor.release(Qt::ShiftModifier);
        QCOMPARE(editor.selected(), firstBox.moved({36, 0, 0}));
    }

    void movesIn3D()
    {
        Editor editor{worldWith(boxText)};
        editor.use(ViewKind::Perspective);
        editor.click(onBox);
        editor.drag(onBox, onBox + Vec3{-96, 48, 0});
        editor.pause();
        editor.drag(onBox + Vec3{-96, 48, 0}, onBox + Vec3{-96, 48, 64}, Qt::AltModifier);
        QCOMPARE(editor.selected(), firstBox.moved({-96, 48, 64}));
        QCOMPARE(editor.steps(), 2U);
    }

    void ctrlDragMovesADuplicate()
    {
        Editor editor{worldWith(boxText)};
        editor.click(onBox);
        editor.drag(onBox, onBox + Vec3{128, 0, 0}, Qt::ControlModifier);
        QCOMPARE(editor.selected(), firstBox.moved({128, 0, 0}));
        QCOMPARE(editor.document().tree().count(NodeKind::Brush), 2U);
        QCOMPARE(editor.steps(), 1U);
    }

    void shiftDragResizesAndStopsShortOfNothing()
    {
        Editor editor{worldWith(boxText)};
        editor.click(onBox);
        editor.drag({66, 16, 0}, {115, 20, 0}, Qt::ShiftModifier);
        QCOMPARE(editor.selected(), (Box{Vec3{0}, {112, 32, 16}}));
        editor.use(ViewKind::Perspective);
        editor.press(onBox, Qt::ShiftModifier);
        editor.moveTo(onBox + Vec3{0, 0, 64}, Qt::ShiftModifier);
        QCOMPARE(editor.selected().max.z, 80.0);
        editor.moveTo(onBox + Vec3{0, 0, -64}, Qt::ShiftModifier);
        editor.release(Qt::ShiftModifier);
        QVERIFY(editor.selected().max.z >= 16);
    }

    void aDragIsCancelled_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("modifiers");
        for (const auto modifier : {Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}) {
            for (const char* keys : {"Esc", "Ctrl+Z", "`"}) {
                QTest::addRow("%s, %x", keys, modifier) << keys << static_cast<int>(modifier);
            }
        }
    }

    void aDragIsCancelled()
    {
        QFETCH(QString, keys);
        QFETCH(int, modifiers);
        const auto held = static_cast<Qt::KeyboardModifier>(modifiers);
        Editor editor{worldWith(boxText)};
        run(editor.document(), "set earlier step\nselect all");
        const auto before = textOf(editor.document());
        editor.press({60, 16, 0}, held);
        editor.moveTo({160, 16, 0}, held);
        QVERIFY(textOf(editor.shown()) != before);
        editor.keys(keys);
        editor.moveTo({200, 16, 0}, held);
        editor.release(held);
        COMPARE_TEXT(textOf(editor.shown()), before);
        QCOMPARE(editor.selected(), firstBox);
        QCOMPARE(editor.document().history().current(), StepId{1});
    }

    void aDragBackToItsStartIsNoStep()
    {
        Editor editor{worldWith(boxText)};
        editor.click(onBox);
        editor.press(onBox);
        editor.moveTo({200, 100, 0});
        editor.moveTo(onBox);
        editor.release();
        QCOMPARE(editor.steps(), 0U);
        QVERIFY(!editor.window().isWindowModified());
    }

    void aHeldKeyIsOneStep()
    {
        Editor editor{worldWith(boxText + boxText)};
        editor.keys("Ctrl+A");
        editor.hold(Qt::Key_Right, 4);
        QCOMPARE(editor.selected(), firstBox.moved({80, 0, 0}));
        QCOMPARE(editor.steps(), 1U);
        editor.hold(Qt::Key_D, 3, Qt::ControlModifier);
        QCOMPARE(editor.steps(), 2U);
    }

    void tapsMergeUntilAPause()
    {
        Editor editor{worldWith(boxText)};
        editor.click(onBox);
        for (const char* key : {"Up", "Up", "PgUp", "Left"}) {
            editor.keys(key);
        }
        QCOMPARE(editor.selected(), firstBox.moved({-16, 32, 16}));
        QCOMPARE(editor.steps(), 1U);
        editor.pause();
        editor.keys("Alt+Left");
        QCOMPARE(editor.selected().size(), Vec3(32, 64, 16));
        QCOMPARE(editor.steps(), 2U);
    }

    void selectsWithTheMouse()
    {
        Editor editor{worldWith(boxText)};
        run(editor.document(), "box -100 -100 100 100 100 116\nbox 160 0 0 192 32 8\nselect none");
        const auto selected = [&] { return editor.document().selection().nodes(); };
        const NodeId small{2};
        const NodeId roof{3};
        const NodeId aside{4};
        editor.click(onBox);
        QCOMPARE(selected(), NodeIds{small});
        editor.wheel(onBox, 1, Qt::ControlModifier);
        QCOMPARE(selected(), NodeIds{roof});
        editor.click({170, 8, 0}, Qt::ControlModifier);
        editor.click({-50, 8, 0}, Qt::ControlModifier);
        QCOMPARE(selected(), NodeIds{aside});
        editor.click({250, 8, 0});
        QCOMPARE(selected(), NodeIds{});
        editor.keys("Ctrl+[");
        QCOMPARE(selected(), NodeIds{aside});
        editor.keys("Esc");
        editor.drag({220, 60, 0}, {-10, -10, 0}, Qt::ControlModifier);
        QCOMPARE(selected(), (NodeIds{small, aside}));
        editor.keys("Esc");
        editor.drag({170, 8, 0}, {80, 8, 0}, Qt::ControlModifier);
        QCOMPARE(selected(), (NodeIds{roof, aside}));
        QCOMPARE(editor.steps(), 2U);
    }

    void aDoubleClickTakesTheEntity()
    {
        Editor editor{worldWith("") + "{\n\"classname\" \"func_wall\"\n" + boxText + boxText + "}\n"};
        editor.click(onBox);
        QTest::mouseDClick(&editor.pane(ViewKind::Top), Qt::LeftButton, {}, editor.pixelOf(onBox));
        editor.release();
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{2}});
    }

    void movesTheCameras()
    {
        Editor editor{worldWith(boxText)};
        const auto pixel = editor.pixelOf({100, 50, 0});
        editor.wheel({100, 50, 0}, 3);
        QVERIFY(editor.pane(ViewKind::Top).camera().zoom > 1.5);
        QVERIFY((editor.pixelOf({100, 50, 0}) - pixel).manhattanLength() <= 2);
        editor.keys("Space");
        QCOMPARE(editor.pane(ViewKind::Top).camera().kind, ViewKind::Front);

        editor.use(ViewKind::Perspective);
        auto& pane = editor.pane(ViewKind::Perspective);
        const auto start = pane.camera();
        editor.press(onBox, Qt::AltModifier, Qt::RightButton);
        editor.moveTo({200, 16, 16});
        editor.release();
        QVERIFY(pane.camera().yaw < start.yaw - 10);
        QVERIFY(std::abs(glm::distance(pane.camera().position, onBox) - glm::distance(start.position, onBox)) < 2);
        const double height = pane.camera().position.z;
        QTest::keyPress(&pane, Qt::Key_Q);
        QTRY_VERIFY(pane.camera().position.z > height);
        QTest::keyRelease(&pane, Qt::Key_Q);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(GesturesTest)
#include "tst_Gestures.moc"
