#pragma once

#include "game/MapText.h"
#include "history/Step.h"
#include "support/Failure.h"

#include <QDateTime>
#include <QLocale>
#include <QString>

#include <filesystem>
#include <string_view>

namespace brushback {

/// For messages and step names. Text from a map goes through fromBytes() and toBytes().
inline QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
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

inline QDateTime dateTimeOf(StepTime time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

inline QString timeText(StepTime time)
{
    return QLocale{}.toString(dateTimeOf(time), "d MMM yyyy, HH:mm");
}

/// The time of day for today, and otherwise the day.
inline QString shortTimeText(StepTime time)
{
    const auto when = dateTimeOf(time);
    return QLocale{}.toString(when, when.date() == QDate::currentDate() ? "HH:mm:ss" : "d MMM");
}

inline QString dataSize(std::uint64_t bytes)
{
    return bytes < 1024 ? QString{"%1 B"}.arg(bytes)
                        : QLocale{}.formattedDataSize(static_cast<qint64>(bytes), bytes % (1U << 20) == 0 ? 0 : 1);
}

} // namespace brushback
