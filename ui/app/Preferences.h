#pragma once

#include "history/History.h"

#include <QKeySequence>
#include <QStringList>

namespace brushback {

/// What is remembered between runs, in QSettings.
namespace preferences {

HistoryLimits historyLimits();
void setHistoryLimits(const HistoryLimits& limits);

/// Empty if the user has turned the journal off.
std::filesystem::path journalFolder();
void setKeepsJournal(bool isOn);

bool isLight();
void setLight(bool isOn);

/// Moves the keys that are stored under actions' labels to their ids.
void migrateShortcuts();
/// What the user has bound the action with that id to, or else `standard`.
QList<QKeySequence> shortcuts(const QString& action, const QList<QKeySequence>& standard);
/// std::nullopt goes back to the standard.
void setShortcuts(const QString& action, const std::optional<QList<QKeySequence>>& keys);

/// Newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

} // namespace preferences
} // namespace brushback
