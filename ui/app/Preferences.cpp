#include "app/Preferences.h"

#include "app/Strings.h"
#include "formats/Dialects.h"
#include "storage/JournalFolder.h"

#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace brushback::preferences {
namespace {

constexpr auto memoryCapKey = "history/memoryCapBytes";
constexpr auto mostStepsKey = "history/mostSteps";
constexpr auto diskCapKey = "history/diskCapBytes";
constexpr auto keepsJournalKey = "history/keepsJournal";
constexpr auto isLightKey = "window/isLight";
constexpr auto shortcutsGroup = "shortcuts/";
constexpr auto shortcutsByLabelGroup = "keys/";
constexpr auto recentFilesKey = "files/recent";

/// The id of the action that had this label while keys were stored by label.
QString idOfLabel(const QString& label)
{
    const auto all = dialects();
    if (const auto format = std::ranges::find(all, label.toStdString(), &Dialect::title); format != all.end()) {
        return "new-" + fromUtf8(format->name);
    }
    return label.toLower().split(QRegularExpression{"[^a-z0-9]"}, Qt::SkipEmptyParts).join('-');
}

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
    if (const auto cap = settings.value(diskCapKey).toULongLong(); cap > 0) {
        limits.diskCap = {cap};
    }
    return limits;
}

void setHistoryLimits(const HistoryLimits& limits)
{
    QSettings settings;
    settings.setValue(memoryCapKey, qulonglong{limits.memoryCap.value});
    settings.setValue(mostStepsKey, qulonglong{limits.mostSteps.value_or(0)});
    settings.setValue(diskCapKey, qulonglong{limits.diskCap.value});
}

std::filesystem::path journalFolder()
{
    return QSettings{}.value(keepsJournalKey, true).toBool() ? JournalFolder::defaultPath() : Path{};
}

void setKeepsJournal(bool isOn)
{
    QSettings{}.setValue(keepsJournalKey, isOn);
}

bool isLight()
{
    return QSettings{}.value(isLightKey, false).toBool();
}

void setLight(bool isOn)
{
    QSettings{}.setValue(isLightKey, isOn);
}

void migrateShortcuts()
{
    QSettings old;
    old.beginGroup(shortcutsByLabelGroup);
    for (const auto& label : old.allKeys()) {
        QSettings{}.setValue(shortcutsGroup + idOfLabel(label), old.value(label));
        old.remove(label);
    }
}

QList<QKeySequence> shortcuts(const QString& action, const QList<QKeySequence>& standard)
{
    const auto stored = QSettings{}.value(shortcutsGroup + action);
    auto keys = stored.isValid() ? QKeySequence::listFromString(stored.toString()) : standard;
    keys.removeAll(QKeySequence{}); // which empty text gives
    return keys;
}

void setShortcuts(const QString& action, const std::optional<QList<QKeySequence>>& keys)
{
    keys ? QSettings{}.setValue(shortcutsGroup + action, QKeySequence::listToString(*keys))
         : QSettings{}.remove(shortcutsGroup + action);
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
