#pragma once

#include <QString>

#include <string>
#include <string_view>

// A map is bytes, and nothing in it names an encoding: real ones hold UTF-8, Windows-1252 and Quake's coloured letters,
// even side by side. Every way from those bytes to Unicode is here, and none of them loses a byte.

namespace brushback {

/// For people to read and edit. Text is UTF-8; any other byte is its letter in Windows-1252, underlined by a combining
/// mark. The mark travels with the letter through any edit, copy or paste, so toBytes() gives the same byte back.
QString fromBytes(std::string_view bytes);
std::string toBytes(const QString& text);

/// For objects on the clipboard, where TrenchBroom writes and expects one letter of Windows-1252 for each byte.
QString toClipboardText(std::string_view bytes);
/// Text with other letters comes from no such editor, and counts as typed.
std::string fromClipboardText(const QString& text);

/// For scripts: each byte is the character of the same number.
QString toJsonText(std::string_view bytes);

} // namespace brushback
