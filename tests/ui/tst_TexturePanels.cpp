#include "edit/Aligning.h"
#include "game/GameProfile.h"
#include "panels/textures/FaceView.h"
#include "support/GameData.h"
#include "support/Suites.h"
#include "ui/Editor.h"

#include <QDoubleSpinBox>
#include <QListWidget>
#include <QMenu>

namespace brushback {
namespace {

Face topOf(Editor& editor, NodeId brush = NodeId{2})
{
    return editor.document().scene().brush(brush).faces[5];
}

} // namespace

class TexturePanelsTest : public QObject {
    Q_OBJECT

private slots:
    void viewsShowTexturesMasksAndReloads()
    {
        const Folder folder;
        folder.put("a.wad",
                   wadBytes({{"{fence", miptexBytes(0)}, {"red", miptexBytes(-2)}, {"PALETTE", paletteBytes()}}));
        Editor editor{folder.put("a.map", worldWith("\"wad\" \"a.wad\"\n"))};
        run(editor.document(), "texture red\nbox -256 -256 -64 256 256 -48\nselect none\ntexture {fence\nbox -128 -64 "
                               "0 128 64 1\nface fit 1 1\nselect none");
        editor.use(ViewKind::Perspective);
        const auto isGreen = [&](double x) {
            return editor.colourAt({x, 8, 1}).green() > 150 && editor.colourAt({x, 8, 1}).red() < 50;
        };
        QTRY_VERIFY(isGreen(-56));
        QTRY_VERIFY(editor.colourAt({56, 8, 1}).red() > 150 && editor.colourAt({56, 8, 1}).green() < 50);
        run(editor.document(), "select id 2\nhide");
        QVERIFY(editor.colourAt({56, 8, 1}).value() < 70); // nothing lies behind the hole now

        folder.put("a.wad", wadBytes({{"{fence", miptexBytes(-2)}, {"PALETTE", paletteBytes()}}));
        editor.keys("F5");
        QTRY_VERIFY(editor.colourAt({-56, 8, 1}).red() > 150 && editor.colourAt({-56, 8, 1}).green() < 50);
        editor.action("Problems").trigger();
        auto* problems = editor.window().findChild<QListWidget*>("problems");
        QTRY_COMPARE(problems->count(), 1);
        QCOMPARE(problems->item(0)->text(), "the texture red, on 6 faces, is missing");
    }

