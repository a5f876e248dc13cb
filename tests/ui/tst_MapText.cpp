#include "app/Strings.h"
#include "support/Suites.h"
#include "support/Text.h"
#include "ui/PanelHands.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QTableView>

#include <random>

namespace brushback {
namespace {

/// Every byte that has its high bit set, then UTF-8, and the mark by which such bytes are shown.
std::string colouredLetters()
{
    std::string bytes;
    for (int byte = 0x80; byte <= 0xFF; ++byte) {
        bytes += static_cast<char>(byte);
    }
    return bytes + " café\xCC\xB2 \x10\x11";
}

std::string relayWith(const std::string& message)
{
    return "{\n\"classname\" \"trigger_relay\"\n\"origin\" \"0 0 0\"\n\"message\" \"" + message + "\"\n}\n";
}

std::string selectedValue(Editor& editor, std::string_view key)
{
    const auto& document = editor.document();
    return std::string{document.scene().value(document.selection().nodes().at(0), key).value_or("none")};
}

} // namespace

class MapTextTest : public QObject {
    Q_OBJECT

private slots:
    void anyBytesComeBack()
    {
        std::mt19937 random{7};
        const std::array<std::string_view, 8> pieces{"a",  "é",        "\xCC\xB2", "\xED\xA0\x80",
                                                     "😀", "\xC0\x80", "€",        byteOrderMark};
        for (int round = 0; round < 20000; ++round) {
            std::string bytes;
            for (auto count = random() % 8; count > 0; --count) {
                if (random() % 2 == 0) {
                    bytes += pieces[random() % pieces.size()];
                } else {
                    bytes += static_cast<char>(random());
                }
            }
            COMPARE_TEXT(toBytes(fromBytes(bytes)), bytes);
            COMPARE_TEXT(fromClipboardText(toClipboardText(bytes)), bytes);
            COMPARE_TEXT(fromUtf8(printable(bytes)).toStdString(), printable(bytes));
        }
    }

    void utf8ShowsAsWritten()
    {
        Editor editor{worldWith("") + relayWith("café 門 😀")};
        const Keys keys{editor};
        run(editor.document(), "select id 2\nset targetname дверь\nset größe 1");
        QCOMPARE(keys.shown("message"), "café 門 😀");
        QCOMPARE(Outline{editor}.row(2).data(), "trigger_relay  дверь");
        QCOMPARE(editor.action("Undo").text(), "Undo Set größe");
        run(editor.document(), "set message caf\xE9\x85");
        QCOMPARE(keys.shown("message"), "café\u0332…\u0332");
    }

    void everyRouteStoresTheSameBytes()
    {
        const QString text = "café–свет";
        Editor editor{worldWith("") + relayWith("")};
        const Keys keys{editor};
        Outline{editor}.beginRenaming(2, text);
        Keys::finish();
        keys.type(keys.cell("message"), text);
        editor.action("Console").trigger();
        Keys::finish("set console " + text);
        run(editor.document(), "set script café–свет");
        for (const auto* key : {"targetname", "message", "console", "script"}) {
            COMPARE_TEXT(selectedValue(editor, key), "café–свет");
        }
        QApplication::clipboard()->setText(QString::fromStdString(relayWith("café–свет")));
        editor.action("Paste").trigger();
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{3}});
        COMPARE_TEXT(selectedValue(editor, "message"), "café–свет");
        editor.whenAsked([&](QWidget& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue(text);
            dynamic_cast<QDialog&>(dialog).accept();
        });
        editor.action("New Layer…").trigger();
        COMPARE_TEXT(selectedValue(editor, keys::name), "café–свет");
    }

    void colouredLettersSurviveEditsAndCopies()
    {
        Editor editor{worldWith("") + relayWith(colouredLetters())};
        const Keys keys{editor};
        run(editor.document(), "select id 2");
        keys.begin(keys.cell("message"), "é", false);
        editor.keys("Ctrl+A");
        editor.keys("Ctrl+C");
        Keys::finish();
        keys.begin(keys.cell("target"), "");
        editor.keys("Ctrl+V");
        Keys::finish();
        editor.action("Console").trigger();
        typeText("set console \"");
        editor.keys("Ctrl+V");
        Keys::finish("\"");

        editor.use(ViewKind::Top);
        editor.keys("Ctrl+C");
        editor.keys("Ctrl+V");
        QCOMPARE(editor.document().selection().nodes(), NodeIds{NodeId{3}});
        for (const auto* key : {"message", "target", "console"}) {
            COMPARE_TEXT(selectedValue(editor, key), colouredLetters() + "é");
        }
    }

    void theClipboardIsTrenchBrooms()
    {
        Editor editor{worldWith("")};
        const std::string onClipboard = "€“Ž”Ÿ\u0081 á cafÃ©";
        QApplication::clipboard()->setText(QString::fromStdString(relayWith(onClipboard)));
        editor.keys("Ctrl+V");
        COMPARE_TEXT(selectedValue(editor, "message"), "\x80\x93\x8E\x94\x9F\x81 \xE1 café");
        QApplication::clipboard()->clear();
        editor.keys("Ctrl+C");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), QString::fromStdString(onClipboard));
    }
};

} // namespace brushback

BRUSHBACK_SUITE(MapTextTest)
#include "tst_MapText.moc"
