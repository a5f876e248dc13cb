#include "game/MapText.h"

#include "support/Text.h"

#include <optional>

namespace brushback {
namespace {

constexpr QChar byteMark = u'\u0332';
constexpr std::string_view byteMarkInUtf8 = "\xCC\xB2";

/// Windows-1252 differs from Latin-1 only in the 32 bytes from here on. Qt 6 has no converter for it.
constexpr std::size_t firstWindowsLetter = 0x80;
constexpr std::u16string_view windowsLetters = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windowsLetters.size() == 32);

QChar letterOfByte(char byte)
{
    const std::size_t index = static_cast<unsigned char>(byte) - firstWindowsLetter;
    return index < windowsLetters.size() ? QChar{windowsLetters[index]} : QChar::fromLatin1(byte);
}

std::optional<char> byteOfLetter(QChar letter)
{
    if (letter.unicode() <= 0xFF) {
        return letter.toLatin1();
    }
    if (const auto index = windowsLetters.find(letter.unicode()); index != std::u16string_view::npos) {
        return static_cast<char>(firstWindowsLetter + index);
    }
    return std::nullopt;
}

} // namespace

QString fromBytes(std::string_view bytes)
{
    QString text;
    text.reserve(std::ssize(bytes));
    while (!bytes.empty()) {
        // A mark that the map itself holds is shown as two bytes, or it would claim the letter before it.
        if (const auto character = firstUtf8Character(bytes); character && !bytes.starts_with(byteMarkInUtf8)) {
            text += QStringView{QChar::fromUcs4(character->code)};
            bytes.remove_prefix(character->size);
        } else {
            text.append(letterOfByte(bytes.front())).append(byteMark);
            bytes.remove_prefix(1);
        }
    }
    return text;
}

std::string toBytes(const QString& text)
{
    std::string bytes;
    QStringView rest{text};
    for (auto mark = rest.indexOf(byteMark); mark >= 0; mark = rest.indexOf(byteMark)) {
        const bool marksByte = mark > 0 && rest[mark - 1].unicode() >= firstWindowsLetter;
        if (const auto byte = marksByte ? byteOfLetter(rest[mark - 1]) : std::nullopt) {
            bytes += rest.first(mark - 1).toUtf8().toStdString() + *byte;
        } else {
            bytes += rest.first(mark + 1).toUtf8().toStdString();
        }
        rest = rest.sliced(mark + 1);
    }
    return bytes + rest.toUtf8().toStdString();
}

QString toClipboardText(std::string_view bytes)
{
    QString text{std::ssize(bytes), Qt::Uninitialized};
    for (auto* letter = text.data(); const char byte : bytes) {
        *letter++ = letterOfByte(byte);
    }
    return text;
}

std::string fromClipboardText(const QString& text)
{
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(text.size()));
    for (const auto letter : text) {
        const auto byte = byteOfLetter(letter);
        if (!byte) {
            return toBytes(text);
        }
        bytes += *byte;
    }
    return bytes;
}

QString toJsonText(std::string_view bytes)
{
    return QString::fromLatin1(bytes.data(), std::ssize(bytes));
}

} // namespace brushback
