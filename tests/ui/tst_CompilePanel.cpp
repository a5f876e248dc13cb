#include "app/Theme.h"
#include "game/GameProfile.h"
#include "support/GameData.h"
#include "support/Suites.h"
#include "ui/Editor.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTextBlock>

namespace brushback {

class CompilePanelTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        QSettings{}.clear();
        applyTheme();
    }

    void outputStaysReadableWhenTheThemeChanges()
    {
        const Folder folder;
        const auto qbsp = writeProgram(folder / "qbsp", R"(printf '\r 10%%\r 20%%\rWARNING on line 5: odd\n'; exit 1)");
        setGameProfiles({{.name = "Quake", .format = "valve", .compileProfiles = {{"Test", qbsp}}}});
        Editor editor{folder.put("a.map", worldWith(boxText))};
        editor.use(ViewKind::Top);
        editor.keys("F9");
        auto* output = editor.window().findChild<QPlainTextEdit*>("compileOutput");
        QTRY_VERIFY(output->toPlainText().endsWith("ended with status 1"));
        QCOMPARE(output->document()->blockCount(), 3);

        for (int change = 0; change < 2; ++change) {
            editor.action("Light Theme").trigger();
            QTRY_VERIFY(leastContrastIn(*output) > 70);
            QCOMPARE(output->document()->find("line 5").charFormat().anchorHref(), "5");
        }
    }

private:
    static int leastContrastIn(const QPlainTextEdit& output)
    {
        const int background = qGray(QApplication::palette().base().color().rgb());
        int least = 255;
        for (auto block = output.document()->begin(); block.isValid(); block = block.next()) {
            for (const auto& range : block.textFormats()) {
                least = std::min(least, std::abs(qGray(range.format.foreground().color().rgb()) - background));
            }
        }
        return least;
    }
};

} // namespace brushback

BRUSHBACK_SUITE(CompilePanelTest)
#include "tst_CompilePanel.moc"
