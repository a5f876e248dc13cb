#include "app/Preferences.h"

#include <QSettings>

namespace brushback::preferences {
namespace {

constexpr auto memoryCapKey = "history/memoryCapBytes";
constexpr auto mostStepsKey = "history/mostSteps";
constexpr auto recentFilesKey = "files/recent";

} // namespace

HistoryLimits historyLimits()
{
    const QSettings settings;
    HistoryLimits limits;
    if (const auto cap = settings.value(memoryCapKey).toULongLong(); cap > 0) {
        limits.memoryCap = {cap};
    }
    if (const auto steps = settings.value(mostStepsKey).toULongLong(); steps > 0) {
        limits.mostSteps = steps;
    }
    return limits;
}

void setHistoryLimits(const HistoryLimits& limits)
{
    QSettings settings;
    settings.setValue(memoryCapKey, qulonglong{limits.memoryCap.value});
    settings.setValue(mostStepsKey, qulonglong{limits.mostSteps.value_or(0)});
}

QStringList recentFiles()
{
    return QSettings{}.value(recentFilesKey).toStringList();
}

void noteRecentFile(const QString& path)
{
    constexpr qsizetype most = 10;
    auto files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings{}.setValue(recentFilesKey, files.mid(0, most));
}

} // namespace brushback::preferences
