#pragma once

#include "history/History.h"

#include <QStringList>

namespace brushback {

/// What is remembered between runs, in QSettings.
namespace preferences {

HistoryLimits historyLimits();
void setHistoryLimits(const HistoryLimits& limits);

/// Empty if the user has turned the journal off.
std::filesystem::path journalFolder();
void setKeepsJournal(bool isOn);

/// Newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

} // namespace preferences
} // namespace brushback
