#include "render/LevelRenderer.h"
#include "storage/MapDocument.h"
#include "support/GameData.h"
#include "support/Suites.h"
#include "ui/Editor.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

namespace brushback {
namespace {

/// Whether the tables and the arrays that the last frame drew from would fit on such a card.
bool fitsWithin(Viewport& pane, const GraphicsLimits& limits, const LevelBuffers& buffers)
{
    pane.makeCurrent();
    auto& gl = *pane.context()->extraFunctions();
    buffers.states().bind(gl);
    buffers.materials().bind(gl);
    bool fits = true;
    for (GLenum unit = 0; unit < 2 + Materials::arrayCount; ++unit) {
        gl.glActiveTexture(GL_TEXTURE0 + unit);
        const auto size = [&](GLenum dimension) {
            GLint value = 0;
            gl.glGetTexLevelParameteriv(GL_TEXTURE_2D_ARRAY, 0, dimension, &value);
            return value;
        };
        fits = fits && size(GL_TEXTURE_WIDTH) <= limits.textureSide && size(GL_TEXTURE_HEIGHT) <= limits.textureSide &&
               size(GL_TEXTURE_DEPTH) <= limits.arrayLayers && (unit > 2 || size(GL_TEXTURE_DEPTH) > 0);
    }
    gl.glActiveTexture(GL_TEXTURE0);
    return fits && gl.glGetError() == GL_NO_ERROR;
}

} // namespace

class GraphicsLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextureIsDrawn_data()
    {
        QTest::addColumn<int>("layers");
        QTest::newRow("as OpenGL promises") << GraphicsLimits{}.arrayLayers;
        QTest::newRow("sixteen tiles across") << 2;
        QTest::newRow("an array overflows") << 1;
    }

    void everyTextureIsDrawn()
    {
        QFETCH(int, layers);
        constexpr int across = 18;
        const auto redOf = [](int index) { return index * 37 % 250; };
        const auto cornerOf = [](int index) { return Vec3{index % across * 16 - 144, index / across * 16 - 144, 0}; };
        NamedBytes images{{"PALETTE", paletteBytes()}};
        std::string script;
        for (int index = 0; index < across * across; ++index) {
            const auto corner = cornerOf(index);
            images[fmt::format("t{}", index)] = miptexBytes(static_cast<char>(redOf(index)));
            script += fmt::format("texture t{}\nbox {} {} -8 {} {} 0\nface fit 0.5 1\nselect none\n", index, corner.x,
                                  corner.y, corner.x + 16, corner.y + 16);
        }
        const Folder folder;
        folder.put("a.wad", wadBytes(images));
        Editor editor{folder.put("a.map", worldWith("\"wad\" \"a.wad\"\n"))};
        run(editor.document(), script);
        editor.use(ViewKind::Perspective);
        auto& pane = editor.pane(ViewKind::Perspective);
        auto& renderer = editor.window().views().renderer();
        const auto pictureWith = [&](const GraphicsLimits& limits) {
            renderer.setLimits(limits);
            editor.colourAt({});
            QTest::qWait(50);
            return pane.grabFramebuffer();
        };
        const auto roomy = pictureWith({.arrayLayers = 1024});
        const GraphicsLimits limits{.arrayLayers = layers};
        const auto tight = pictureWith(limits);
        QVERIFY(fitsWithin(pane, limits, renderer.buffers()));
        QSet<int> reds;
        for (int index = 0; index < across * across; ++index) {
            const auto pixel = editor.pixelOf(cornerOf(index) + Vec3{8, 8, 0});
            QVERIFY2(roomy.pixelColor(pixel).blue() < 30, "the texture is missing");
            QVERIFY(std::abs(tight.pixelColor(pixel).red() - roomy.pixelColor(pixel).red()) <= 2);
            reds << tight.pixelColor(pixel).red();
        }
        QVERIFY(reds.size() > 100);
    }

    void objectsAreDrawnWhateverTheirIds()
    {
        Editor editor{worldWith("")};
        auto& renderer = editor.window().views().renderer();
        renderer.setLimits({});
        editor.use(ViewKind::Perspective);
        const auto background = editor.colourAt({8, 8, 32});
        // Past what a buffer texture need hold, and then past a layer of the table.
        for (const std::uint32_t id : {70'000U, 1'100'000U}) {
            editor.document().apply({"Use Up Ids", [&](Draft& draft) {
                                         while (number(draft.newId()) < id) {
                                         }
                                     }});
            run(editor.document(), "box 200 -32 0 264 32 32\nmove -232 0 0\nselect none");
            const auto plain = editor.colourAt({8, 8, 32});
            QVERIFY(plain != background);
            run(editor.document(), "select all");
            QVERIFY(editor.colourAt({8, 8, 32}) != plain);
            QVERIFY(fitsWithin(editor.pane(ViewKind::Perspective), {}, renderer.buffers()));
            run(editor.document(), "delete");
        }
    }
};

} // namespace brushback

BRUSHBACK_SUITE(GraphicsLimitsTest)
#include "tst_GraphicsLimits.moc"
