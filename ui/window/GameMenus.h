#pragma once

#include "game/Files.h"

namespace brushback {

class Actions;
class MainWindow;

/// Game profiles, the sources of textures, and point files.
void addGameItems(Actions& actions, MainWindow& window);
/// Shows the line, and puts the 3D view at its start.
void loadPointFile(MainWindow& window, const Path& file);

} // namespace brushback
