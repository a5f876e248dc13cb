#pragma once

#include "formats/MapReader.h"

#include <QString>

class QWidget;

namespace brushback {

/// Runs `work` on another thread. If it takes long, a modal progress bar with Cancel keeps the window alive. Returns
/// false if it was cancelled, and passes on what it throws.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

} // namespace brushback
