#pragma once

#include <QLocale>
#include <QString>

#include <filesystem>
#include <string_view>

namespace brushback {

/// Messages, step names and commands are UTF-8.
inline QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// Text from a map is bytes, and each is shown as the character of its number.
inline QString fromBytes(std::string_view bytes)
{
    return QString::fromLatin1(bytes.data(), std::ssize(bytes));
}

inline QString fromPath(const std::filesystem::path& path)
{
    return QString::fromStdU16String(path.u16string());
}

inline std::filesystem::path toPath(const QString& path)
{
    return path.toStdU16String();
}

/// A menu would take a lone & for a mnemonic.
inline QString asMenuText(QString text)
{
    return text.replace('&', "&&");
}

/// A tooltip would take angle brackets for markup.
inline QString asToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

inline QString dataSize(std::uint64_t bytes)
{
    return QLocale{}.formattedDataSize(static_cast<qint64>(bytes), bytes % (1U << 20) == 0 ? 0 : 1);
}

} // namespace brushback
