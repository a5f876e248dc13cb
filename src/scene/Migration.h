#pragma once

#include "scene/Scene.h"

namespace brushback {

/// Brings a state from an early journal up to date, so that it saves the same file as it did then. That costs the
/// level's size for an early state in Doom 3's or QuArK's dialect, and next to nothing for any other.
void migrate(Scene& scene);

} // namespace brushback