    void theBrowserSearchesAppliesAndKnowsWhatIsInUse()
    {
        Editor editor{worldWith(boxText)};
        editor.click({8, 8, 16}, Qt::ShiftModifier);
        editor.keys("Ctrl+Shift+T");
        auto* list = editor.window().findChild<QListView*>("textures");
        QTRY_COMPARE(list->model()->rowCount(), 9);
        QTest::keyClicks(QApplication::focusWidget(), "CRATE wood");
        QCOMPARE(list->model()->rowCount(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(editor.action("Undo").text(), "Undo Texture wood_crate");
        editor.fill("textureSearch", "");
        editor.clickButton("In use");
        QTRY_COMPARE(list->model()->rowCount(), 2);
    }

    void facesAreSelectedCopiedAndNudged()
    {
        Editor editor{worldWith("")};
        run(editor.document(),
            "box 0 0 0 64 64 64\nbox -128 0 0 -64 64 64\nselect face 2 6\ntexture sky_dusk\nselect none");
        editor.drag({-96, 32, 64}, {32, 32, 64}, Qt::ShiftModifier);
        editor.use(ViewKind::Perspective);
        QCOMPARE(editor.document().selection().faces(), (std::vector<FaceId>{{NodeId{2}, 5}, {NodeId{3}, 5}}));
        editor.click({-96, 32, 64}, Qt::ShiftModifier | Qt::ControlModifier);
        const auto texel = [&](const Vec3& point) { return texelMappingOf(topOf(editor), Vec2{1})(point); };
        const auto before = texel(Vec3{0});
        editor.hold(Qt::Key_Right, 1);
        editor.keys("Shift+Up");
        QCOMPARE(texel({32, 1, 0}), before);
        editor.keys("PgUp");
        QCOMPARE(alignmentOf(topOf(editor), Vec2{1}).rotation, 15.0);
        editor.click({-96, 32, 64}, Qt::AltModifier);
        QVERIFY(topOf(editor, NodeId{3}).texture == "sky_dusk" &&
                topOf(editor, NodeId{3}).projection == topOf(editor).projection);
    }

    void theInspectorEditsManyFaces()
    {
        Editor editor{emptyLevel(dialectNamed("quake2"))};
        run(editor.document(), "box 0 0 0 128 32 64\nselect face 2 6\nface shift 8 0\nselect id 2");
        editor.keys("Ctrl+Shift+F");
        QTRY_COMPARE(editor.window().findChild<QDoubleSpinBox*>("set v")->text(), "0");
        QCOMPARE(editor.window().findChild<QDoubleSpinBox*>("set u")->text(), "mixed");
        editor.fill("set v", "12.5");
        QCOMPARE(alignmentOf(topOf(editor), Vec2{1}).offset, Vec2(8, 12.5));
        editor.clickButton("Both");
        QCOMPARE(alignmentOf(topOf(editor), Vec2{1}).scale, Vec2(2, 0.5));
        auto* contents = editor.window().findChild<QMenu*>("contentsFlags");
        emit contents->aboutToShow();
        contents->actions().at(5)->trigger();
        QCOMPARE(topOf(editor).flags, (SurfaceFlags{3, {32}}));
        editor.keys("Ctrl+Z");
        QCOMPARE(topOf(editor).flags.count, 0);
    }

    void theTextureFollowsADragInTheFaceView_data()
    {
        QTest::addColumn<int>("face");
        QTest::newRow("top") << 6;
        QTest::newRow("bottom, which is mirrored") << 5;
    }
    void theTextureFollowsADragInTheFaceView()
    {
        QFETCH(int, face);
        Editor editor{worldWith("")};
        run(editor.document(), fmt::format("texture wood_crate\nbox 0 0 0 64 64 64\nselect face 2 {}", face));
        editor.keys("Ctrl+Shift+F");
        auto& view = *editor.window().findChild<FaceView*>();
        QTRY_VERIFY(editor.window().findChild<QDoubleSpinBox*>("set u")->text() == "0");
        const auto centre = view.rect().center();
        const int reach = std::min(view.width(), view.height()) * 4 / 10;
        const auto pull = [&](Qt::MouseButton button, const QPoint& from, const QPoint& to) {
            QTest::mousePress(&view, button, {}, centre + from * reach);
            QMouseEvent move{QEvent::MouseMove, centre + to * reach, QPointF{}, Qt::NoButton, button, {}};
            QApplication::sendEvent(&view, &move);
        };
        const auto texel = [&](const Vec3& point) {
            return glm::mod(
                glm::round(texelMappingOf(editor.shown().scene().brush(NodeId{2}).faces[face - 1], Vec2{1})(point)),
                64.0);
        };
        const Vec3 right{face == 6 ? 16 : -16, 0, 0};
        const auto before = textOf(editor.document());
        const auto onTheRight = texel(Vec3{32} + right);
        pull(Qt::RightButton, {1, 0}, {0, -1});
        QCOMPARE(texel({32, 48, 0}), onTheRight);
        editor.keys("Ctrl+Z");
        QTest::mouseRelease(&view, Qt::RightButton);
        COMPARE_TEXT(textOf(editor.shown()), before);

        pull(Qt::LeftButton, {0, 0}, {0, -1});
        QTest::mouseRelease(&view, Qt::LeftButton);
        QCOMPARE(texel(Vec3{32, 64, 0} + right), onTheRight);
        QCOMPARE(editor.steps(), 2U);
    }
};

} // namespace brushback

BRUSHBACK_SUITE(TexturePanelsTest)
#include "tst_TexturePanels.moc"
